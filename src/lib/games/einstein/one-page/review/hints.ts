/** Hints: each legal move's chance, a star for the best, and a bar that shows who stands better. */
import { choose, type Expression, equals, input, subtract, type Wire, wire } from '../../../../circuit/expression.ts';
import { type Html, html } from '../../../../markup/html.ts';
import { computeIf, counterStyle, type Rules, when } from '../../../../markup/style-rules.ts';
import type { Words } from '../../../../text/words.ts';
import { RED } from '../../rules.ts';
import { isRed } from '../referee/geometry.ts';
import { isToMove } from '../referee/turn.ts';
import { REFEREE } from '../setup.ts';
import { bestChance, bestMove, chance, thisMove } from '../view/network.ts';
import { hints } from '../view/settings.ts';
import { namingControl } from '../view/targets.ts';
import { reading, type Sentence, says, sideName } from '../view/wording.ts';

const isStarred = wire('is-starred', equals(bestMove, thisMove));

/** For the side to move: what its best move gives once it has rolled, and until then what the last move left it. */
const outlook = wire('outlook', choose(input(isToMove.name), bestChance, subtract(100, chance)));

/** Red's chance, given that of the nearest `.sp-red` or `.sp-blue`. */
export const forRed = (percent: Wire): Expression => choose(isRed, percent, subtract(100, percent));

const redOutlook = wire('red-outlook', forRed(outlook));

const percentOf = (words: Words, percent: Wire): Sentence => words.parts('percent.whole', { whole: reading(percent) });

export const redsChance = (words: Words, percent: Wire): Sentence =>
  words.parts('replay.estimatedChance', { side: sideName(words, RED), chance: percentOf(words, percent) });

export const chanceBar = (): Html => html`<p class="bar" aria-live="off"><span class="spoken"></span></p>`;

const ifHinted = (rule: string): string => when(hints, 1, rule, REFEREE);

export function hintRules(words: Words): Rules {
  const name = namingControl(words, '[data-move]', (move) => [
    words.parts('review.hinted', { move, chance: percentOf(words, chance) }),
    reading(isStarred, 'starred'),
  ]);
  const sentences = [
    says('.bar>span::after', redsChance(words, redOutlook)),
    says('.played::before', percentOf(words, chance), '--layout-percent'),
    says('.tip::before', words.say('review.legend')),
  ];
  return [
    ...computeIf(ifHinted, '[data-move]', [isStarred]),
    ...computeIf(ifHinted, '.bar', [redOutlook]),
    counterStyle('starred', ['', words.say('list.separator') + words.say('hint.best')]),
    ifHinted(name + sentences.join('')),
  ];
}
