import { expect, it } from 'vitest';
import { heldOutPositions, markPage } from '../../../../../../scripts/opponent/exams.ts';
import { analyseWith, chanceOf } from '../../../../../../src/lib/analysis/odds.ts';
import { compile } from '../../../../../../src/lib/circuit/evaluate.ts';
import { wire } from '../../../../../../src/lib/circuit/expression.ts';
import { range } from '../../../../../../src/lib/core/lists.ts';
import {
  einstein,
  legalMoves,
  makePosition,
  opponentMove,
  pageOdds,
  winner,
} from '../../../../../../src/lib/einstein.ts';
import { trainedTeacher } from '../../../../../../src/lib/games/einstein/analysis/estimate.ts';
import { chanceAfter, deepened } from '../../../../../../src/lib/games/einstein/analysis/search.ts';
import {
  judgeMoves,
  SITUATION,
  SITUATION_WIRES,
  situationValues,
} from '../../../../../../src/lib/games/einstein/one-page/opponent/index.ts';
import { numberOfMove } from '../../../../../../src/lib/games/einstein/one-page/referee/turn.ts';
import { playedTurns, scatteredTurns } from './positions.ts';

const turns = [...playedTurns(10, 7), ...scatteredTurns(600, 8)];
const percentOf = ({ toMove }, value) => Math.round(100 * chanceOf(toMove, value));

it('gives each legal move a whole percent: 100 if it wins, and otherwise 1 to 99', () => {
  for (const { position, roll } of turns) {
    const odds = pageOdds(position, roll);
    expect(odds.map((each) => makePosition(each.position)).sort()).toEqual(
      legalMoves(position, roll)
        .map(({ next }) => makePosition(next))
        .sort(),
    );
    for (const { position: next, value } of odds) {
      const percent = percentOf(position, value);
      expect(100 * chanceOf(position.toMove, value)).toBeCloseTo(percent, 9);
      expect(winner(next) === null ? percent >= 1 && percent <= 99 : percent === 100).toBe(true);
    }
  }
});

it('lists the moves from best to worst, beginning with the one that Strong plays', () => {
  for (const { position, roll } of turns) {
    const odds = pageOdds(position, roll);
    const percents = odds.map(({ value }) => percentOf(position, value));
    expect(percents).toEqual(percents.toSorted((a, b) => b - a));
    expect(odds[0].position).toEqual(opponentMove(position, roll));
  }
});

it('is what the wires for the page give: the best move, its chance, and 0 for an illegal move', () => {
  const { best, bestChance, chanceOf } = judgeMoves(SITUATION);
  const run = compile(SITUATION_WIRES, [
    best,
    bestChance,
    ...range(21).map((move) => wire(`m${move}`, chanceOf(move))),
  ]);
  for (const { position, roll } of turns) {
    const percents = range(21).fill(0);
    const numbers = pageOdds(position, roll).map(({ position: after, value }) => {
      const { stone, direction } = legalMoves(position, roll).find(
        ({ next }) => makePosition(next) === makePosition(after),
      );
      percents[numberOfMove({ stone, direction })] = percentOf(position, value);
      return numberOfMove({ stone, direction });
    });
    expect(run(situationValues(position, roll))).toEqual([numbers[0], Math.max(...percents), ...percents]);
  }
});

it('answers text with text and Red’s chance, and a finished game with nothing', () => {
  expect(pageOdds('00000-0a000-00000-00010-00000-b', 4)[0]).toEqual({
    position: 'a0000-00000-00000-00010-00000-r',
    value: 0,
  });
  expect(pageOdds('a0000-00000-00000-00010-00000-r', 4)).toEqual([]);
  expect(() => pageOdds('130-60f-0ac-r', 1)).toThrow('The board is 3 by 3');
  expect(() => pageOdds('00000-0a000-00000-00010-00000-b', 7)).toThrow('not 7');
});

// `npm run opponent:accuracy` measures it against the full analysis, which takes minutes.
it('stays near the teacher, looking two plies past each move, on boards that training skipped', () => {
  const judge = deepened(deepened(trainedTeacher()));
  const solve = ({ toMove }) => ({ of: (next) => chanceOf(toMove, chanceAfter(judge, { next })) });
  const exam = heldOutPositions(400, 3).map((position) => ({
    position,
    truth: analyseWith({ game: einstein, solve }, position),
  }));
  const { error, givenUp, missed, wronglyMarked } = markPage(exam);
  expect(error).toBeLessThan(4.2);
  expect(givenUp).toBeLessThan(0.6);
  expect(missed).toBeLessThan(10);
  expect(wronglyMarked).toBeLessThan(8);
});
