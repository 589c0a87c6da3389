/** Puts the parts in `view/` together, as one page and its generated style sheet. */
import { abs, add, divide, floor, mod, wire } from '../../../circuit/expression.ts';
import { type Content, classes, type Html, html } from '../../../markup/html.ts';
import { compute, printSheet, type Rules, when } from '../../../markup/style-rules.ts';
import { GAME_FORM, type HostedPage, joinSlots, type PageSetup, type SheetSetup } from './setup.ts';
import { clockRules } from './view/clocks.ts';
import { diceRules, rollAnchors } from './view/dice.ts';
import { boardCells, drawingRules } from './view/drawing.ts';
import { replyRules } from './view/network.ts';
import { players, statusRules } from './view/panel.ts';
import { layoutForms, placing, placingRules } from './view/placing.ts';
import { plies, plyRules } from './view/plies.ts';
import { settingRules, switches } from './view/settings.ts';
import { targetRules } from './view/targets.ts';
import { form, undoRules } from './view/undo.ts';
import { wordingRules } from './view/wording.ts';

export interface Surroundings {
  readonly heading: Content;
  /** Choices that load another page, which are offered until the game begins. */
  readonly preamble?: Content;
  /** The control that starts again. */
  readonly restart: Content;
  /** Small print under the controls. */
  readonly footnote?: Content;
  /** What to play instead, in a browser that cannot run the referee. */
  readonly fallback: Content;
  /** None for a single file, which has to fit a frame of fixed height. */
  readonly page?: HostedPage;
}

const emptyForms = (setup: PageSetup): Content => [GAME_FORM, ...layoutForms(setup)].map((id) => form(id, null, null));

/** The whole game. It is `hidden` until the style sheet has proved that the browser can referee it. */
export function gameScreen(setup: PageSetup, surroundings: Surroundings): Html {
  const { heading, preamble, restart, footnote, fallback, page } = surroundings;
  const slots = joinSlots(setup.addOns.map((addOn) => addOn.markup(setup, page)));
  const desk = html`
    <div${classes('desk', 'switched', setup.isFlipped && 'starts-flipped')}>
      ${boardCells(true)}${players(setup)}
      ${!page && rollAnchors()}
      ${slots.beforeTable}
      <div class="table" id="table" aria-live="polite">
        ${placing(setup)}
        ${plies(setup, slots)}
      </div>
      <div class="options">
        ${preamble && html`<div class="preamble">${preamble}</div>`}
        ${switches(setup)}
        <div class="commands">${slots.option}${restart}</div>
        ${footnote && html`<p class="footnote">${footnote}</p>`}
      </div>
    </div>`;
  const kinds = classes(
    setup.isEmbedded && 'embedded',
    setup.isTimed && 'timed',
    setup.engine !== null && 'against-opponent',
    `level-${setup.level}`,
  );
  return html`
    <main${kinds}>
      <h1>${heading}</h1>
      <div class="unsupported"><p>${setup.words.say('onePage.unsupported')}</p>${fallback}</div>
      <div class="game" hidden>${emptyForms(setup)}${boardCells(false)}${slots.around?.(desk) ?? desk}</div>
      ${slots.end}
    </main>`;
}

/**
 * The game stays hidden behind a notice unless the browser gets a sum right that takes every feature the referee
 * needs. It comes to 6 only if the half is rounded up, which shows that properties can be registered.
 */
function featureTest(): Rules {
  const half = wire('half', divide(1, 2));
  const probe = wire('probe', add(half, half, mod(abs(-7), 5), floor(divide(5, 2))));
  return [
    ...compute('main', [probe]),
    `@supports (container-type:size){${when(probe, 6, 'main>.game{display:block}.unsupported{display:none}')}}`,
  ];
}

/** Registered, these are worked out once. Otherwise every element that reads one would parse its whole formula. */
const LENGTHS = [
  ...['board', 'panel-x', 'panel-width', 'button-x', 'seat-width', 'seat-dx', 'small-print'],
  ...['tray-y', 'status-y', 'recap-y', 'action-y', 'x', 'y', 'size', 'left', 'top'],
];

const lengthRules = (): Rules =>
  ['--sp-cell', ...LENGTHS.map((name) => `--layout-${name}`)].map(
    (name) => `@property ${name}{syntax:"<length>";inherits:true;initial-value:0px}`,
  );

const PARTS: readonly ((setup: SheetSetup) => Rules)[] = [
  featureTest,
  lengthRules,
  wordingRules,
  placingRules,
  plyRules,
  diceRules,
  targetRules,
  drawingRules,
  statusRules,
  undoRules,
  settingRules,
  clockRules,
  replyRules,
  (setup) => setup.addOns.flatMap((addOn) => addOn.rules(setup)),
];

/** The rules of the game, and its words, as CSS. It follows a written sheet from `sheets/`. */
export const generatedSheet = (setup: SheetSetup): string => printSheet(PARTS.flatMap((rules) => rules(setup)));
