/** Puts the parts together, as one page and its generated style sheet. */
import { wire } from '../../../circuit/expression.ts';
import { abs, add, divide, floor, mod } from '../../../circuit/operators.ts';
import { SIDES, sideColour } from '../../../core/types.ts';
import { type Content, classes, type Html, html } from '../../../markup/html.ts';
import { assign, compute, holds, printSheet, type Rules, under } from '../../../markup/style-rules.ts';
import { MOST_PLIES } from './encoding.ts';
import { clockRules, timers } from './form/clocks.ts';
import { diceRules } from './form/dice.ts';
import { moveRules } from './form/moves.ts';
import { networkLink, networkRules } from './form/network.ts';
import { heldMove, notingRules, unpackingMove, unpackingTurn } from './form/parcels.ts';
import { layoutForms, placing, placingRules, rollAnchors } from './form/placing.ts';
import { plies, plyRules } from './form/plies.ts';
import { lastMove, passCount } from './form/state.ts';
import { CHALLENGE_PATH, editionOf } from './paths.ts';
import { chanceBar, hintRules } from './review/hints.ts';
import { ARROWS, pickedRules } from './review/picked-move.ts';
import { backToFirstGame, review, reviewButtons, reviewRules, showingPicked } from './review/review.ts';
import { form, mayRetry, ONE_FORM, type PageSetup, type SheetSetup, takesAnyStart } from './setup.ts';
import { backToEditor, withEditor } from './sharing/editor.ts';
import { editorRules } from './sharing/fields.ts';
import { invitation, keepButton, shareControls, sharePanel, shareRules } from './sharing/share-panel.ts';
import { boardCells, boardRules, pieces } from './view/board.ts';
import { FACTS, isReviewing } from './view/facts.ts';
import { counterRules } from './view/generated-text.ts';
import { NUDGE, nudgeRules } from './view/nudge.ts';
import { moveList, news, panelRules, players, wonBy } from './view/panel.ts';
import {
  freshPageLink,
  hints,
  type Restart,
  restartControl,
  settingAnchors,
  settingRules,
  switchBoxes,
  switchLinks,
} from './view/settings.ts';
import { conditionRules, optionRules } from './view/wording.ts';

export interface Surroundings {
  readonly heading: Content;
  /** Choices that load another page, which are offered until the game begins. */
  readonly preamble?: Content;
  readonly restart: Restart;
  /** Small print under the controls. */
  readonly footnote?: Content;
  /** What to play instead, in a browser that cannot run the referee. */
  readonly fallback: Content;
}

/** Where Roll was, an ending offers only what keeps the game. The ways that leave it lie further off. */
function ending(setup: PageSetup): Content {
  const { words, page } = setup;
  const challenge =
    page?.site.hasEdition(editionOf(null)) &&
    !setup.isChallenge &&
    freshPageLink(setup, page, CHALLENGE_PATH, words.say('share.challenge'), hints);
  const ways = SIDES.map((winner) => html`<div class="actions ${wonBy(winner)}">${setup.afterWin(winner)}</div>`);
  if (!page) return html`<div class="first-ways">${ways}</div>`;
  return html`
    <div class="first-ways if-over"><div class="actions winners tinted">${reviewButtons(words)}${keepButton(words)}</div></div>
    <div class="ways-on if-over">${ways}<p>${challenge}</p></div>`;
}

/** The one board and panel, inside the last turn. */
function view(setup: PageSetup, { restart, footnote }: Surroundings): Html {
  const { words, page } = setup;
  return html`
    <div class="view switched" id="t${setup.plies + 1}">
      ${NUDGE}
      <div class="facts">
        ${timers(setup)}
        <div class="scene">
          ${boardCells(words, true)}${players(setup)}${pieces()}${page && ARROWS}${setup.hasHints && chanceBar()}
          ${news(setup)}${ending(setup)}
          <div class="commands unless-reviewing">
            ${shareControls(setup)}${takesAnyStart(setup) && backToEditor(words)}${mayRetry(setup) && backToFirstGame(words)}
            ${restartControl(words, restart)}
          </div>
          ${footnote && html`<p class="footnote unless-reviewing">${footnote}</p>`}
          ${moveList(setup)}${page && review(setup, page)}
        </div>
        <div class="stowed">${sharePanel(setup)}</div>
      </div>
    </div>`;
}

/** The whole game. It is `hidden` until the style sheet has proved that the browser can referee it. */
export function gameScreen(setup: PageSetup, surroundings: Surroundings): Html {
  const { heading, preamble, fallback } = surroundings;
  const { page } = setup;
  const table = placing(setup, invitation(setup), plies(setup, view(setup, surroundings)));
  const desk = html`
    <div${classes('desk', setup.isFlipped && 'starts-flipped')}>
      ${!setup.isMatch && switchBoxes(setup)}
      ${page ? html`<div class="table">${table}</div>` : form(ONE_FORM, html` class="table"`, table)}
      ${page && html`<div class="options switched">${preamble && html`<div class="preamble">${preamble}</div>`}${switchLinks(setup)}</div>`}
    </div>`;
  const forms = page ? [ONE_FORM, ...layoutForms(setup)] : [];
  const kinds = classes(
    setup.isEmbedded && 'embedded',
    setup.isTimed && 'timed',
    setup.isMatch && 'match',
    setup.isChallenge && 'challenge',
    setup.engine !== null && `against-${sideColour(setup.engine)}`,
    `level-${setup.level}`,
  );
  return html`
    <main${kinds}>
      <h1>${heading}</h1>
      <div class="unsupported"><p>${setup.words.say('onePage.unsupported')}</p>${fallback}</div>
      ${page ? settingAnchors(setup) : rollAnchors()}
      ${page && networkLink(page)}
      <div class="game" hidden>
        ${forms.map((id) => form(id))}${boardCells(setup.words, false)}${page && takesAnyStart(setup) ? withEditor(setup, page, [desk, NUDGE]) : desk}
      </div>
      <i class="loaded" hidden></i>
    </main>`;
}

/**
 * The game stays hidden behind a notice unless the browser gets a sum right that takes every feature the referee
 * needs. It comes to 6 only if the half is rounded up, which shows that properties can be registered. It also waits
 * for the element after it, so that a page which arrives in pieces is worked out once.
 */
function featureTest(): Rules {
  const half = wire('half', divide(1, 2));
  const probe = wire('probe', add(half, half, mod(abs(-7), 5), floor(divide(5, 2))));
  const passed = under(holds(probe, 6), '.game:has(+.loaded){display:block}.unsupported{display:none}');
  return [...compute('main', [probe]), `@supports (container-type:size){${passed.join('')}}`];
}

/** Registered, these are worked out once. Otherwise every element that reads one would parse its whole formula. */
const LENGTHS = [
  ...['board', 'panel-x', 'panel-width', 'button-x', 'seat-width', 'seat-dx', 'small-print'],
  ...['tray-y', 'status-y', 'recap-y', 'action-y', 'x', 'y', 'size', 'left', 'top'],
].map((name) => `--layout-${name}`);

const lengthRules = (): Rules =>
  ['--sp-cell', ...LENGTHS].map((name) => `@property ${name}{syntax:"<length>";inherits:true;initial-value:0px}`);

/** The scene holds the last move, or recalls an earlier turn. */
const sceneRules = ({ isEmbedded }: SheetSetup, plyCount: number): Rules => [
  ...compute('.facts', FACTS),
  assign('.scene', [heldMove, lastMove]),
  ...under(holds(isReviewing), unpackingTurn('.scene')),
  ...notingRules(plyCount, isEmbedded ? () => [] : showingPicked),
  ...unpackingMove('.scene,.noted'),
  ...conditionRules([passCount]),
];

/** The rules of the game, and its words, as CSS. It follows a written sheet from `sheets/`. */
export function generatedSheet(setup: SheetSetup, plyCount = MOST_PLIES): string {
  const { words, isEmbedded, hasHints, engine } = setup;
  return printSheet([
    ...featureTest(),
    ...lengthRules(),
    ...optionRules(),
    ...counterRules(setup),
    ...settingRules(),
    ...placingRules(setup),
    ...diceRules(setup),
    ...moveRules(setup),
    ...plyRules(setup),
    ...clockRules(setup),
    ...sceneRules(setup, plyCount),
    ...nudgeRules(),
    ...boardRules(setup),
    ...panelRules(setup),
    ...shareRules(setup),
    ...(hasHints ? hintRules(words) : []),
    ...(takesAnyStart(setup) ? editorRules() : []),
    ...(isEmbedded ? [] : [...reviewRules(setup), ...pickedRules(setup)]),
    // A single file carries a network of its own, if it needs one.
    ...(isEmbedded && engine !== null ? networkRules() : []),
  ]);
}
