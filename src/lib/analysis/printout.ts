/** An analysis as text for a terminal. Chances are those of the side to move. */
import { at, groupBy, range } from '../core/lists.ts';
import type { Game, Piece, Side } from '../core/types.ts';
import { columnLetter, rowCount } from '../core/types.ts';
import { type Speech, speechOf } from '../text/speech.ts';
import { ENGLISH, formatPercent, signedPointsIn } from '../text/words.ts';
import { type Analysis, type Choice, chanceOf } from './odds.ts';
import { choicesAfter } from './report.ts';

const INDENT = '  ';

/** Pads each column to its widest cell. */
function aligned(rows: readonly (readonly string[])[], flushRight: readonly number[] = []): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (text: string, column: number) =>
    flushRight.includes(column) ? text.padStart(widthOf(column)) : text.padEnd(widthOf(column));
  return rows.map((row) => INDENT + row.map(pad).join('  ').trimEnd());
}

function drawBoard<State>({ game, sides, hasCoordinates }: Speech<State>, state: State): string[] {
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

function listMoves<State>(
  speech: Speech<State>,
  state: State,
  side: Side,
  before: number,
  choices: readonly Choice<State>[],
): string[] {
  const { game } = speech;
  const board = game.board(state);
  const movesOf = ({ moves }: Choice<State>) => moves.map(({ move }) => game.name(move.next)).join();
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

export function printout<State>(
  game: Game<State>,
  state: State,
  analysis: Analysis<State>,
  roll: number | undefined,
): string {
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
