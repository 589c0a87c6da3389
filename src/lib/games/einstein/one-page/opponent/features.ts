/** What the network sees of one side. Training evaluates these very wires, so there is no second definition. */

import { add, type Expression, equals, max, min, multiply, type Wire } from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import { NUMBERS } from '../../rules.ts';
import { type Place, WORTH_BY_DISTANCE } from './places.ts';
import type { Wiring } from './wiring.ts';

export interface Stone {
  readonly place: Place;
  readonly isAlive: Expression;
  /** 1 for stones 1 and 6, which can inherit faces from one side only. */
  readonly isOuter: Expression;
  /** How many faces of the die let it move. */
  readonly faces: Expression;
  /** The `faces` of the stones that could take it, added up. */
  readonly attacks: Expression;
}

/** In the order that docs/opponent.md explains them, and that the weights follow. */
export function featuresOf(stones: readonly Stone[], wired: Wiring): Wire[] {
  const byDistance = (amounts: readonly Expression[]): Wire[] =>
    WORTH_BY_DISTANCE.map((_, distance) =>
      wired(add(...stones.map(({ place }, index) => multiply(at(place.isAway, distance), at(amounts, index))))),
    );
  const timesWorth = (amounts: readonly Expression[]): Expression[] =>
    stones.map(({ place }, index) => multiply(place.worth, at(amounts, index)));

  const faces = stones.map((stone) => stone.faces);
  const exposures = stones.map((stone) => wired(multiply(stone.faces, min(NUMBERS.length, stone.attacks))));
  const counts = byDistance(stones.map(({ isAlive }) => isAlive));
  const exposure = wired(add(...exposures));
  const isAlone = wired(equals(add(...counts), 1));

  return [
    ...counts,
    ...byDistance(faces),
    ...byDistance(stones.map((stone) => wired(multiply(stone.faces, stone.place.offset)))),
    ...byDistance(stones.map(({ isOuter, isAlive }) => multiply(isOuter, isAlive))),
    wired(max(...timesWorth(faces))),
    exposure,
    wired(add(...timesWorth(exposures))),
    isAlone,
    wired(multiply(isAlone, exposure)),
  ];
}
