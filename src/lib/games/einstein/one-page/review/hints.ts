/** The move that the opponent would make in the player's place. */
import { input } from '../../../../circuit/expression.ts';
import { cssString } from '../../../../markup/css.ts';
import { type Rules, when } from '../../../../markup/style-rules.ts';
import type { Words } from '../../../../text/words.ts';
import { MOVE_OPTIONS } from '../referee/turn.ts';
import { REFEREE } from '../setup.ts';
import { hints, TOP_LEVEL } from '../view/settings.ts';
import { namingControl } from '../view/targets.ts';
import { says } from '../view/wording.ts';
import { advice } from './circuit.ts';

const isHinted = input('is-hinted');

export function hintRules(words: Words): Rules {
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
