/** An analysis as plain data for other people's programs, where every value is the first side's chance, and as text. */
import { at, groupBy, range } from '../core/lists.ts';
import { columnLetter, type GamePosition, type Piece, rowCount, type Side } from '../core/types.ts';
import { type Speech, speechOf } from '../text/speech.ts';
import { ENGLISH, formatPercent, signedPointsIn } from '../text/words.ts';
import { type Analysis, type Choice, chanceOf } from './odds.ts';

export interface ReportedMove {
  /** Its name, such as "5 to d3, takes Blue 1". */
  readonly move: string;
  /** The position that it leaves. */
  readonly position: string;
  readonly value: number;
  /** The rolls that allow it. Empty without a die. */
  readonly rolls: readonly number[];
}

export interface AnalysisReport {
  readonly game: string;
  readonly position: string;
  /** The roll that was asked about, or `null` for all of them. */
  readonly roll: number | null;
  /** With best play: after `roll` if there is one, or else before the die is thrown. */
  readonly value: number;
  readonly isExact: boolean;
  /** Each legal move once. With a single roll or no die, the best is first. */
  readonly moves: readonly ReportedMove[];
  /** Each roll's value, and the positions that its best moves leave. */
  readonly choices: readonly { readonly roll: number | null; readonly value: number; readonly best: string[] }[];
}

const choicesAfter = ({ choices }: Analysis, roll: number | undefined): readonly Choice[] =>
  choices.filter((choice) => roll === undefined || choice.roll === roll);

export function reportOf({ game, state, roll }: GamePosition, analysis: Analysis): AnalysisReport {
  const { moveName } = speechOf(game, ENGLISH);
  const board = game.board(state);
  const choices = choicesAfter(analysis, roll);
  const offers = choices.flatMap((choice) =>
    choice.moves.map(({ move, value }) => ({
      move: moveName(board, move),
      position: game.name(move.next),
      value,
      roll: choice.roll,
    })),
  );
  const moves = [...groupBy(offers, ({ move, position }) => `${position} ${move}`).values()].map((same) => {
    const { move, position, value } = at(same, 0);
    return { move, position, value, rolls: same.flatMap((offer) => offer.roll ?? []) };
  });
  return {
    game: game.id,
    position: game.name(state),
    roll: roll ?? null,
    value: (roll === undefined ? undefined : choices[0]?.value) ?? analysis.value,
    isExact: analysis.isExact,
    moves,
    choices: choices.map((choice) => ({
      roll: choice.roll,
      value: choice.value,
      best: choice.moves.filter(({ isBest }) => isBest).map(({ move }) => game.name(move.next)),
    })),
  };
}

const INDENT = '  ';

/** Pads each column to its widest cell. */
function aligned(rows: readonly (readonly string[])[], flushRight: readonly number[] = []): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (text: string, column: number) =>
    flushRight.includes(column) ? text.padStart(widthOf(column)) : text.padEnd(widthOf(column));
  return rows.map((row) => INDENT + row.map(pad).join('  ').trimEnd());
}

function drawBoard({ game, sides, hasCoordinates }: Speech, state: unknown): string[] {
  const board = game.board(state);
  const rows = rowCount(board);
  const symbolOf = (piece: Piece | null) => {
    if (!piece) return '.';
    return piece.side === null ? piece.label || 'o' : at([...sides[piece.side]], 0) + piece.label;
  };
  const symbols = board.cells.map(symbolOf);
  const width = Math.max(...symbols.map(({ length }) => length));
  const grid = range(rows).map((row) =>
    symbols.slice(row * board.columns, (row + 1) * board.columns).map((symbol) => symbol.padEnd(width)),
  );
  const labelled = [
    ...grid.map((cells, row) => [String(rows - row), ...cells]),
    ['', ...range(board.columns).map(columnLetter)],
  ];
  return [...aligned(hasCoordinates ? labelled : grid), ...(board.status ? [INDENT + board.status] : [])];
}

/** With the minus of a keyboard, for programs that read the output. */
const points = (difference: number): string => signedPointsIn(ENGLISH, difference).replace('−', '-');

const ALTERNATIVES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function listMoves(speech: Speech, state: unknown, side: Side, before: number, choices: readonly Choice[]): string[] {
  const { game } = speech;
  const board = game.board(state);
  const movesOf = ({ moves }: Choice) => moves.map(({ move }) => game.name(move.next)).join();
  const groups = [...groupBy(choices, movesOf).values()];

  // One table for all rolls, so that the columns line up.
  const lines = aligned(
    groups.flatMap((alike) =>
      at(alike, 0).moves.map(({ move, value, cost, isBest }) => [
        speech.moveName(board, move),
        formatPercent(chanceOf(side, value)),
        isBest ? 'best' : cost > 0 ? points(-cost) : chanceOf(side, value) > 0.5 ? 'wins later' : 'loses sooner',
        game.name(move.next),
      ]),
    ),
    [1, 2],
  );
  return groups.flatMap((alike) => {
    const { roll, value, moves } = at(alike, 0);
    const luck = points(chanceOf(side, value) - chanceOf(side, before));
    const heading = `Roll ${ALTERNATIVES.format(alike.map((choice) => String(choice.roll)))} (luck ${luck})`;
    return ['', ...(roll === null ? [] : [heading]), ...lines.splice(0, moves.length)];
  });
}

/** The same for a terminal, where chances are those of the side to move. */
export function printout({ game, state, roll }: GamePosition, analysis: Analysis): string {
  const speech = speechOf(game, ENGLISH);
  const { side, value, isExact } = analysis;
  const head = [game.name(state), '', ...drawBoard(speech, state), ''];
  if (side === null) return [...head, `${speech.statusOf(state)}. ${speech.explainResult(state)}`.trim()].join('\n');

  const name = speech.sides[side];
  const chance = formatPercent(chanceOf(side, value));
  const verdict =
    game.turn(state).kind === 'roll'
      ? `${name} to move. Before the roll, ${name}'s chance of winning is ${chance}`
      : `${name} to move. With a draw counting as half, ${name}'s chance is ${chance}`;
  return [
    ...head,
    `${verdict} (${isExact ? 'exact' : 'an estimate'}).`,
    ...listMoves(speech, state, side, value, choicesAfter(analysis, roll)),
  ].join('\n');
}
