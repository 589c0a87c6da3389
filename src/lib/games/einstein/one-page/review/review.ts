/** The review of a finished game: its verdict, graph and list of moves, and the rules that fill them in. */
import { input, known, wire } from '../../../../circuit/expression.ts';
import { add, and, choose, equals, isGreater, not, or, sign, subtract } from '../../../../circuit/operators.ts';
import { range } from '../../../../core/lists.ts';
import { otherSide, SIDES, type Side } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, counterStyle, holds, placeRules, type Rules, under } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import type { Words } from '../../../../text/words.ts';
import { MOST_PLIES } from '../encoding.ts';
import { bestMove } from '../form/network.ts';
import { MADE, noted, plyNumber, recalling, unpackingTurn } from '../form/parcels.ts';
import { isFromOpening } from '../form/placing.ts';
import { retryGroup } from '../form/plies.ts';
import { isOneForm, isOpponentsTurn, isRetrying, passCount, turnCount } from '../form/state.ts';
import { isRed } from '../referee/geometry.ts';
import { ENDINGS, moveNumbered, mover, to } from '../referee/turn.ts';
import { type HostedPage, mayRetry, ONE_FORM, type PageSetup, type SheetSetup, sideAt } from '../setup.ts';
import { isRedTurn, isReviewing, isReviewOpen, result } from '../view/facts.ts';
import { namingMove, OWN_NAME, reading, says, squareAt } from '../view/generated-text.ts';
import { SMALL_DIE } from '../view/panel.ts';
import { bySide, chooserRules, conditionRules, oneOf, playerName, sideName, spelledNumber } from '../view/wording.ts';
import { CAUSES, cause, cost, grade, isMarked, luck, MARKS, namedPly, totalOf, worstPly } from './account.ts';
import { isViewer, pickedMove, viewerOf } from './picked-move.ts';

/**
 * The review is a popover, so that Escape closes it. No press can both start another try and close it, so that try has
 * a second popover around the first, which is still shut when its game ends.
 */
const SHEETS = [
  { id: 'review', condition: 'unless-retrying', open: '>*>*>#retried>#review:popover-open' },
  { id: 'retried', condition: 'if-retrying', open: '>*>*>#retried:popover-open' },
] as const;

export const reviewButtons = ({ say }: Words): Content =>
  SHEETS.map(
    ({ id, condition }) =>
      html`<button type="button" class="if-reviewable ${condition}" popovertarget="${id}" data-review>${say('review.open')}</button>`,
  );

/** Clears the other try, and the pick with it. */
export const backToFirstGame = ({ say }: Words): Html =>
  html`<button type="reset" class="if-retrying" form="${ONE_FORM}">${say('review.firstGame')}</button>`;

/** A turn's move in the list. Parts of it are lifted out: its strip of the graph, and its share of the buttons. */
function judgedMove(setup: PageSetup, turn: number): Html {
  const side = sideAt(setup, turn);
  // If the first turn was passed, every move comes one turn later than its number.
  const numbers = [turn + 1, turn].map((number) => number > 0 && html`<b data-ply="${number}">${number}</b>`);
  const retry = mayRetry(setup) && side !== setup.engine && html`<input${retryGroup(turn)} aria-labelledby="try">`;
  return html`
    <div ${noted(setup, turn)}>
      <label><input type="radio" name="p" form="${ONE_FORM}">${numbers}${SMALL_DIE}<i></i><u><b></b></u></label>
      ${retry}
    </div>`;
}

const isOutOfTime = equals(result, ENDINGS.time);
const verdict = wire('verdict-shown', choose(isOutOfTime, CAUSES.length, known(cause)));

/** The number of the move that the verdict on show names, or 0. */
const named = wire('named', and(known(isFromOpening), not(isOutOfTime), namedPly));
const NAMED = spelledNumber('named', known(named));

/** Against the computer it says "you". */
function verdictOn({ words, engine }: PageSetup, loser: Side): Content {
  const { say, parts } = words;
  const number = NAMED.markup(words);
  const side = loser === engine ? say('review.computer') : sideName(words, loser);
  const isYou = engine === otherSide(loser);
  const sentences = {
    none: say('review.noCause'),
    both: say('review.bothCauses'),
    luck: isYou ? say('review.youLostToDie') : say('review.lostToDie', { side }),
    luckAt: isYou ? parts('review.youLostByLuck', { number }) : parts('review.lostByLuck', { side, number }),
    play: isYou ? say('review.youLostToMoves') : say('review.lostToMoves', { side }),
    playAt: isYou ? parts('review.youLostByPlay', { number }) : parts('review.lostByPlay', { side, number }),
  };
  return oneOf(verdict, [...CAUSES.map((name) => sentences[name]), say('onePage.outOfTime', { side })]);
}

const COLUMNS = ['doubts', 'mistakes', 'lucky', 'unlucky'] as const;

function accountTable(setup: PageSetup): Html {
  const { say } = setup.words;
  const rows = SIDES.map(
    (side) => html`
      <tr class="${sideClass(side)}">
        <th scope="row">${playerName(setup, side)}</th>${COLUMNS.map((total) => html`<td class="${total}"></td>`)}
      </tr>`,
  );
  const heads = [say('replay.account.side'), ...COLUMNS.map((total) => say(`review.account.${total}`))];
  return html`<table><thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
}

export function review(setup: PageSetup, page: HostedPage): Html {
  const { words } = setup;
  const { say } = words;
  const ends: Side[] = [viewerOf(setup), otherSide(viewerOf(setup))];
  const closers = SHEETS.map(
    ({ id, condition }) =>
      html`<button type="button" class="close card ${condition}" popovertarget="${id}" aria-label="${say('review.close')}"></button>`,
  );
  const panel = html`
    <section class="review if-reviewing" aria-label="${say('review.open')}">
      <p class="conclusion if-from-opening" data-cause>${bySide(isRedTurn, (loser) => verdictOn(setup, loser))}</p>
      <p class="conclusion unless-from-opening">${say('review.noOpening')}</p>
      ${closers}
      <p class="graph" aria-hidden="true">${ends.map((side) => html`<b class="${sideClass(side)}">${playerName(setup, side)}</b>`)}</p>
      <p class="key" aria-hidden="true">${say('review.graph')}<span>${say('review.byMove')}</span><span>${say('review.byRoll')}</span></p>
      <div class="steps" aria-hidden="true">
        <b class="card step">‹</b><b class="card step">›</b><b class="card if-any-marked">${say('review.nextMistake')}</b>
        ${mayRetry(setup) && html`<b class="card tinted if-retriable" id="try">${say('review.tryAgain')}</b>`}
      </div>
      ${pickedMove(setup, page)}
      <div class="judged-moves" role="radiogroup" aria-label="${say('replay.moves')}">
        ${range(setup.plies).map((turn) => judgedMove(setup, turn))}
      </div>
      ${accountTable(setup)}
      <p class="small-print">${say('review.small')} <span>${say('review.print')}</span></p>
    </section>`;
  return SHEETS.reduce(
    (inner, { id }) => html`<div class="sheet sp-guard" id="${id}" popover>${inner}</div>`,
    html`<div class="stowed">${panel}</div>`,
  );
}

/** Set in `score-sheet.css`. */
const isPrinting = input('is-printing');

/** The turn after the move whose entry was chosen, or 0. */
const [checkedTens, checkedUnits] = [input('checked-tens'), input('checked-units')];

/** The number of the move on show, and the turn after it. */
const [pickedPly, pickedTurn] = [input('picked-ply'), input('picked-turn')];

export const showingPicked = (turn: number): Rules => under(holds(pickedTurn, turn), recalling('.scene', turn));

const entryRules = (control: string): Rules =>
  placeRules([checkedTens, checkedUnits], MOST_PLIES, (nth) => {
    const [any, marked] = ['*', `:nth-child(${nth})`].map((entry) => `:has(.judged-moves>${entry}${control})`);
    return `.view:has(${SHEETS.map(({ open }) => open)})${any}${marked}`;
  });

function pickRules(setup: SheetSetup): Rules {
  const isPoppedUp = choose(isRetrying, input('opens-retried'), input('opens-review'));
  const checkedTurn = add(checkedTens, checkedUnits);
  // Undo may have taken back the move that was chosen.
  const isChosen = and(sign(checkedTurn), not(isGreater(checkedTurn, turnCount)));
  // Between two players it is the loser's mistakes that matter, and against the computer yours.
  const isLoser = setup.engine === null ? 1 : isViewer(setup, isRed);
  const opening = choose(sign(named), named, worstPly(isLoser));
  const chosen = choose(isChosen, subtract(checkedTurn, passCount), opening);
  const picked = wire(pickedPly.name, choose(isPrinting, 1, chosen));
  const turn = wire(pickedTurn.name, and(isReviewing, add(picked, passCount)));
  const owners = setup.engine === null ? [0, 1] : [isLoser];
  const anyMarked = wire('is-any-marked', sign(add(...owners.map((owner) => totalOf('lost', owner)))));
  return [
    ...SHEETS.map(({ id, open }) => assign(`.view:has(${open})`, [input(`opens-${id}`), 1])),
    ...compute('.view', [wire(isReviewOpen.name, or(isPrinting, isPoppedUp))]),
    ...entryRules('>label>:checked'),
    // The keyboard's Next mistake is Tab, which goes to each one's Try again.
    ...entryRules('>input:focus-visible'),
    ...under(holds(isReviewOpen), compute('.facts', [cause, turn, anyMarked])),
    ...conditionRules([anyMarked]),
  ];
}

const ROW = '.judged-moves>.noted';

function rowRules(setup: SheetSetup): Rules {
  const { words } = setup;
  const isOwn = not(isOpponentsTurn(setup));
  const isRetriable = wire('is-retriable', and(isOwn, not(isOneForm)));
  const rolled = words.parts('play.rolled', { side: OWN_NAME, roll: reading(MADE.roll) });
  const better = words.parts('move.step', { piece: reading(mover), square: squareAt(to) });
  // 1 for the picked move. Chromium matches no style query for a negative number, which the one before would have.
  const place = wire('place', subtract(add(plyNumber, 1), pickedPly));
  const wires = [
    luck,
    grade,
    wire('is-offered', and(isRetriable, or(isMarked, equals(place, 1)))),
    wire('is-own-mistake', and(isOwn, isMarked)),
    wire('is-named-ply', equals(plyNumber, known(named))),
  ];
  return [
    ...unpackingTurn(ROW),
    ...compute(ROW, [...wires, ...moveNumbered(bestMove), to]),
    ...compute('.scene', [isRetriable]),
    ...conditionRules([isRetriable]),
    counterStyle('marks', ['', '', ...MARKS.map((mark) => mark.sign)]),
    says(`${ROW} .small-die::after`, rolled, '--layout-spoken'),
    ...namingMove(words, MADE, (name) => says('.judged-moves i::before', name(), '--layout-words')),
    ...under(
      `move ${holds(isMarked)}`,
      says('[data-ply]::after', [reading(grade, 'marks'), ' −', reading(cost)], '--layout-words'),
      says('.judged-moves i::after', ['★ ', better], '--layout-words'),
    ),
  ];
}

export const reviewRules = (setup: SheetSetup): Rules => [
  ...pickRules(setup),
  ...rowRules(setup),
  ...COLUMNS.flatMap((total) => compute(`.${total}`, [wire('total', totalOf(total, equals(isRed, isRedTurn)))])),
  says('.review td::after', reading(input('total'))),
  ...conditionRules([isFromOpening]),
  ...chooserRules([isRedTurn, verdict, ...NAMED.choosers]),
];
