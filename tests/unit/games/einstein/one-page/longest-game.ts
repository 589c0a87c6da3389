import { pick, seededRandom } from '../../../../../src/lib/core/random.ts';
import { randomOpening } from '../../../../../src/lib/games/einstein/layouts.ts';
import { GONE, legalMoves, NUMBERS, RED, winner } from '../../../../../src/lib/games/einstein/rules.ts';

function stepsLeft({ stones }, side) {
  const toGo = (cell) => Math.floor(cell / 5) + (cell % 5);
  return stones[side]
    .filter((cell) => cell !== GONE)
    .reduce((steps, cell) => steps + toGo(side === RED ? 24 - cell : cell) - 1, 0);
}

const slack = (position) => stepsLeft(position, 0) + stepsLeft(position, 1);

/** A game in which no step is wasted: nobody moves diagonally, and a stone is taken only next to its goal. */
export function longestGame(first) {
  const random = seededRandom(69);
  for (;;) {
    const start = randomOpening(random, first);
    const turns = [];
    let position = start;
    while (winner(position) === null) {
      const options = NUMBERS.flatMap((roll) => legalMoves(position, roll).map((move) => ({ roll, move })));
      const slow = options.filter(
        ({ move }) => slack(position) === 0 || (winner(move.next) === null && slack(move.next) === slack(position) - 1),
      );
      if (slow.length === 0) break;
      turns.push(pick(random, slow));
      position = turns.at(-1).move.next;
    }
    if (winner(position) !== null) return { start, turns };
  }
}
