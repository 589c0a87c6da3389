/** The opponent's circuit on the page. On its own turn, its choice is the only move on offer. On yours it is the hint. */
import {
  add,
  and,
  computedWires,
  divide,
  equals,
  floor,
  input,
  mod,
  multiply,
  wire,
} from '../../../../circuit/expression.ts';
import { printDeclarations, printRegistration } from '../../../../circuit/print.ts';
import { cssString } from '../../../../markup/css.ts';
import { compute, counterStyle, type Rules, register, when } from '../../../../markup/style-rules.ts';
import type { Words } from '../../../../text/words.ts';
import { DIRECTIONS } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { opponentChoice } from '../opponent/index.ts';
import { ENDINGS, ending, mover, step } from '../referee/move.ts';
import { mine, theirs } from '../referee/position.ts';
import { isToMove, MOVE_OPTIONS, roll } from '../referee/turn.ts';
import { type Machine, REFEREE } from '../table.ts';
import { hints, level, realDie, TOP_LEVEL } from './settings.ts';
import { namingControl } from './targets.ts';
import { namingMove, OWN_NAME, reading, says } from './wording.ts';

/** Set in `thinking.css`. The circuit is far too costly to run for any turn but the one on show. */
const isThinking = input('is-thinking');

/** The chosen move's place in `MOVE_OPTIONS`, counted from 1. It is 0 while nobody thinks. */
const advice = input('advice');

const isHinted = input('is-hinted');

function circuitRules(): Rules {
  const choice = opponentChoice({ own: mine, other: theirs, roll, level });
  const thoughts = printDeclarations(computedWires([wire(advice.name, add(choice, 1))]));
  return [
    ...register([advice]),
    ...computedWires([choice]).map((thought) => printRegistration(thought)),
    // The width says that the die has come to rest: see `dice.css`.
    when(isThinking, 1, `@container (max-width:65px){.referee{${thoughts}}}`),
  ];
}

function replyRules(words: Words): Rules {
  const offers = MOVE_OPTIONS.map(({ isLegal }, index) =>
    wire(isLegal.name, and(input(isToMove.name), equals(advice, index + 1))),
  );
  const place = add(advice, DIRECTIONS.length - 1);
  const steps = DIRECTIONS.map((way, index) => multiply(STEPS[way], equals(mod(place, DIRECTIONS.length), index)));
  const captions = Object.values(ENDINGS).map((end) => words.say(end === ENDINGS.none ? 'play.roll' : 'onePage.play'));
  const buttonName = (id: 'play.move' | 'onePage.playAndRoll') =>
    namingControl(words, '.button[data-move]', (move) => words.parts(id, { move }));
  return [
    ...compute('.opponent>.turn>.stage>.referee', offers),
    ...compute('.plan', [wire(mover.name, floor(divide(place, DIRECTIONS.length))), wire(step.name, add(...steps))]),
    namingMove(words, (move) => says('.plan>.allowed::before', words.parts('play.plays', { side: OWN_NAME, move }))),
    counterStyle('captions', captions),
    says('.moves.plan::after', reading(ending, 'captions'), '--caption'),
    buttonName('play.move'),
    when(ending, ENDINGS.none, when(realDie, 0, buttonName('onePage.playAndRoll'), REFEREE)),
  ];
}

function hintRules(words: Words): Rules {
  const legend = words.say('onePage.hint', { level: words.say(`onePage.level.${TOP_LEVEL}`) });
  const [start = '', , end = ''] = words.parts('onePage.hinted', { move: '' });
  const marks = `--${isHinted.name}:1;--hint-start:${cssString(start)};--hint-end:${cssString(end)}`;
  return [
    ...MOVE_OPTIONS.map(({ name }, index) =>
      when(advice, index + 1, `.target[data-move="${name}"]{${marks}}`, REFEREE),
    ),
    namingControl(words, '.target[data-move]', (move) => [
      { css: 'var(--hint-start,"")' },
      move,
      { css: 'var(--hint-end,"")' },
    ]),
    when(hints, 1, says('.playing:not(.plan) .tip::before', legend), REFEREE),
  ];
}

export const thinkingRules = ({ engine, words }: Machine): Rules =>
  engine === null ? [] : [...replyRules(words), ...hintRules(words), ...circuitRules()];
