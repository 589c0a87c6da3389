/** The move that is picked in the review: its arrows on the board, how good it was, and why. */
import {
  abs,
  add,
  and,
  choose,
  type Expression,
  equals,
  isGreater,
  known,
  not,
  subtract,
  wire,
} from '../../../../circuit/expression.ts';
import { otherSide, type Side } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import { pageLink } from '../../../../page/site.ts';
import { BETTER_MOVE, PLAYED_MOVE, REASON_NUMBERS, REVIEW_REASONS, reason } from '../../puzzles/reason-kinds.ts';
import { BLUE, NUMBERS, RED } from '../../rules.ts';
import { bestMove, chance } from '../form/network.ts';
import { MADE } from '../form/parcels.ts';
import { code, isRed } from '../referee/geometry.ts';
import { from, moveNumbered, mover, step, to, victim } from '../referee/move.ts';
import type { HostedPage, PageSetup, SheetSetup } from '../setup.ts';
import { isReviewing } from '../view/facts.ts';
import { MADE_MOVE, rollShown } from '../view/panel.ts';
import { bySide, chooserRules, conditionRules, oneOf, sideName, spelledMove, spelledNumber } from '../view/wording.ts';
import { cost, grade, isMarked, luck, MARKS } from './account.ts';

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

const fortune = wire(
  'fortune',
  add(isGreater(known(luck), -MARKS[0].least), isGreater(known(luck), MARKS[0].least - 1)),
);

export const ARROWS = html`
  <div class="if-reviewing" aria-hidden="true"><b class="spot arrow from"></b><b class="spot arrow better unless-best"></b></div>`;

export function pickedMove(setup: PageSetup): Html {
  const { words, engine } = setup;
  const { say, parts } = words;
  const made = { roll: oneOf(rollShown, NUMBERS), move: MADE_MOVE.markup(words) };
  const rolled = bySide(isRed, (side) => {
    if (engine === otherSide(side)) return parts('review.yourMove', made);
    return parts('replay.rolledMove', {
      ...made,
      side: side === engine ? say('series.computer') : sideName(words, side),
    });
  });
  const better = { move: BETTER.markup(words), points: COST.markup(words) };
  const remarks = [
    say('review.best'),
    parts('review.slip', better),
    parts('review.doubt', better),
    parts('review.mistake', better),
    parts('review.blunder', better),
  ];
  const percent = parts('percent.whole', { whole: viewersChance(setup).markup(words) });
  const standing =
    engine === null
      ? parts('replay.estimatedChance', { side: sideName(words, RED), chance: percent })
      : parts('review.yourChance', { chance: percent });
  const points = { points: LUCK.markup(words) };
  const rolls = [parts('review.badRoll', points), '', parts('review.goodRoll', points)];
  return html`
    <p class="said" aria-live="polite" aria-atomic="true">
      <b class="tinted">${rolled}</b> <span class="remark">${oneOf(known(grade), remarks)}</span> <small>${standing} ${oneOf(fortune, rolls)}</small>
    </p>`;
}

const reasonShown = wire('reason-shown', subtract(known(reason), 1));
const NUMBERS_SHOWN = new Map(REASON_NUMBERS.map((number) => [number.name, spelledNumber(number.name, known(number))]));

/** The links open a new tab, so the game stays. */
export function pickedReason({ words }: PageSetup, { site, path }: HostedPage): Html {
  const link = (edition: string, theme: string, label: string): Content =>
    site.hasEdition(edition) &&
    html` <a href="${pageLink(site.hosting, path, `${edition}/${theme}`)}" target="_blank">${label}</a>`;
  const reasons = REVIEW_REASONS.map(({ theme, id, slots }) => {
    const numbers = slots.map(({ slot, wire: number }) => [slot, NUMBERS_SHOWN.get(number.name)?.markup(words)]);
    return [
      words.parts(id, Object.fromEntries(numbers)),
      link('einstein/learn', theme, words.say('review.lesson')),
      link('einstein/puzzles', theme, words.say('review.puzzles')),
    ];
  });
  return html`<p class="reason if-explained" data-reason>${oneOf(reasonShown, reasons)}</p>`;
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
  ...chooserRules([known(grade), fortune, reasonShown]),
  ...chooserRules(
    [BETTER, COST, LUCK, viewersChance(setup), ...NUMBERS_SHOWN.values()].flatMap(({ choosers }) => choosers),
  ),
];
