/**
 * The six moves that a roll can allow, and what the network sees of the board that each leaves. That takes three stages:
 * survey the board, lift a stone, land it. Each holds all that the later cannot change, so the moves share the first two.
 */

import { type Expression, local, type Wire, wire } from '../../../../circuit/expression.ts';
import {
  abs,
  add,
  divide,
  equals,
  floor,
  isGreater,
  max,
  min,
  mod,
  multiply,
  not,
  or,
  subtract,
} from '../../../../circuit/operators.ts';
import { at } from '../../../../core/lists.ts';
import { DIRECTIONS, NUMBERS } from '../../rules.ts';
import { CAPTURED, columnsToGo, HOME_CORNER, nearestSurvivors, ROW, rowsToGo, STEPS } from '../encoding.ts';
import { directionOf, moveNumber } from '../referee/turn.ts';

/** Gives a formula a wire of its own, so that the browser works it out once however often it is read. */
type Wiring = (formula: Expression) => Wire;

/**
 * Names wires by the section's digit and a count. Names are most of the style sheet, so they are short, and they
 * repeat from one section to the next for gzip to find.
 */
function sectionWiring(section: number): Wiring {
  let count = 0;
  return (formula) => local(wire(`${section}${(count++).toString(36)}`, formula));
}

/** Each step nearer the goal doubles what a stone is worth. */
const WORTH_BY_DISTANCE = [8, 4, 2, 1] as const;

/** A tally is a number in this base, with a digit for each distance from the goal. */
const TALLY_BASE = 32;

/** What follows from a stone's cell alone. For a captured stone all but the code is 0. */
interface Place {
  readonly code: Expression;
  /** What the stone adds to a tally: 1 in the digit of its distance. */
  readonly mark: Expression;
  readonly worth: Expression;
  /** Cells off the long diagonal, up to 3. A stone on it has one fastest way to the goal; a stone beside it has a choice. */
  readonly offset: Expression;
}

function placeOf(code: Expression, wired: Wiring): Place {
  const distance = wired(max(rowsToGo(code), columnsToGo(code)));
  const byDistance = (values: readonly number[]): Wire =>
    wired(max(...values.map((value, index) => multiply(value, equals(distance, index + 1)))));
  return {
    code,
    mark: byDistance(WORTH_BY_DISTANCE.map((_, digit) => TALLY_BASE ** digit)),
    worth: byDistance(WORTH_BY_DISTANCE),
    offset: wired(min(3, abs(subtract(rowsToGo(code), columnsToGo(code))))),
  };
}

/** What a stone must subtract from its code to land on a stone of the other side. It is the same both ways. */
const gapBetween = (code: Expression, rival: Expression): Expression => add(code, rival, -HOME_CORNER);

/**
 * 1 when either stone could take the other, or has just done so. The gaps 0, h, v and d lie symmetrically about half
 * of d, so folding twice tests all four while reading each code once.
 */
function inContact(place: Place, rival: Place): Expression {
  const fromMiddle = abs(subtract(multiply(2, gapBetween(place.code, rival.code)), STEPS.d));
  return isGreater(2, abs(subtract(fromMiddle, ROW)));
}

interface WiredStone {
  readonly place: Place;
  readonly isAlive: Expression;
  /** 1 for stones 1 and 6, which can inherit faces from one side only. */
  readonly isOuter: Expression;
  /** How many faces of the die let it move. */
  readonly faces: Expression;
  /** The `faces` of the stones that could take it, added up. */
  readonly attacks: Expression;
}
interface Survey {
  readonly own: { readonly isAlive: readonly Expression[]; readonly codes: readonly Expression[] };
  readonly other: { readonly isAlive: readonly Expression[]; readonly places: readonly Place[] };
}

interface Lifted {
  readonly before: Survey;
  /** For each of the mover's stones, whether it is the one in the air. */
  readonly isLifted: readonly Expression[];
  readonly from: Expression;
  /** The mover's stones, the lifted one being placed as if captured. */
  readonly places: readonly Place[];
  /** `contacts[own][other]` */
  readonly contacts: readonly (readonly Expression[])[];
}

const IS_OUTER = NUMBERS.map((stone) => (stone === 1 || stone === NUMBERS.length ? 1 : 0));

/** How many faces of the die let each stone move: its own, and those of the captured stones on either side of it. */
export function facesOf(isAlive: readonly Expression[]): Expression[] {
  const inherited = (neighbours: readonly Expression[]): Expression =>
    neighbours.reduce((further, neighbour) => multiply(not(neighbour), add(1, further)), 0);
  return isAlive.map((alive, index) =>
    multiply(alive, add(1, inherited(isAlive.slice(0, index)), inherited(isAlive.slice(index + 1).reverse()))),
  );
}

const dot = (a: readonly Expression[], b: readonly Expression[]): Expression =>
  add(...a.map((term, index) => multiply(term, at(b, index))));

function survey(own: readonly Expression[], other: readonly Expression[], wired: Wiring): Survey {
  const isAlive = (code: Expression): Expression => wired(isGreater(CAPTURED, code));
  return {
    own: { isAlive: own.map(isAlive), codes: own },
    other: { isAlive: other.map(isAlive), places: other.map((code) => placeOf(code, wired)) },
  };
}

function lift(before: Survey, stone: Expression, wired: Wiring): Lifted {
  const { codes } = before.own;
  const isLifted = NUMBERS.map((number) => wired(equals(stone, number)));
  const places = codes.map((code, index) => placeOf(wired(max(code, multiply(CAPTURED, at(isLifted, index)))), wired));
  return {
    before,
    isLifted,
    from: wired(max(...codes.map((code, index) => multiply(code, at(isLifted, index))))),
    places,
    contacts: places.map((place) => before.other.places.map((rival) => wired(inContact(place, rival)))),
  };
}

/** The mover's stones and the other side's. The stone that lands is a seventh, and its old entry counts for nothing. */
function land(lifted: Lifted, to: Expression, wired: Wiring): [WiredStone[], WiredStone[]] {
  const { own, other } = lifted.before;
  const survives = (wasAlive: Expression, gap: Expression): Expression => wired(min(wasAlive, abs(gap)));
  const ownAlive = own.codes.map((code, index) => survives(at(own.isAlive, index), subtract(code, to)));
  const otherAlive = other.places.map(({ code }, index) => survives(at(other.isAlive, index), gapBetween(code, to)));

  const withLanded = (values: readonly Expression[]): Expression[] => [
    ...values,
    wired(max(...values.map((value, index) => multiply(value, at(lifted.isLifted, index))))),
  ];
  const ownFaces = withLanded(facesOf(ownAlive).map(wired));
  const otherFaces = facesOf(otherAlive).map(wired);
  const ownOuter = withLanded(IS_OUTER);

  const landed = placeOf(to, wired);
  const contacts = [...lifted.contacts, other.places.map((rival) => wired(inContact(landed, rival)))];

  return [
    [...lifted.places, landed].map((place, index) => ({
      place,
      isAlive: ownAlive[index] ?? 1,
      isOuter: at(ownOuter, index),
      faces: at(ownFaces, index),
      attacks: dot(at(contacts, index), otherFaces),
    })),
    other.places.map((place, index) => ({
      place,
      isAlive: at(otherAlive, index),
      isOuter: at(IS_OUTER, index),
      faces: at(otherFaces, index),
      attacks: dot(
        contacts.map((row) => at(row, index)),
        ownFaces,
      ),
    })),
  ];
}

export interface Situation {
  /** The codes of stones 1 to 6 of the side to move. */
  readonly own: readonly Expression[];
  readonly other: readonly Expression[];
  /** From 1 to 6. */
  readonly roll: Expression;
}

export interface Candidate {
  /** `moveNumber` of its stone and direction. */
  readonly move: Wire;
  readonly isLegal: Wire;
  readonly wins: Wire;
  /** The mover's features after the move, and then the other side's. */
  readonly features: readonly Wire[];
  /** For further wires about this move. */
  readonly wired: Wiring;
}

/** A side's amounts never add up to more than 30, so no digit of a tally carries over, and none is larger than this. */
const LARGEST_TALLY = 30 * TALLY_BASE ** 3;

/**
 * What the network sees of one side, in the order that docs/internals/opponent.md explains and that the weights follow.
 * Training evaluates these very wires, so there is no second definition.
 */
function featuresOf(stones: readonly WiredStone[], wired: Wiring): Wire[] {
  const described = stones.map((stone) => {
    const danger = wired(min(NUMBERS.length, stone.attacks));
    return { ...stone, ...stone.place, danger, exposure: multiply(stone.faces, danger) };
  });
  const each = (amountOf: (stone: (typeof described)[number]) => Expression): Expression[] => described.map(amountOf);

  /** One sum and its four digits read a third as many wires as four sums would. */
  function byDistance(amountOf: Parameters<typeof each>[0]): Wire[] {
    const tally = wired(min(LARGEST_TALLY, add(...each((stone) => multiply(stone.mark, amountOf(stone))))));
    const from = (digit: number): Expression => (digit === 0 ? tally : floor(divide(tally, TALLY_BASE ** digit)));
    return WORTH_BY_DISTANCE.map((_, digit) => wired(mod(from(digit), TALLY_BASE)));
  }

  const counts = byDistance(({ isAlive }) => isAlive);
  const isAlone = wired(equals(add(...counts), 1));
  return [
    ...counts,
    ...byDistance(({ faces }) => faces),
    ...byDistance(({ faces, offset }) => multiply(faces, offset)),
    ...byDistance(({ isOuter, isAlive }) => multiply(isOuter, isAlive)),
    ...byDistance(({ faces }) => max(0, subtract(faces, 2))),
    ...byDistance((stone) => floor(divide(stone.exposure, 2))),
    wired(max(...each(({ faces, worth }) => multiply(faces, worth)))),
    wired(add(...each((stone) => multiply(stone.exposure, stone.worth)))),
    isAlone,
    wired(multiply(isAlone, add(...each(({ exposure }) => exposure)))),
    wired(max(...each(({ faces, worth, danger }) => multiply(faces, worth, subtract(NUMBERS.length, danger))))),
    wired(max(...each(({ isAlive, worth }) => multiply(isAlive, worth)))),
    wired(max(...each(({ faces }) => faces))),
  ];
}

/** A stone, and the `STEPS` that it is to try. A number that no stone bears is lifted from the goal, and cannot move. */
type Trial = readonly [stone: Expression, steps: readonly Expression[]];

export const everyWay = (stone: Expression): Trial => [stone, DIRECTIONS.map((direction) => STEPS[direction])];

const hasRoom = (from: Expression, step: Expression): Expression =>
  isGreater(min(subtract(from, step), subtract(columnsToGo(from), columnsToGo(step))), -1);

/** A rolled stone that is still there is both the lower and the higher, so its moves come twice. Other `trials` may be named. */
export function candidatesIn({ own, other, roll }: Situation, trials?: readonly Trial[]): Candidate[] {
  const shared = sectionWiring(0);
  const before = survey(own, other, shared);
  return (trials ?? nearestSurvivors(before.own.isAlive, roll).map(everyWay)).flatMap(([formula, steps], slot) => {
    const stone = shared(formula);
    const lifted = lift(before, stone, shared);
    return steps.map((step, index) => {
      const wired = sectionWiring(1 + DIRECTIONS.length * slot + index);
      const to = wired(max(0, subtract(lifted.from, step)));
      const [movers, rivals] = land(lifted, to, wired);
      return {
        move: wired(moveNumber(stone, directionOf(step))),
        isLegal: wired(hasRoom(lifted.from, step)),
        wins: wired(or(equals(to, 0), not(or(...rivals.map(({ isAlive }) => isAlive))))),
        features: [...featuresOf(movers, wired), ...featuresOf(rivals, wired)],
        wired,
      };
    });
  });
}
