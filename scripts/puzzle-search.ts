import { enumerate, perfectEngine } from '../src/lib/core/enumerate.ts';
import { StillplayError } from '../src/lib/core/errors.ts';
import { toNumber } from '../src/lib/core/fraction.ts';
import { pick, type Random, seededRandom } from '../src/lib/core/random.ts';
import { createSolver } from '../src/lib/core/solver.ts';
import { einstein } from '../src/lib/games/einstein/game.ts';
import { randomOpening } from '../src/lib/games/einstein/opening.ts';
import { DIFFICULTIES, type Puzzle, rateMoves, takesOwnStone } from '../src/lib/games/einstein/puzzles/rating.ts';
import { BLUE, GONE, legalMoves, NUMBERS, type Position, RED, winner } from '../src/lib/games/einstein/rules.ts';

const SEED = 2004;
const MOST_PLACEMENTS = 12_000;
/** Keeps the folder near 2,000 files. */
const MOST_PAGES = 260;

/** The less that the obvious move loses and the more moves there are, the harder the best is to see. */
const GRADES = {
  Easy: { leastLoss: 0.15, mostLoss: 1, leastMoves: 3 },
  Medium: { leastLoss: 0.07, mostLoss: 0.15, leastMoves: 3 },
  Hard: { leastLoss: 0.025, mostLoss: 0.07, leastMoves: 4 },
};

/** For each difficulty, whether each of its puzzles is solved by taking one's own stone. */
const OWN_CAPTURES = [false, true, false, false];

/** A quick measure of how much can still happen: the ways to place each stone on a cell ahead of it, or off the board. */
function placements({ size, stones }: Position): number {
  const cellsToBlueGoal = (cell: number) => ((cell % size) + 1) * (Math.floor(cell / size) + 1);
  const [red, blue] = stones.map((cells) => cells.filter((cell) => cell !== GONE));
  const asBlue = [...(red ?? []).map((cell) => size * size - 1 - cell), ...(blue ?? [])];
  return asBlue.reduce((product, cell) => product * (cellsToBlueGoal(cell) + 1), 1);
}

/** Small positions with Red to move, from random games. */
function* endgames(random: Random): Generator<Position> {
  while (true) {
    let position = randomOpening(random, RED);
    while (winner(position) === null) {
      if (position.toMove === RED && placements(position) <= MOST_PLACEMENTS) yield position;
      position = pick(random, legalMoves(position, pick(random, NUMBERS))).next;
    }
  }
}

/** The rolls for which one move is clearly best, and is not the obvious one. */
function* surprises(position: Position): Generator<Puzzle & { takesOwn: boolean }> {
  const solver = createSolver(einstein);
  try {
    enumerate({
      game: einstein,
      starts: [position],
      engine: perfectEngine(einstein, solver, BLUE),
      maxPages: MOST_PAGES,
    });
  } catch (error) {
    if (error instanceof StillplayError) return;
    throw error;
  }
  for (const roll of NUMBERS) {
    const moves = rateMoves(solver, position, roll);
    const [best, equal] = moves.filter(({ isBest }) => isBest);
    if (!best || equal) continue;
    const chance = toNumber(best.chance);
    if (chance < 0.3 || chance === 1) continue;
    const loss = chance - Math.max(...moves.filter(({ isObvious }) => isObvious).map((move) => toNumber(move.chance)));
    const difficulty = DIFFICULTIES.find((grade) => {
      const { leastLoss, mostLoss, leastMoves } = GRADES[grade];
      return loss >= leastLoss && loss < mostLoss && moves.length >= leastMoves;
    });
    if (difficulty)
      yield { position: einstein.name(position), roll, difficulty, takesOwn: takesOwnStone(position, best.move) };
  }
}

/** The same puzzles every time, easiest first. */
export function findPuzzles(): Puzzle[] {
  const slots = DIFFICULTIES.flatMap((difficulty) => OWN_CAPTURES.map((takesOwn) => ({ difficulty, takesOwn })));
  const found = new Map<number, Puzzle>();
  for (const position of endgames(seededRandom(SEED))) {
    for (const { takesOwn, ...puzzle } of surprises(position)) {
      const index = slots.findIndex(
        (slot, index) => !found.has(index) && slot.difficulty === puzzle.difficulty && slot.takesOwn === takesOwn,
      );
      if (index < 0) continue;
      found.set(index, puzzle);
      break;
    }
    if (found.size === slots.length) break;
  }
  return slots.flatMap((_, index) => found.get(index) ?? []);
}
