/**
 * Words that depend on the game. The panel's sentences are real text: every choice is there, and a wire displays one.
 * What a page repeats for each turn is generated instead, with a counter in each slot.
 */
import {
  type Expression,
  input,
  isGreater,
  mod,
  multiply,
  quotient,
  sign,
  subtract,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { range } from '../../../../core/lists.ts';
import { columnLetter, otherSide, SIDES, type Side, sideColour, squareName } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import {
  type CssValue,
  compute,
  counterStyle,
  cssContent,
  cssString,
  holds,
  type Rules,
  under,
} from '../../../../markup/style-rules.ts';
import type { Words } from '../../../../text/words.ts';
import { BLUE, NUMBERS, RED } from '../../rules.ts';
import { BOARD_SIZE, codeOf, HOME_CORNER } from '../encoding.ts';
import { columnOf, rowOf } from '../referee/geometry.ts';
import { mover, to, victim } from '../referee/turn.ts';
import type { SheetSetup } from '../setup.ts';

export const sideName = ({ say }: Words, side: Side): string => say(side === RED ? 'einstein.red' : 'einstein.blue');

/** Against the computer the sides are it and you. */
export function playerName({ words, engine }: SheetSetup, side: Side): string {
  return engine === null ? sideName(words, side) : words.say(side === engine ? 'series.computer' : 'onePage.you');
}

export const cellName = (cell: number): string => squareName(cell, BOARD_SIZE, BOARD_SIZE);

/** As a move's victim is counted: the mover's own stones first. */
const victimNames = (words: Words, side: Side): string[] =>
  [side, otherSide(side)].flatMap((owner) =>
    NUMBERS.map((label) => words.say('piece.labelled', { side: sideName(words, owner), label })),
  );

// Real text.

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

// Generated text.

interface Reading extends CssValue {
  readonly wire?: Wire;
}

/** A message's parts, which may hold the parts of another. */
export type Sentence = string | Reading | readonly Sentence[];

export const reading = (value: Wire, style?: string): Reading => ({
  css: `counter(${value.name}${style ? `,${style}` : ''})`,
  wire: value,
});

// These two speak for the nearest `.sp-red` or `.sp-blue`.
export const OWN_NAME: Reading = { css: 'var(--layout-name)' };
export const squareAt = (code: Wire): Reading => reading(code, 'var(--layout-squares)');

const flattened = (sentence: Sentence): (string | Reading)[] =>
  typeof sentence === 'string' || 'css' in sentence ? [sentence] : sentence.flatMap(flattened);

/** A rule that gives a pseudo-element a sentence, and the counters that it reads. */
export function says(selector: string, sentence: Sentence, property = 'content'): string {
  const parts = flattened(sentence);
  const names = parts.flatMap((part) => (typeof part === 'string' ? [] : (part.wire?.name ?? [])));
  const counters = [...new Set(names)].map((name) => `${name} var(--wire-${name})`).join(' ');
  return `${selector}{${counters && `counter-reset:${counters};`}${property}:${cssContent(parts)}}`;
}

const CUT: Reading = { css: '' };

/** For an element that holds one slot of a spoken sentence: the words before that slot, and those after it. */
export function namedAround(selector: string, sentence: (slot: Reading) => Sentence): string {
  const parts = flattened(sentence(CUT));
  const cut = parts.indexOf(CUT);
  const [before, after] = [parts.slice(0, cut), parts.slice(cut + 1)];
  return says(`${selector}::before`, before, '--layout-spoken') + says(`${selector}::after`, after, '--layout-spoken');
}

type MoveName = (piece?: Reading) => Sentence;

/** Rules that use a move's name: one for a capture, and one for a plain step. A container named `move` has its wires. */
export function namingMove(words: Words, move: NamedMove, rule: (name: MoveName) => string): Rules {
  const slots = { square: squareAt(move.to), victim: reading(move.victim, 'var(--layout-victims)') };
  const named = (id: 'move.capture' | 'move.step') =>
    rule((piece = reading(move.mover)) => words.parts(id, { ...slots, piece }));
  return [named('move.capture'), ...under(`move ${holds(move.victim, 0)}`, named('move.step'))];
}

/** The spoken name of a move's box, whose real text is the stone's number. */
export const namingControl = (words: Words, name: (move: Sentence) => Sentence): Rules =>
  namingMove(words, { mover, to, victim }, (move) => namedAround('[data-move]', (stone) => name(move(stone))));

function sideWords(words: Words, side: Side): Rules {
  const colour = sideColour(side);
  const squares = new Array<string>(HOME_CORNER + 1).fill('');
  for (const cell of range(BOARD_SIZE ** 2)) squares[codeOf(side, cell)] = cellName(cell);
  return [
    counterStyle(`${colour}-squares`, squares, 'captured'),
    `@counter-style ${colour}-homes{system:extends ${colour}-squares;fallback:unplaced}`,
    counterStyle(`${colour}-victims`, ['', ...victimNames(words, side)]),
    `.sp-${colour}{--layout-name:${cssString(sideName(words, side))};--layout-squares:${colour}-squares;--layout-victims:${colour}-victims}`,
    ...under('scene style(--wire-is-started:0)', `.sp-${colour}{--layout-squares:${colour}-homes}`),
  ];
}

export const wordingRules = ({ words }: SheetSetup): Rules => [
  ...range(MOST_CHOICES).flatMap((index) =>
    under(holds(picked, index), `:is([class^=by-],code b)>i:nth-child(${index + 1}){display:inline}`),
  ),
  `@counter-style captured{system:cyclic;symbols:${cssString(words.say('onePage.captured'))}}`,
  `@counter-style unplaced{system:cyclic;symbols:${cssString(words.say('onePage.unplaced'))}}`,
  ...SIDES.flatMap((side) => sideWords(words, side)),
];
