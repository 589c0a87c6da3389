import { expect, it } from 'vitest';
import { featuresOfMoves } from '../../../../../../scripts/opponent/lessons.ts';
import {
  GONE,
  goalOf,
  legalMoves,
  movableStones,
  NUMBERS,
  winner,
} from '../../../../../../src/lib/games/einstein/rules.ts';
import { playedTurns, scatteredTurns } from './positions.ts';

const sum = (items, amountOf) => items.reduce((total, item) => total + amountOf(item), 0);

/** A side's survivors, described from the rules with none of the circuit's shortcuts. */
function stonesOf(position, side) {
  const goal = goalOf(side, 5);
  return NUMBERS.flatMap((number) => {
    const cell = position.stones[side][number - 1];
    if (cell === GONE) return [];
    const [rows, columns] = [Math.floor(Math.abs(goal - cell) / 5), Math.abs(goal - cell) % 5];
    const faces = NUMBERS.filter((roll) => movableStones({ ...position, toMove: side }, roll).includes(number)).length;
    return [{ number, rows, columns, faces, distance: Math.max(rows, columns) }];
  });
}

function expectedFeatures(stones, rivals) {
  const canTake = (rival, stone) =>
    [rival.rows + stone.rows - 4, rival.columns + stone.columns - 4].every((gap) => gap === 0 || gap === 1);
  const dangerOf = (stone) =>
    Math.min(
      6,
      sum(rivals, (rival) => (canTake(rival, stone) ? rival.faces : 0)),
    );
  const exposureOf = (stone) => stone.faces * dangerOf(stone);
  const offsetOf = ({ rows, columns }) => Math.min(3, Math.abs(rows - columns));
  const most = (amountOf) => Math.max(...stones.map(amountOf));
  const worthOf = ({ distance }) => 2 ** (4 - distance);
  const byDistance = (amountOf) =>
    [1, 2, 3, 4].map((steps) =>
      sum(
        stones.filter(({ distance }) => distance === steps),
        amountOf,
      ),
    );
  const isAlone = Number(stones.length === 1);
  return [
    ...byDistance(() => 1),
    ...byDistance(({ faces }) => faces),
    ...byDistance((stone) => stone.faces * offsetOf(stone)),
    ...byDistance(({ number }) => Number(number === 1 || number === 6)),
    ...byDistance(({ faces }) => Math.max(0, faces - 2)),
    ...byDistance((stone) => Math.floor(exposureOf(stone) / 2)),
    most((stone) => stone.faces * worthOf(stone)),
    sum(stones, (stone) => exposureOf(stone) * worthOf(stone)),
    isAlone,
    isAlone * sum(stones, exposureOf),
    most((stone) => stone.faces * worthOf(stone) * (6 - dangerOf(stone))),
    most(worthOf),
    most(({ faces }) => faces),
  ];
}

it('describes the board that each move really leaves', () => {
  let checked = 0;
  for (const { position, roll } of [...playedTurns(20, 4), ...scatteredTurns(400, 5)]) {
    const features = featuresOfMoves(position, roll);
    legalMoves(position, roll).forEach(({ next }, index) => {
      if (winner(next) !== null) return;
      const [movers, rivals] = [stonesOf(next, position.toMove), stonesOf(next, next.toMove)];
      expect(features[index]).toEqual([...expectedFeatures(movers, rivals), ...expectedFeatures(rivals, movers)]);
      checked++;
    });
  }
  expect(checked).toBeGreaterThan(2000);
});
