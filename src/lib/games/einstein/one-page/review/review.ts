/** The review of a finished game: its markup, and the rules that fill it in from `account.ts`. */

import { and, equals, input, sign, type Wire, wire } from '../../../../circuit/expression.ts';
import { range } from '../../../../core/lists.ts';
import { SIDES, type Side } from '../../../../core/types.ts';
import { type Html, html } from '../../../../markup/html.ts';
import {
  assign,
  compute,
  computeIf,
  copies,
  counterStyle,
  type Rules,
  register,
  when,
} from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import type { Words } from '../../../../text/words.ts';
import { BLUE, RED } from '../../rules.ts';
import { MOST_PLIES } from '../hosted.ts';
import { victim } from '../referee/move.ts';
import { roll } from '../referee/turn.ts';
import { type AddOn, GAME_FORM, type PageSetup, sideAt } from '../setup.ts';
import { stones } from '../view/drawing.ts';
import { bestMove, chance, isThinking, moveNumbered, networkLink, networkRules } from '../view/network.ts';
import { SMALL_DIE } from '../view/panel.ts';
import { isReached } from '../view/plies.ts';
import { formOf } from '../view/undo.ts';
import { namingMove, OWN_NAME, reading, type Sentence, says, sideName } from '../view/wording.ts';
import {
  CARRIED,
  CAUSES,
  cause,
  cost,
  decisivePly,
  grade,
  isLoserRed,
  luck,
  MARKS,
  moveCount,
  NUMBERING,
  playedMove,
  plyNumber,
  sidesTotal,
} from './account.ts';
import { chanceBar, forRed, hintRules, redsChance } from './hints.ts';
import { handingDown, PACKED, unpackingRules } from './parcels.ts';

/** An empty popover. Any button can open it, and from before the table it reaches every turn without `:has()`. */
const SWITCH = 'review';

const reviewSwitch = (): Html => html`<div id="${SWITCH}" popover="manual"></div>`;

const reviewButton = ({ say }: Words): Html =>
  html`<button type="button" class="button" popovertarget="${SWITCH}" data-review>${say('review.open')}</button>`;

const mayRetry = (setup: PageSetup, ply: number): boolean => !setup.isMatch && sideAt(setup, ply) !== setup.engine;

/** For a turn that Try again has reached, and that still holds a move of the earlier game: see `retry.css`. */
const resumeButton = ({ say }: Words): Html =>
  html`<button type="reset" class="button resume" data-roll>${say('review.sameRoll')}</button>`;

/** The move that led to turn `ply`: its radio button, its line in the list, its column of the graph, and its buttons. */
function judgedMove(setup: PageSetup, ply: number): Html {
  const id = `p${ply}`;
  // If the first turn was passed, every move comes one turn later than its number.
  const numbers = [ply, ply - 1].map((number) => number > 0 && html`<b data-ply="${number}"></b>`);
  const words = html`<b aria-hidden="true"></b><span class="spoken"></span>`;
  const retry =
    mayRetry(setup, ply - 1) &&
    html`<button type="reset" class="button" form="${formOf(setup, ply - 1)}">${setup.words.say('review.tryAgain')}</button>`;
  return html`
    <input type="radio" class="ply-choice" name="ply" form="${GAME_FORM}" id="${id}">
    <div class="judged ${sideClass(sideAt(setup, ply - 1))}">
      <label for="${id}">
        <span class="spoken">${setup.words.say('review.byMove')}</span>${numbers}<span class="made">${SMALL_DIE}${words}</span><span class="better">${words}</span>
        <span class="strip"><i></i></span><span class="stepper" aria-hidden="true"></span>
      </label>
      ${retry}
    </div>`;
}

/** The board before the move that is picked, and what there is to say about that move. */
const pickedMove = (words: Words, mover: Side): Html => html`
  <div class="${sideClass(mover)}">
    <div class="before-move">${stones(mover)}<i class="spot arrow from made"></i><i class="spot arrow from better"></i></div>
    <p class="said" aria-live="polite">
      <span class="made"><span></span></span> <span class="better"><span></span></span>
      <span class="unpicked">${words.say('review.pick')}</span>
    </p>
  </div>`;

const COLUMNS = [
  { total: 'mistakes', head: 'replay.account.mistakes' },
  { total: 'lost', head: 'replay.account.lost' },
  { total: 'gained', head: 'replay.account.luck' },
] as const;

function accountTable(words: Words): Html {
  const heads = ['replay.account.side' as const, ...COLUMNS.map(({ head }) => head)];
  const rows = SIDES.map(
    (side) => html`
      <tr class="${sideClass(side)}">
        <th scope="row">${sideName(words, side)}</th>${COLUMNS.map(({ total }) => html`<td class="${total}"></td>`)}
      </tr>`,
  );
  return html`
    <table>
      <thead><tr>${heads.map((head) => html`<th scope="col">${words.say(head)}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
}

function reviewPanel(setup: PageSetup): Html {
  const { words, plies } = setup;
  const { say } = words;
  const command = html`<code>stillplay replay --analyse</code>`;
  return html`
    <section class="review" aria-label="${say('review.open')}" aria-live="off">
      <p class="conclusion" aria-live="polite"><span></span></p>
      <button type="button" class="close" popovertarget="${SWITCH}" aria-label="${say('review.close')}"></button>
      <p class="graph" aria-hidden="true">${SIDES.map((side) => html`<b class="${sideClass(side)}">${sideName(words, side)}</b>`)}</p>
      <p class="key" aria-hidden="true">${say('review.graph')}<span>${say('review.byRoll')}</span><span>${say('review.byMove')}</span></p>
      <div class="judged-moves" role="radiogroup" aria-label="${say('replay.moves')}">
        ${range(plies).map((index) => judgedMove(setup, index + 1))}
        <div class="on-show">${SIDES.map((side) => pickedMove(words, side))}</div>
      </div>
      ${accountTable(words)}
      <p class="small-print">${say('replay.account.unit')} ${words.parts('review.estimates', { command })}</p>
    </section>`;
}

/** Set in `review.css`, while the switch is open. */
const isReviewing = input('is-reviewing');

/** Nothing here is worked out while the review is closed. */
function judgingRules(plies: number): Rules {
  const next = CARRIED.map(([{ name }, formula]) => wire(`next-${name}`, formula));
  const carried = CARRIED.map(([total]) => total);
  const ifOpen = (rule: string) => when(isReviewing, 1, rule);
  const ifJudged = (rule: string) => ifOpen(when(isThinking, 1, rule));
  return [
    ...computeIf(ifJudged, '.ply', NUMBERING),
    ...computeIf(ifJudged, '.ply', [...next, ...PACKED]),
    ifOpen(when(isReached, 1, assign('.turn', ...copies(carried, next))) + handingDown(plies)),
  ];
}

const isDecisive = wire('is-decisive', and(sign(plyNumber), equals(plyNumber, input(decisivePly.name))));
const isLast = wire('is-last', equals(plyNumber, moveCount));
const redChance = wire('red-chance', forRed(chance));

const moveRules = (): Rules => [
  ...compute('.judged,.on-show', [grade, luck, isDecisive, isLast, redChance]),
  ...compute('.made', moveNumbered(playedMove)),
  ...compute('.better', moveNumbered(bestMove)),
  ...compute('.made,.better', [victim]),
];

/** A counter has no plus sign, so a second one supplies it. */
function signed(points: Wire, selector: string): [Sentence, Rules] {
  const direction = wire(`${points.name}-sign`, sign(input(points.name)));
  return [[reading(direction, 'plus'), reading(points, 'minus')], compute(selector, [direction])];
}

function moveWording(words: Words): Rules {
  const [points, signRules] = signed(luck, '.judged,.on-show');
  const odds = [' ', redsChance(words, redChance), ' ', words.parts('replay.luck', { side: OWN_NAME, points })];
  const remark = (sentence: Sentence) => says('.better>span::before', sentence, '--layout-told');
  return [
    ...signRules,
    counterStyle('marks', ['', '', '?', '??']),
    says('.judged [data-ply]::after', [reading(grade, 'marks'), ' −', reading(cost)], '--layout-mark'),
    says('.better>span::after', odds, '--layout-told'),
    namingMove(words, (move) =>
      [
        says(':is(.made,.better)>b::after', move),
        says(
          '.made>span::before',
          words.parts('replay.rolledMove', { side: OWN_NAME, roll: reading(roll), move }),
          '--layout-told',
        ),
        remark(words.parts('replay.mistake', { points: reading(cost), move })),
        when(grade, MARKS.slip, remark(words.parts('review.slip', { move })), 'judged'),
      ].join(''),
    ),
    when(grade, MARKS.best, remark(words.say('review.best')), 'judged'),
  ];
}

function accountWording(words: Words): Rules {
  const slots = { side: reading(isLoserRed, 'loser'), number: reading(decisivePly) };
  const conclusions = [
    [CAUSES.time, 'onePage.outOfTime'],
    [CAUSES.start, 'review.lostFromStart'],
    [CAUSES.luck, 'review.lostByLuck'],
    [CAUSES.play, 'review.lostByPlay'],
  ] as const;
  const total = input('total');
  const [gain, signRules] = signed(total, '.gained');
  return [
    ...compute('.review', [decisivePly]),
    counterStyle('loser', [sideName(words, BLUE), sideName(words, RED)]),
    ...conclusions.map(([value, id]) =>
      when(cause, value, says('.conclusion>span::after', words.parts(id, slots), '--layout-told'), 'review'),
    ),
    ...COLUMNS.flatMap((column) => compute(`.${column.total}`, [sidesTotal(column.total)])),
    ...signRules,
    says('.review td::after', reading(total)),
    says('.review .gained::after', gain),
  ];
}

const reviewRules = (words: Words, plies: number): Rules => [
  ...register([isReviewing]),
  ...judgingRules(plies),
  ...unpackingRules(plies),
  ...moveRules(),
  ...moveWording(words),
  ...accountWording(words),
];

/** Hints and the review. An embed has no room for a review, and carries a network of its own if it needs one. */
export const REVIEW: AddOn = {
  markup: (setup, page) => ({
    inView: () => setup.hasHints && chanceBar(),
    ...(page && {
      beforeTable: reviewSwitch(),
      beforeMoves: !setup.isMatch && resumeButton(setup.words),
      ending: () => reviewButton(setup.words),
      innermost: reviewPanel(setup),
      end: networkLink(page),
    }),
  }),
  rules(setup) {
    const hints = setup.hasHints ? hintRules(setup.words) : [];
    if (!setup.isEmbedded) return [...hints, ...reviewRules(setup.words, MOST_PLIES + 1)];
    return setup.hasHints || setup.engine !== null ? [...hints, ...networkRules()] : [];
  },
};
