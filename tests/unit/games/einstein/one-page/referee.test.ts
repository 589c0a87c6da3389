import { describe, expect, test } from 'vitest';
import { compile } from '../../../../../src/lib/circuit/evaluate.ts';
import { input } from '../../../../../src/lib/circuit/expression.ts';
import { range } from '../../../../../src/lib/core/lists.ts';
import { pick, seededRandom } from '../../../../../src/lib/core/random.ts';
import { otherSide } from '../../../../../src/lib/core/types.ts';
import { randomOpening } from '../../../../../src/lib/games/einstein/layouts.ts';
import { makePosition, parsePosition } from '../../../../../src/lib/games/einstein/notation.ts';
import { codeOf, codesOf, mostPlies, STEPS } from '../../../../../src/lib/games/einstein/one-page/encoding.ts';
import {
  code,
  column,
  isRed,
  nudge,
  pairSum,
  row,
} from '../../../../../src/lib/games/einstein/one-page/referee/geometry.ts';
import {
  ENDINGS,
  ending,
  isToMove,
  MOVE_OPTIONS,
  mine,
  mover,
  nextMine,
  nextTheirs,
  roll as rollWire,
  step,
  theirs,
  victim,
} from '../../../../../src/lib/games/einstein/one-page/referee/turn.ts';
import { BLUE, hasArrived, legalMoves, NUMBERS, RED, winner } from '../../../../../src/lib/games/einstein/rules.ts';
import { recordedGames } from '../../../../support/recorded-games.ts';
import { longestGame } from './longest-game.ts';

const turnInputs = [...mine, rollWire, isToMove];
const legality = compile(
  turnInputs,
  MOVE_OPTIONS.map(({ isLegal }) => isLegal),
);
const play = compile([...mine, ...theirs, mover, step], [...nextMine, ...nextTheirs, ending, victim]);

const codes = (position) => [...codesOf(position, position.toMove), ...codesOf(position, otherSide(position.toMove))];

function offered(position, roll, isToMove = 1) {
  const isLegal = legality([...codesOf(position, position.toMove), roll, isToMove]);
  return MOVE_OPTIONS.filter((_, index) => isLegal[index] === 1).map(({ name }) => name);
}

function expectedEnding(next) {
  if (winner(next) === null) return ENDINGS.none;
  return hasArrived(next, winner(next)) ? ENDINGS.corner : ENDINGS.lastStone;
}

/** Compares plain strings first, because `expect` is too slow to call for every ply. */
function checkPly(position, roll, move) {
  const { toMove, stones } = position;
  const actual = [offered(position, roll), play([...codes(position), move.stone, STEPS[move.direction]])];
  const expected = [
    legalMoves(position, roll).map(({ stone, direction }) => stone + direction),
    [
      ...codes(move.next),
      expectedEnding(move.next),
      [...stones[toMove], ...stones[otherSide(toMove)]].indexOf(move.to) + 1,
    ],
  ];
  if (`${actual}` !== `${expected}`) expect(actual, `${makePosition(position)}, roll ${roll}`).toEqual(expected);
}

describe('the referee agrees with the rules', () => {
  test('on 10,000 seeded games', () => {
    const random = seededRandom(4);
    const endings = new Set();
    for (const game of range(10_000)) {
      let position = randomOpening(random, game % 2);
      while (winner(position) === null) {
        const roll = pick(random, NUMBERS);
        const move = pick(random, legalMoves(position, roll));
        checkPly(position, roll, move);
        position = move.next;
      }
      endings.add(`${winner(position)} ${expectedEnding(position)}`);
    }
    expect(endings.size, 'both sides win in both ways').toBe(4);
  });

  test('on every recorded game', () => {
    expect(recordedGames).toHaveLength(100);
    for (const { start, turns } of recordedGames) {
      let position = parsePosition(start);
      for (const [roll, moveCount, after] of turns) {
        expect(offered(position, roll)).toHaveLength(moveCount);
        const move = legalMoves(position, roll).find(({ next }) => makePosition(next) === after);
        checkPly(position, roll, move);
        position = move.next;
      }
    }
  });

  test('on a game of the greatest length, which is what a page has room for', () => {
    const { start, turns } = longestGame(RED);
    expect([turns.length, mostPlies(start)]).toEqual([69, 69]);
    let position = start;
    turns.forEach(({ roll, move }, ply) => {
      expect(mostPlies(position)).toBe(69 - ply);
      checkPly(position, roll, move);
      position = move.next;
    });
  });
});

describe('a turn', () => {
  const opening = parsePosition('12300-45000-6000a-000bc-00def-r');

  test('passes to the other side when no stone moves', () => {
    expect(play([...codes(opening), 0, 0])).toEqual([...codes({ ...opening, toMove: BLUE }), ENDINGS.none, 0]);
  });

  test('offers nothing unless it is time to move', () => {
    expect(offered(opening, 3, 0)).toEqual([]);
  });
});

describe('geometry', () => {
  test("finds every cell from either side's code", () => {
    const place = compile([code, isRed], [row, column]);
    for (const side of [RED, BLUE]) {
      const cells = range(25).map((cell) => place([codeOf(side, cell), Number(side === RED)]));
      expect(cells.map(([down, across]) => 5 * down + across)).toEqual(range(25));
    }
  });

  test('draws apart exactly the moves that share a target', () => {
    const sumOf = compile([...mine, rollWire], [pairSum]);
    const nudgeOf = compile([...mine, input(pairSum.name), mover, step], [nudge]);
    let shared = 0;
    for (const { turns } of recordedGames) {
      for (const position of turns.map(([, , after]) => parsePosition(after))) {
        const own = codesOf(position, position.toMove);
        const moves = legalMoves(position, 3);
        const nudges = moves.map(
          (move) => nudgeOf([...own, ...sumOf([...own, 3]), move.stone, STEPS[move.direction]])[0],
        );
        for (const target of new Set(moves.map(({ to }) => to))) {
          const here = nudges.filter((_, index) => moves[index].to === target).sort();
          expect(here).toEqual(here.length === 1 ? [0] : [-1, 1]);
          shared += here.length - 1;
        }
      }
    }
    expect(shared).toBeGreaterThan(0);
  });
});
