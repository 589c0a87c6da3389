/** Finds puzzles in seeded games: the twelve endgames that have board pages, and the rest of the book. */

import { chanceOf, EXACT_LIMIT, type Values } from '../src/lib/analysis/odds.ts';
import { examinerOf, type StepFindings, setPuzzle } from '../src/lib/analysis/puzzle.ts';
import { enumerate, perfectEngine } from '../src/lib/core/enumerate.ts';
import { StillplayError } from '../src/lib/core/errors.ts';
import { toNumber } from '../src/lib/core/fraction.ts';
import { at } from '../src/lib/core/lists.ts';
import { type Random, seededRandom, shuffled } from '../src/lib/core/random.ts';
import { chanceFor, createSolver } from '../src/lib/core/solver.ts';
import { SIDES, squareName } from '../src/lib/core/types.ts';
import { countReachable } from '../src/lib/games/einstein/analysis/census.ts';
import { estimateAfter, trainedTeacher } from '../src/lib/games/einstein/analysis/estimate.ts';
import { createExactSolver } from '../src/lib/games/einstein/analysis/exact.ts';
import { boardOf, CORNER } from '../src/lib/games/einstein/analysis/fast-board.ts';
import { chanceAfter, deepened } from '../src/lib/games/einstein/analysis/search.ts';
import { einstein } from '../src/lib/games/einstein/game.ts';
import { randomOpening } from '../src/lib/games/einstein/layouts.ts';
import { CAPTURED, ROW } from '../src/lib/games/einstein/one-page/encoding.ts';
import type { BookEntry } from '../src/lib/games/einstein/puzzles/book.ts';
import {
  type Difficulty,
  type Dilemma,
  difficultyOf,
  dilemmaOf,
  PUZZLE_THEMES,
  type PuzzleTheme,
  stoneOn,
} from '../src/lib/games/einstein/puzzles/dilemma.ts';
import { reasonsFor } from '../src/lib/games/einstein/puzzles/reasons.ts';
import {
  BLUE,
  GONE,
  legalMoves,
  NUMBERS,
  type Position,
  RED,
  type StoneMove,
} from '../src/lib/games/einstein/rules.ts';
import { analystOf } from '../src/lib/games/index.ts';
import { readPosition } from '../src/lib/games/read-position.ts';
import { readLine } from '../src/lib/records/plain.ts';
import { stoneCount } from './opponent/exams.ts';
import { type Player, playFrom, randomPlayer } from './opponent/players.ts';
import { exploring } from './opponent/teacher.ts';
import { isObvious } from './opponent/tools.ts';

const SEED = 2004;

/** A place for one puzzle. It takes the first find that it wants. */
type Slot<Find> = (find: Find) => boolean;

/** Offers finds to the slots until each has one. `finds` is told whether a find would be taken, to spare it work. */
function* fill<Find>(
  slots: readonly Slot<Find>[],
  finds: (isWanted: Slot<Find>) => Iterable<Find>,
): Generator<[number, Find]> {
  const open = new Map(slots.entries());
  const slotFor = (find: Find) => [...open].find(([, wants]) => wants(find))?.[0];
  for (const find of finds((each) => slotFor(each) !== undefined)) {
    const slot = slotFor(find);
    if (slot === undefined) continue;
    open.delete(slot);
    yield [slot, find];
    if (open.size === 0) return;
  }
}

/** The positions of one game after another. */
function* games(player: Player, random: Random): Generator<Position[]> {
  while (true) yield playFrom(randomOpening(random, RED), player, player, random).map(({ position }) => position);
}

/** The rolls that leave a choice, and no win at once. */
const dilemmasIn = (position: Position, chance: (move: StoneMove) => number): Dilemma[] =>
  NUMBERS.filter((roll) => !isObvious(legalMoves(position, roll))).map((roll) => dilemmaOf(position, roll, chance));

const choicesIn = ({ position, roll }: Dilemma): number => legalMoves(position, roll).length;

/** Nobody wants to find the best way to lose, or one of several ways to win. */
const isOpen = ({ chance }: Dilemma): boolean => chance >= 0.3 && chance < 1;

// The twelve endgames. Their boards have permanent addresses, so this part must always find the same ones.

const MOST_PLACEMENTS = 12_000;

/** Keeps the folder near 2,000 files. */
const MOST_PAGES = 260;

/** A quick measure of how much can still happen: the ways to place each stone on a cell ahead of it, or off the board. */
function placements({ size, stones }: Position): number {
  const cellsToBlueGoal = (cell: number) => ((cell % size) + 1) * (Math.floor(cell / size) + 1);
  const [red, blue] = stones.map((cells) => cells.filter((cell) => cell !== GONE));
  const asBlue = [...(red ?? []).map((cell) => size * size - 1 - cell), ...(blue ?? [])];
  return asBlue.reduce((product, cell) => product * (cellsToBlueGoal(cell) + 1), 1);
}

/** None, if playing it out would take too many pages. */
function endgameDilemmas(position: Position): Dilemma[] {
  const solver = createSolver(einstein);
  try {
    enumerate({
      game: einstein,
      starts: [position],
      engine: perfectEngine(einstein, solver, BLUE),
      maxPages: MOST_PAGES,
    });
  } catch (error) {
    if (error instanceof StillplayError) return [];
    throw error;
  }
  return dilemmasIn(position, ({ next }) => toNumber(chanceFor(RED, solver.solve(next))));
}

/** Easiest first. In each grade the second is solved by taking one's own stone. */
export function findEndgames() {
  const slots = (['easy', 'medium', 'hard'] as const).flatMap((grade) =>
    [false, true, false, false].map(
      (takesOwn): Slot<Dilemma> =>
        (dilemma) => {
          const { position, best, lead, loss } = dilemma;
          const isSurprise = isOpen(dilemma) && lead > 0 && loss >= 0.025 && !dilemma.isObvious;
          const fits = difficultyOf(loss) === grade && choicesIn(dilemma) >= (grade === 'hard' ? 4 : 3);
          return isSurprise && fits && stoneOn(position, RED, best.to) > 0 === takesOwn;
        },
    ),
  );
  const found = fill(slots, function* (isWanted) {
    for (const game of games(randomPlayer, seededRandom(SEED))) {
      for (const position of game.filter((each) => each.toMove === RED && placements(each) <= MOST_PLACEMENTS)) {
        yield* endgameDilemmas(position).filter(isWanted).slice(0, 1);
      }
    }
  });
  return [...found]
    .sort(([a], [b]) => a - b)
    .map(([, { position, roll, loss }]) => ({
      position: einstein.name(position),
      roll,
      difficulty: difficultyOf(loss),
    }));
}

// The book.

/** By how much the best move must lead. An estimate is off by about a point. */
export const LEAST_LEAD = { exact: 0.04, estimate: 0.07 };

/** The most positions that may follow a puzzle which the exact solver checks, so that the tests can check it again. */
const MOST_SOLVED = { endgame: 300_000, middle: 2_000_000 };

export const MIDDLE_GAME_STONES = 8;

const MOST_TURNS = 3;

/** A puzzle's turns, and between each two the other side's roll and best reply. */
interface Line {
  readonly turns: readonly Dilemma[];
  readonly replies: readonly { readonly roll: number; readonly move: StoneMove }[];
}

/** The same for positions that differ only by a mirror, by colour, or by numbering the stones from 6 to 1. */
export function twinKey(position: Position): string {
  const codes = [...boardOf(position).subarray(0, CORNER)];
  const mirrored = codes.map((code) => (code === CAPTURED ? code : ROW * (code % ROW) + Math.floor(code / ROW)));
  const renumbered = (each: number[]) => [...each.slice(0, 6).reverse(), ...each.slice(6).reverse()];
  return at([codes, mirrored, renumbered(codes), renumbered(mirrored)].map(String).sort(), 0);
}

/** Only an easy puzzle may have the obvious move as its answer. */
const isPuzzle = (dilemma: Dilemma, leastLead: number): boolean =>
  isOpen(dilemma) &&
  dilemma.lead >= leastLead &&
  choicesIn(dilemma) >= 3 &&
  (!dilemma.isObvious || difficultyOf(dilemma.loss) === 'easy') &&
  reasonsFor(dilemma).length > 0;

/** A puzzle is filed under its weightiest reason, or under the choice of a stone if it has one. */
export function themesOf(dilemma: Dilemma): PuzzleTheme[] {
  const themes = reasonsFor(dilemma).map(({ theme }) => theme);
  return themes.slice(0, themes[0] === 'which-stone' ? 2 : 1);
}

const moversChance = (values: Values<Position>) => (move: StoneMove) =>
  1 - chanceOf(move.next.toMove, values.of(move.next));

/** Goes on for as long as some pair of rolls leads to another puzzle. */
function extended(line: Line, values: Values<Position>, random: Random): Line {
  if (line.turns.length === MOST_TURNS) return line;
  const chance = moversChance(values);
  const { next } = at(line.turns, line.turns.length - 1).best;
  for (const roll of shuffled(random, NUMBERS)) {
    const move = legalMoves(next, roll).reduce((best, other) => (chance(other) > chance(best) ? other : best));
    if (chance(move) === 1) continue;
    const turn = shuffled(random, dilemmasIn(move.next, chance)).find((each) => isPuzzle(each, LEAST_LEAD.exact));
    if (turn)
      return extended({ turns: [...line.turns, turn], replies: [...line.replies, { roll, move }] }, values, random);
  }
  return line;
}

/** What the analysis makes of a turn that looks like a puzzle: nothing, one move, or also a line of several. */
function linesFrom({ position, roll }: Dilemma, random: Random): Line[] {
  const size = countReachable(position);
  const isExact = size < EXACT_LIMIT;
  if (isExact && size > MOST_SOLVED[stoneCount(position) >= MIDDLE_GAME_STONES ? 'middle' : 'endgame']) return [];
  const values = isExact ? createExactSolver(position) : estimateAfter(position);
  const turn = dilemmaOf(position, roll, moversChance(values));
  if (!isPuzzle(turn, LEAST_LEAD[isExact ? 'exact' : 'estimate'])) return [];
  if (!isExact && stoneCount(position) < MIDDLE_GAME_STONES) return [];
  const line = { turns: [turn], replies: [] };
  return isExact ? [extended(line, values, random), line] : [line];
}

/** A theme's eighteen: four lines, six middle games, two hard puzzles and six other endgames. */
function slotsOf(theme: PuzzleTheme): Slot<Line>[] {
  const isLine: Slot<Line> = ({ turns }) => turns.length > 1;
  const single =
    (fits: Slot<Dilemma>): Slot<Line> =>
    (line) =>
      !isLine(line) && fits(at(line.turns, 0));
  const isMiddleGame = ({ position }: Dilemma) => stoneCount(position) >= MIDDLE_GAME_STONES;
  // A last stone is hardly ever at stake in a middle game.
  const middleGame = single((turn) => theme === 'last-stone' || isMiddleGame(turn));
  const endgame = (grade: Difficulty) => single((turn) => !isMiddleGame(turn) && difficultyOf(turn.loss) === grade);
  const hard = single(({ loss }) => difficultyOf(loss) === 'hard');
  const forEachSide = [
    isLine,
    isLine,
    endgame('easy'),
    endgame('easy'),
    endgame('medium'),
    middleGame,
    middleGame,
    middleGame,
  ];
  const sided = forEachSide.flatMap((wants) =>
    SIDES.map(
      (side): Slot<Line> =>
        (line) =>
          at(line.turns, 0).position.toMove === side && wants(line),
    ),
  );
  return [hard, hard, ...sided].map((wants) => (line) => wants(line) && themesOf(at(line.turns, 0)).includes(theme));
}

function written({ turns, replies }: Line): string {
  const plies = turns.flatMap(({ roll, best }, turn) => [{ roll, move: best }, ...replies.slice(turn, turn + 1)]);
  return plies.map(({ roll, move }) => `${roll}:${move.stone}${squareName(move.to, 5, 5)}`).join(' ');
}

/** In the order found, at most one from a game, and none that is a twin of another or of a position in `taken`. */
export function* findBookPuzzles(taken: readonly Position[]): Generator<Omit<BookEntry, 'findings'>> {
  const random = seededRandom(SEED);
  const glance = deepened(trainedTeacher());
  const keys = new Set(taken.map(twinKey));
  const slots = PUZZLE_THEMES.map(slotsOf);

  function* candidatesIn(game: readonly Position[], isWanted: Slot<Line>): Generator<Line> {
    for (const position of shuffled(random, game)) {
      // Analysis is slow, so the network looks first. Any endgame may turn out to begin a line.
      const mayBeWanted = (turn: Dilemma) =>
        isWanted({ turns: [turn], replies: [] }) ||
        (stoneCount(position) < MIDDLE_GAME_STONES && isWanted({ turns: [turn, turn], replies: [] }));
      const turn = shuffled(
        random,
        dilemmasIn(position, (move) => chanceAfter(glance, move)),
      ).find((each) => isPuzzle(each, LEAST_LEAD.exact) && mayBeWanted(each));
      if (turn) yield* linesFrom(turn, random);
    }
  }

  const found = fill(slots.flat(), function* (isWanted) {
    for (const game of games(exploring(trainedTeacher()), random)) {
      for (const line of candidatesIn(game, isWanted)) {
        const own = line.turns.map(({ position }) => twinKey(position));
        if (!isWanted(line) || own.some((key) => keys.has(key))) continue;
        for (const key of own) keys.add(key);
        yield line;
        break;
      }
    }
  });
  for (const [slot, line] of found) {
    const { position, roll } = at(line.turns, 0);
    const theme = at(PUZZLE_THEMES, Math.floor(slot / at(slots, 0).length));
    yield { theme, position: einstein.name(position), roll, ...(line.turns.length > 1 && { line: written(line) }) };
  }
}

/** A puzzle, analysed afresh, with the findings that the book keeps of it. */
export function analysedPuzzle({ position, roll, line }: { position: string; roll?: number; line?: string }) {
  const start = readPosition(position, { roll });
  const examine = examinerOf(analystOf(start.game));
  const findings: StepFindings[] = [];
  const puzzle = setPuzzle({ ...start, plies: line ? readLine(start, line).plies : [] }, (...step) => {
    findings.push(examine(...step));
    return at(findings, findings.length - 1);
  });
  return { ...puzzle, findings };
}
