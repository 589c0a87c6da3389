/** The opponent's circuit, run outside a page. */
import { compile, type Evaluator } from '../../../../circuit/evaluate.ts';
import { input } from '../../../../circuit/expression.ts';
import { StillplayError } from '../../../../core/errors.ts';
import { at } from '../../../../core/lists.ts';
import { otherSide } from '../../../../core/types.ts';
import { makePosition, parsePosition } from '../../notation.ts';
import { legalMoves, NUMBERS, type Position, SIDE_NAMES, winner } from '../../rules.ts';
import { BOARD_SIZE, codesOf } from '../encoding.ts';
import { moveNumber } from './candidates.ts';
import { LEVELS, type LevelId, opponentChoice } from './judgement.ts';

export { LEVELS, type LevelId, opponentChoice };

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

const TOP_LEVEL = at(LEVELS, LEVELS.length - 1).id;

let evaluator: Evaluator | undefined;

function compileOpponent(): Evaluator {
  const level = input('level');
  return compile([...SITUATION_WIRES, level], [opponentChoice({ ...SITUATION, level })]);
}

function checkPlayable(position: Position): void {
  const { size } = position;
  if (size !== BOARD_SIZE) {
    throw new StillplayError('position', `The board is ${size} by ${size}. The opponent plays only on 5 by 5.`);
  }
  const won = winner(position);
  if (won !== null) {
    throw new StillplayError('position', `${SIDE_NAMES[won]} has already won, so there is no move to make.`);
  }
}

function indexOfLevel(level: string): number {
  const index = LEVELS.findIndex(({ id }) => id === level);
  if (index >= 0) return index;
  const known = LEVELS.map(({ id }) => id).join(', ');
  throw new StillplayError('option', `There is no level ${JSON.stringify(level)}. Use one of: ${known}.`);
}

/**
 * The position after the one-page opponent has played `roll` for the side to move. It runs the circuit that the page
 * gets, so the two always agree. A position given as text comes back as text, in the canonical spelling.
 */
export function opponentMove(position: string, roll: number, level?: LevelId): string;
export function opponentMove(position: Position, roll: number, level?: LevelId): Position;
export function opponentMove(position: Position | string, roll: number, level: LevelId = TOP_LEVEL): Position | string {
  if (typeof position === 'string') return makePosition(opponentMove(parsePosition(position), roll, level));
  checkPlayable(position);
  const moves = legalMoves(position, roll);
  const inputs = [...situationValues(position, roll), indexOfLevel(level)];

  evaluator ??= compileOpponent();
  const [choice] = evaluator(inputs);
  const move = moves.find(({ stone, direction }) => moveNumber(stone, direction) === choice);
  if (!move) throw new Error(`The circuit chose move ${choice}, which ${makePosition(position)} does not allow.`);
  return move.next;
}
