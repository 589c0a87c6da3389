/** Words that depend on the game, as real text: every choice is there, and a wire displays one. */
import { type Expression, input, type Wire, wire } from '../../../../circuit/expression.ts';
import { isGreater, mod, multiply, quotient, sign, subtract } from '../../../../circuit/operators.ts';
import { range } from '../../../../core/lists.ts';
import { columnLetter, otherSide, type Side, squareName } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { compute, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import type { Words } from '../../../../text/words.ts';
import { BLUE, NUMBERS, RED } from '../../rules.ts';
import { BOARD_SIZE } from '../encoding.ts';
import { columnOf, rowOf } from '../referee/geometry.ts';
import type { SheetSetup } from '../setup.ts';

export const sideName = ({ say }: Words, side: Side): string => say(side === RED ? 'einstein.red' : 'einstein.blue');

/** Against the computer the sides are it and you. */
export function playerName({ words, engine }: SheetSetup, side: Side): string {
  return engine === null ? sideName(words, side) : words.say(side === engine ? 'series.computer' : 'onePage.you');
}

export const cellName = (cell: number): string => squareName(cell, BOARD_SIZE, BOARD_SIZE);

/** As a move's victim is counted: the mover's own stones first. */
export const victimNames = (words: Words, side: Side): string[] =>
  [side, otherSide(side)].flatMap((owner) =>
    NUMBERS.map((label) => words.say('piece.labelled', { side: sideName(words, owner), label })),
  );

const picked = input('picked');

/** The longest list is a cell's: empty, or one of twelve stones. */
const MOST_CHOICES = 13;

export const options = (choices: readonly Content[]): Content => choices.map((choice) => html`<i>${choice}</i>`);

/** Shows the choice whose index is the wire's value, or none for -1. The wire has to be given to `chooserRules`. */
export const oneOf = ({ name }: Wire, choices: readonly Content[]): Html =>
  html`<span class="by-${name}">${options(choices)}</span>`;

/** Makes an element choose among its `options`. */
export const choosing = (selector: string, index: Expression): Rules => compute(selector, [wire(picked.name, index)]);

/** A chooser that has a formula is worked out where it is read, from wires that are known there. */
export const chooserRules = (choosers: readonly Wire[]): Rules =>
  choosers.flatMap((chooser) => choosing(`.by-${chooser.name}`, chooser.formula ?? chooser));

export const optionRules = (): Rules =>
  range(MOST_CHOICES).flatMap((index) =>
    under(holds(picked, index), `:is([class^=by-],code b)>i:nth-child(${index + 1}){display:inline}`),
  );

/** For `class="if-…"` and `"unless-…"`, which end in the name of a wire of the container, less its "is-". */
export const conditionRules = (conditions: readonly Wire[], container = 'scene'): Rules =>
  conditions.flatMap((condition) => {
    const name = condition.name.replace(/^is-/, '');
    return ['if', 'unless'].flatMap((word, value) =>
      under(`${container} ${holds(condition, value)}`, `.${word}-${name}{display:none}`),
    );
  });

/** Text that is put together from choices. */
export interface Spelled {
  readonly choosers: readonly Wire[];
  markup(words: Words): Content;
}

export const DIGITS = range(10);

/** A number from 0 to 109. */
export function spelledNumber(name: string, value: Expression): Spelled {
  const tens = wire(`${name}-tens`, subtract(quotient(value, 10), 1));
  const units = wire(`${name}-units`, mod(value, 10));
  return {
    choosers: [tens, units],
    markup: () => [
      oneOf(
        tens,
        DIGITS.map((digit) => digit + 1),
      ),
      oneOf(units, DIGITS),
    ],
  };
}

export const FILES = range(BOARD_SIZE).map(columnLetter);
export const RANKS = range(BOARD_SIZE).map((row) => BOARD_SIZE - row);

/** The wires that name a move. */
export interface NamedMove {
  readonly mover: Wire;
  readonly to: Wire;
  readonly victim: Wire;
}

/** A move counts its victim from the mover's own stones. This counts from Red's, and is its own inverse. */
export const victimFromRed = (taken: Expression, isOfBlue: Expression): Expression =>
  subtract(
    taken,
    multiply(isOfBlue, sign(taken), NUMBERS.length, subtract(multiply(2, isGreater(taken, NUMBERS.length)), 1)),
  );

export function spelledMove(name: string, move: NamedMove, isOfRed: Expression): Spelled {
  const chooser = (part: string, index: Expression) => wire(`${name}-${part}`, index);
  const takes = chooser('takes', sign(move.victim));
  const stone = chooser('stone', subtract(move.mover, 1));
  const file = chooser('file', columnOf(move.to, isOfRed));
  const rank = chooser('rank', rowOf(move.to, isOfRed));
  const taken = chooser('taken', subtract(victimFromRed(move.victim, subtract(1, isOfRed)), 1));
  function markup(words: Words): Content {
    const slots = { piece: oneOf(stone, NUMBERS), square: [oneOf(file, FILES), oneOf(rank, RANKS)] };
    const capture = words.parts('move.capture', { ...slots, victim: oneOf(taken, victimNames(words, RED)) });
    return oneOf(takes, [words.parts('move.step', slots), capture]);
  }
  return { choosers: [takes, stone, file, rank, taken], markup };
}

/** Something for each side, chosen by a wire that is 1 for Red. */
export const bySide = (isOfRed: Wire, choice: (side: Side) => Content): Html =>
  oneOf(isOfRed, [choice(BLUE), choice(RED)]);
