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
import { compute, type Rules, register, when } from '../../../../circuit/style-rules.ts';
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
import { namingMove, OWN_NAME, says } from './wording.ts';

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
  const buttonSays = (caption: string, name: 'play.move' | 'onePage.playAndRoll') =>
    says('.moves.plan::after', caption, '--caption') +
    namingControl(words, '.button[data-move]', (move) => words.parts(name, { move }));
  return [
    ...compute('.opponent>.turn>.stage>.referee', offers),
    ...compute('.plan', [wire(mover.name, floor(divide(place, DIRECTIONS.length))), wire(step.name, add(...steps))]),
    namingMove(words, (move) => says('.allowed.plan::before', words.parts('play.plays', { side: OWN_NAME, move }))),
    buttonSays(words.say('onePage.play'), 'play.move'),
    when(ending, ENDINGS.none, when(realDie, 0, buttonSays(words.say('play.roll'), 'onePage.playAndRoll'))),
  ];
}

function hintRules(words: Words): Rules {
  const legend = words.say('onePage.hint', { level: words.say(`onePage.level.${TOP_LEVEL}`) });
  return [
    ...MOVE_OPTIONS.map(({ name }, index) =>
      when(advice, index + 1, `.target[data-move="${name}"]{--${isHinted.name}:1}`, REFEREE),
    ),
    when(
      isHinted,
      1,
      namingControl(words, '.target[data-move]', (move) => words.parts('onePage.hinted', { move })),
    ),
    when(hints, 1, says('.allowed:not(.plan)>.tip::before', legend)),
  ];
}

export const thinkingRules = ({ engine, words }: Machine): Rules =>
  engine === null ? [] : [...replyRules(words), ...hintRules(words), ...circuitRules()];
