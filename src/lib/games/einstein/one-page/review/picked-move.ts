/** The move that is picked in the review: its arrows on the board, how good it was, and why. */
import { type Expression, known, wire } from '../../../../circuit/expression.ts';
import { abs, add, and, choose, equals, isGreater, not, subtract } from '../../../../circuit/operators.ts';
import { range } from '../../../../core/lists.ts';
import { otherSide, type Side } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import { pageLink } from '../../../../page/site.ts';
import { BETTER_MOVE, PLAYED_MOVE, REASON_NUMBERS, REVIEW_REASONS, reason } from '../../puzzles/reason-kinds.ts';
import { BLUE, NUMBERS, RED } from '../../rules.ts';
import { bestMove, chance } from '../form/network.ts';
import { MADE } from '../form/parcels.ts';
import { code, isRed } from '../referee/geometry.ts';
import { from, moveNumbered, mover, step, to, victim } from '../referee/turn.ts';
import type { HostedPage, PageSetup, SheetSetup } from '../setup.ts';
import { isReviewing } from '../view/facts.ts';
import { MADE_MOVE, rollShown } from '../view/panel.ts';
import {
  bySide,
  chooserRules,
  conditionRules,
  oneOf,
  playerName,
  sideName,
  spelledMove,
  spelledNumber,
} from '../view/wording.ts';
import { cost, grade, isLucky, isMarked, isUnlucky, luck } from './account.ts';

/** Whose chance the review shows: yours against the computer, and otherwise Red's. */
export const viewerOf = ({ engine }: SheetSetup): Side => (engine === RED ? BLUE : RED);

/** Whether a side is that one. */
export const isViewer = (setup: SheetSetup, isOfRed: Expression): Expression =>
  viewerOf(setup) === RED ? isOfRed : not(isOfRed);

const BETTER = spelledMove('better', { mover, to: known(to), victim: known(victim) }, isRed);
const COST = spelledNumber('cost', known(cost));
const LUCK = spelledNumber('luck', abs(known(luck)));

const viewersChance = (setup: SheetSetup) =>
  spelledNumber('chance', choose(isViewer(setup, isRed), chance, subtract(100, chance)));

const fortune = wire('fortune', add(not(isUnlucky), isLucky));

/** The best move, one that is about as good, or a marked one; and then which mark. */
const remark = wire('remark', add(isGreater(known(grade), 0), known(isMarked)));
const mark = wire('mark', subtract(known(grade), 2));

export const ARROWS = html`
  <div class="if-reviewing" aria-hidden="true"><b class="spot arrow from"></b><b class="spot arrow better unless-best"></b></div>`;

const reasonShown = wire('reason-shown', subtract(known(reason), 1));
const NUMBERS_SHOWN = new Map(REASON_NUMBERS.map((number) => [number, spelledNumber(number.name, known(number))]));

/** The links open a new tab, so the game stays. */
function reasons({ words }: PageSetup, { site, path }: HostedPage): Content[] {
  const link = (edition: string, theme: string, label: string): Content =>
    site.hasEdition(edition) &&
    html` <a href="${pageLink(site.hosting, path, `${edition}/${theme}`)}" target="_blank">${label}</a>`;
  return REVIEW_REASONS.map(({ theme, id, slots }) => {
    const numbers = slots.map(({ slot, wire: number, most }) => [
      slot,
      most < 10 ? oneOf(number, range(most + 1)) : NUMBERS_SHOWN.get(number)?.markup(words),
    ]);
    return [
      words.parts(id, Object.fromEntries(numbers)),
      link('einstein/learn', theme, words.say('review.lesson')),
      link('einstein/puzzles', theme, words.say('review.puzzles')),
    ];
  });
}

export function pickedMove(setup: PageSetup, page: HostedPage): Html {
  const { words, engine } = setup;
  const { say, parts } = words;
  const roll = oneOf(rollShown, NUMBERS);
  const rolled = bySide(isRed, (side) =>
    engine === otherSide(side)
      ? parts('play.youRolled', { roll })
      : parts('play.rolled', { roll, side: playerName(setup, side) }),
  );
  const move = BETTER.markup(words);
  const marked = [
    oneOf(mark, [say('review.doubt'), say('review.mistake'), say('review.blunder')]),
    ' ',
    parts('review.better', { move, points: COST.markup(words) }),
  ];
  const percent = parts('percent.whole', { whole: viewersChance(setup).markup(words) });
  const standing =
    engine === null
      ? parts('replay.estimatedChance', { side: sideName(words, RED), chance: percent })
      : parts('review.yourChance', { chance: percent });
  const points = { points: LUCK.markup(words) };
  return html`
    <p class="said" aria-live="polite" aria-atomic="true">
      <b class="tinted">${parts('review.made', { rolled, move: MADE_MOVE.markup(words) })}</b>${' '}
      <span class="remark">${oneOf(remark, [say('review.best'), parts('review.slip', { move }), marked])}</span>${' '}
      <span class="if-explained" data-reason>${oneOf(reasonShown, reasons(setup, page))}</span>${' '}
      <small>${oneOf(fortune, [parts('review.badRoll', points), '', parts('review.goodRoll', points)])} ${standing}</small>
    </p>`;
}

const isBest = wire('is-best', equals(grade, 0));
const isExplained = wire('is-explained', and(isMarked, isGreater(known(reason), 0)));

export const pickedRules = (setup: SheetSetup): Rules => [
  ...under(
    holds(isReviewing),
    compute('.scene', [...moveNumbered(bestMove), victim, luck, isBest, isExplained]),
    assign(
      '.scene',
      [PLAYED_MOVE.stone, MADE.mover],
      [PLAYED_MOVE.step, MADE.step],
      [BETTER_MOVE.stone, mover],
      [BETTER_MOVE.step, step],
    ),
    compute('.scene', [reason, ...REASON_NUMBERS]),
  ),
  assign('.arrow.from', [step, MADE.step]),
  assign('.arrow.better', [code, from]),
  ...conditionRules([isBest, isExplained]),
  ...chooserRules([remark, mark, fortune, reasonShown, ...REASON_NUMBERS.map(known)]),
  ...chooserRules(
    [BETTER, COST, LUCK, viewersChance(setup), ...NUMBERS_SHOWN.values()].flatMap(({ choosers }) => choosers),
  ),
];
