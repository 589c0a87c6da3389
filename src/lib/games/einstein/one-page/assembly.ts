/** Puts the parts in `view/` together, as one page and its generated style sheet. */
import { abs, add, divide, floor, mod, wire } from '../../../circuit/expression.ts';
import { type Content, classes, type Html, html } from '../../../markup/html.ts';
import { compute, printSheet, type Rules, when } from '../../../markup/style-rules.ts';
import { GAME_FORM, type HostedPage, joinSlots, type PageSetup, type SheetSetup } from './setup.ts';
import { clockRules } from './view/clocks.ts';
import { diceRules, rollAnchors } from './view/dice.ts';
import { boardCells, drawingRules } from './view/drawing.ts';
import { moveListRules } from './view/move-list.ts';
import { statusRules } from './view/panel.ts';
import { layoutForms, placing, placingRules } from './view/placing.ts';
import { plies, plyRules } from './view/plies.ts';
import { replyRules } from './view/reply.ts';
import { settingAnchors, settingRules, switches } from './view/settings.ts';
import { targetRules } from './view/targets.ts';
import { form, undoRules } from './view/undo.ts';
import { wordingRules } from './view/wording.ts';

export interface Surroundings {
  readonly heading: Content;
  /** Ends the first row of options, and may add more rows. */
  readonly options: Content;
  /** A small link, shown until the first stone is placed. */
  readonly alternative?: Content;
  /** What to play instead, in a browser that cannot run the referee. */
  readonly fallback: Content;
  /** None for a single file, which has to fit a frame of fixed height. */
  readonly page?: HostedPage;
}

const emptyForms = (setup: PageSetup): Content =>
  [GAME_FORM, ...layoutForms(setup)].map((id) => form(setup, id, null, null));

/** The whole game. It is `hidden` until the style sheet has proved that the browser can referee it. */
export function gameScreen(setup: PageSetup, { heading, options, alternative, fallback, page }: Surroundings): Html {
  const slots = joinSlots(setup.addOns.map((addOn) => addOn.markup(setup, page)));
  const desk = html`
    <div class="desk">
      ${page ? settingAnchors(setup) : rollAnchors()}
      ${slots.beforeTable}
      <div class="table" id="table" aria-live="polite">
        ${placing(setup, alternative)}
        ${plies(setup, slots)}
      </div>
      <div class="options">${switches(setup)}${slots.option}${options}</div>
    </div>`;
  const kinds = classes(!page && 'embedded', setup.isTimed && 'timed', setup.engine !== null && 'against-opponent');
  return html`
    <main${kinds}>
      <h1>${heading}</h1>
      <div class="unsupported"><p>${setup.words.say('onePage.unsupported')}</p>${fallback}</div>
      <div class="game" hidden>${emptyForms(setup)}${boardCells()}${slots.around?.(desk) ?? desk}</div>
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

const PARTS: readonly ((setup: SheetSetup) => Rules)[] = [
  featureTest,
  wordingRules,
  placingRules,
  plyRules,
  diceRules,
  targetRules,
  drawingRules,
  statusRules,
  moveListRules,
  undoRules,
  settingRules,
  clockRules,
  replyRules,
  (setup) => setup.addOns.flatMap((addOn) => addOn.rules(setup)),
];

/** The rules of the game, and its words, as CSS. It follows a written sheet from `sheets/`. */
export const generatedSheet = (setup: SheetSetup): string => printSheet(PARTS.flatMap((rules) => rules(setup)));
