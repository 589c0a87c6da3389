/** The opponent's circuit, run outside a page. */
import { compile, type Evaluator } from '../../../../circuit/evaluate.ts';
import { input } from '../../../../circuit/expression.ts';
import { optionError, positionError } from '../../../../core/errors.ts';
import { at } from '../../../../core/lists.ts';
import { otherSide } from '../../../../core/types.ts';
import { makePosition, parsePosition } from '../../notation.ts';
import { legalMoves, NUMBERS, type Position, RED, SIDE_NAMES, winner } from '../../rules.ts';
import { BOARD_SIZE, codesOf } from '../encoding.ts';
import { numberOfMove } from '../referee/turn.ts';
import { judgeMoves, LEVELS, type LevelId } from './judgement.ts';

export { judgeMoves, LEVELS, type LevelId };

/** Free inputs, for running the circuit outside a page. */
export const SITUATION = {
  own: NUMBERS.map((stone) => input(`own${stone}`)),
  other: NUMBERS.map((stone) => input(`other${stone}`)),
  roll: input('roll'),
};

export const SITUATION_WIRES = [...SITUATION.own, ...SITUATION.other, SITUATION.roll];

/** The values of `SITUATION_WIRES`. */
export const situationValues = (position: Position, roll: number): number[] => [
  ...codesOf(position, position.toMove),
  ...codesOf(position, otherSide(position.toMove)),
  roll,
];

export const TOP_LEVEL: LevelId = at(LEVELS, LEVELS.length - 1).id;

let evaluator: Evaluator | undefined;

function compileOpponent(): Evaluator {
  const level = input('level');
  const { candidates, choiceAt } = judgeMoves(SITUATION);
  return compile(
    [...SITUATION_WIRES, level],
    [choiceAt(level), ...candidates.map(({ move }) => move), ...candidates.map(({ chance }) => chance)],
  );
}

function indexOfLevel(level: string): number {
  const index = LEVELS.findIndex(({ id }) => id === level);
  if (index >= 0) return index;
  const known = LEVELS.map(({ id }) => id).join(', ');
  throw optionError(`There is no level ${JSON.stringify(level)}. Use one of: ${known}.`);
}

/** The legal moves with the mover's chance in percent: the level's choice first, and then from best to worst. */
function judged(position: Position, roll: number, level: LevelId): { next: Position; percent: number }[] {
  const { size } = position;
  if (size !== BOARD_SIZE) throw positionError(`The board is ${size} by ${size}. The opponent plays only on 5 by 5.`);
  const moves = legalMoves(position, roll);
  evaluator ??= compileOpponent();
  const [choice, ...outputs] = evaluator([...situationValues(position, roll), indexOfLevel(level)]);
  const percents = outputs.slice(outputs.length / 2);
  return moves
    .map(({ stone, direction, next }) => {
      const number = numberOfMove({ stone, direction });
      return { next, percent: at(percents, outputs.indexOf(number)), isChosen: Number(number === choice) };
    })
    .sort((a, b) => b.isChosen - a.isChosen || b.percent - a.percent);
}

/**
 * The position after the one-page opponent has played `roll` for the side to move. It runs the circuit that the page
 * gets, so the two always agree. A position given as text comes back as text, in the canonical spelling.
 */
export function opponentMove(position: string, roll: number, level?: LevelId): string;
export function opponentMove(position: Position, roll: number, level?: LevelId): Position;
export function opponentMove(position: Position | string, roll: number, level: LevelId = TOP_LEVEL): Position | string {
  if (typeof position === 'string') return makePosition(opponentMove(parsePosition(position), roll, level));
  const won = winner(position);
  if (won !== null) throw positionError(`${SIDE_NAMES[won]} has already won, so there is no move to make.`);
  return at(judged(position, roll, level), 0).next;
}

export interface MoveOdds<Form extends Position | string = string> {
  /** After the move. */
  readonly position: Form;
  /** Red's chance, in steps of 0.01. It is 0 or 1 only when the move ends the game. */
  readonly value: number;
}

/**
 * The chances that the one-page game shows for the moves that `roll` allows, the starred move first. A finished game
 * has none. A position given as text gives positions as text.
 */
export function pageOdds(position: string, roll: number): MoveOdds[];
export function pageOdds(position: Position, roll: number): MoveOdds<Position>[];
export function pageOdds(position: Position | string, roll: number): MoveOdds<Position | string>[] {
  if (typeof position === 'string') {
    return pageOdds(parsePosition(position), roll).map((odds) => ({ ...odds, position: makePosition(odds.position) }));
  }
  return judged(position, roll, TOP_LEVEL).map(({ next, percent }) => ({
    position: next,
    value: (position.toMove === RED ? percent : 100 - percent) / 100,
  }));
}
