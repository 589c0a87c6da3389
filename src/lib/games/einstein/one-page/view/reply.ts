/** The computer's reply: on its own turn, its choice is the only move on offer. */
import { add, and, divide, equals, floor, input, mod, multiply, wire } from '../../../../circuit/expression.ts';
import { compute, counterStyle, type Rules, when } from '../../../../markup/style-rules.ts';
import { DIRECTIONS } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { ENDINGS, ending, mover, step } from '../referee/move.ts';
import { isToMove, MOVE_OPTIONS } from '../referee/turn.ts';
import { advice } from '../review/circuit.ts';
import { REFEREE, type SheetSetup } from '../setup.ts';
import { realDie } from './settings.ts';
import { namingControl } from './targets.ts';
import { namingMove, OWN_NAME, reading, says } from './wording.ts';

export function replyRules({ engine, words }: SheetSetup): Rules {
  if (engine === null) return [];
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
