/** Hints: each legal move's chance, a star for the best, and a bar that shows who stands better. */
import { wire } from '../../../../circuit/expression.ts';
import { and, choose, equals, not, sign, subtract } from '../../../../circuit/operators.ts';
import { type Html, html } from '../../../../markup/html.ts';
import { compute, counterStyle, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import type { Words } from '../../../../text/words.ts';
import { RED } from '../../rules.ts';
import { advice, bestChance, bestMove, chance, isJudged, outlook, thisMove } from '../form/network.ts';
import { isRed } from '../referee/geometry.ts';
import { isOver, isReviewing } from '../view/facts.ts';
import { namingControl, reading, type Sentence, says } from '../view/generated-text.ts';
import { hints } from '../view/settings.ts';
import { sideName } from '../view/wording.ts';

const isStarred = wire('is-starred', equals(bestMove, thisMove));

/** For the side to move: what its best move gives once it has rolled, and until then the mean of that. */
const hasRolled = sign(advice);
const standing = choose(isReviewing, bestChance, and(not(isOver), choose(hasRolled, bestChance, outlook)));
const share = wire('share', standing);
const redShare = wire('red-share', choose(isRed, share, subtract(100, share)));

export const chanceBar = (): Html => html`<p class="bar if-started"><span class="spoken"></span></p>`;

export function hintRules(words: Words): Rules {
  const percent = (whole: typeof chance): Sentence => words.parts('percent.whole', { whole: reading(whole) });
  const name = namingControl(words, (move) => [
    words.parts('review.hinted', { move, chance: percent(chance) }),
    reading(isStarred, 'starred'),
  ]);
  const redsChance = words.parts('replay.estimatedChance', { side: sideName(words, RED), chance: percent(redShare) });
  return [
    counterStyle('starred', ['', words.say('list.separator') + words.say('hint.best')]),
    ...under(holds(hints), compute('.bar', [redShare]), says('.bar>span::after', redsChance)),
    ...under(
      `turn ${holds(hints)} and ${holds(isJudged)}`,
      compute('[data-move]', [isStarred]),
      name,
      says('[data-move]>input::before', percent(chance), '--layout-percent'),
    ),
  ];
}
