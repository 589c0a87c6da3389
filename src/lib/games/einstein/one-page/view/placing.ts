/** The position before the first ply: fixed, placed by the players, dealt at random, or handed down by an add-on. */

import { and, equals, input, type Wire, wire } from '../../../../circuit/expression.ts';
import { otherSide, SIDES, type Side, sideColour } from '../../../../core/types.ts';
import { type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, copies, type Rules, register, when } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import type { Words } from '../../../../text/words.ts';
import { HOME_CELLS, type Layout, mirroredLayout, openingWith, RANKED_LAYOUTS } from '../../layouts.ts';
import { BLUE, NUMBERS, type Position, RED } from '../../rules.ts';
import { codeOf } from '../encoding.ts';
import { code, isRed } from '../referee/geometry.ts';
import { mine, theirs } from '../referee/move.ts';
import type { PageSetup, SheetSetup } from '../setup.ts';
import { timers } from './clocks.ts';
import { stones } from './drawing.ts';
import { aim, cellName, sideName } from './wording.ts';

/** The 1 and the 6, which gain most from captures, stay at the back. */
const READY_LAYOUT: Layout = '165234';

/** The computer's layouts, and those of Shuffle. */
export const GOOD_LAYOUTS = RANKED_LAYOUTS.slice(0, 16).flatMap(({ layout }) => [layout, mirroredLayout(layout)]);

const layoutCells = (side: Side, layout: Layout) => openingWith(layout, layout, side).stones[side];

export const readyCells = (side: Side): readonly number[] => layoutCells(side, READY_LAYOUT);

export const startWires = (side: Side, prefix = ''): Wire[] =>
  NUMBERS.map((stone) => input(`${prefix}${sideColour(side)}-${stone}`));

/** What an ancestor of `.table` may set. Each is 0 otherwise. */
export const GIVEN = {
  /** 1 puts the next two in place of the placing. */
  isGiven: input('is-given'),
  stones: (side: Side): Wire[] => startWires(side, 'given-'),
  side: input('given-side'),
  /** Fixes the first turn's roll. */
  roll: input('given-roll'),
};

/** Whether the first ply belongs to the side that is not to move, and so counts as passed. */
const isSkipped = wire('is-skipped', and(GIVEN.isGiven, equals(GIVEN.side, isRed)));

// Clear resets the first form. The second holds the press that finished the layout, which Take back resets.
const layoutForm = (side: Side): string => `layout-${sideColour(side)}`;
const doneForm = (side: Side): string => `done-${sideColour(side)}`;

export const layoutForms = ({ placers }: PageSetup): string[] =>
  placers.flatMap((side) => [layoutForm(side), doneForm(side)]);

const takeBackLayout = ({ say }: Words, side: Side): Html =>
  html`<button type="reset" class="aside back reopen" form="${doneForm(side)}" aria-live="off">${say('onePage.takeBack')}</button>`;

/** Takes back the last layout, unless that would set back a clock. */
export const reopenLayout = ({ words, placers, isTimed }: PageSetup): Content =>
  !isTimed && placers.slice(-1).map((side) => takeBackLayout(words, side));

/** One stone's choice of the six cells. The sixth stone completes the layout. */
function slot(words: Words, side: Side, stone: number): Html {
  const isLast = stone === NUMBERS.length;
  const cells = HOME_CELLS[side].map(
    (cell, home) => html`
      <label class="target home-${home}">
        <input type="checkbox"${classes('placed', isLast && 'done')} form="${(isLast ? doneForm : layoutForm)(side)}">
        <b class="sp-ghost" data-mark="${stone}"></b>
        <span class="spoken">${words.say('position.labelled', { label: stone, square: cellName(cell) })}</span>
      </label>`,
  );
  return html`
    <div class="slot slot-${stone}">
      <p class="status">${words.say('onePage.places', { side: sideName(words, side), stone })}</p>
      <div aria-live="off">${cells}</div>
    </div>`;
}

function layout(setup: PageSetup, side: Side): Html {
  const { words } = setup;
  const finish = html`<input type="checkbox" class="done" form="${doneForm(side)}">`;
  return html`
    <div class="placing ${sideClass(side)}">
      ${aim(setup, side)}
      <label class="button prompt ready">${finish}${words.say('onePage.ready')}</label>
      <label class="button quiet prompt ready shuffle">${finish}${words.say('onePage.shuffle')}</label>
      ${NUMBERS.map((stone) => slot(words, side, stone))}
      <p class="note">${words.say('onePage.placing')}</p>
      <button type="reset" class="button quiet clear" form="${layoutForm(side)}">${words.say('onePage.clear')}</button>
    </div>`;
}

/** The computer's layout is dealt by the press that ends yours. Until then its stones lie face down. */
const faceDown = (engine: Side): Content =>
  HOME_CELLS[engine].map((_, home) => html`<i class="spot sp-stone ${sideClass(engine)} home-${home}"></i>`);

/** The placing of stones, and a board that shows those placed so far. `.sp-red` hands it Blue's stones as "mine". */
export function placing(setup: PageSetup): Content {
  const { placers, engine, words } = setup;
  if (placers.length === 0) return null;
  return [
    placers.slice(0, -1).map((side) => takeBackLayout(words, side)),
    placers.map((side) => layout(setup, side)),
    html`<div class="preview sp-red">${timers(setup, null)}${stones(BLUE)}${engine !== null && faceDown(engine)}</div>`,
  ];
}

const codesOn = (side: Side, cells: readonly number[]) =>
  copies(
    startWires(side),
    cells.map((cell) => codeOf(side, cell)),
  );

/** Starts the game from these stones, wherever a selector of `.table` matches. */
export const startRule = (selector: string, cells: Position['stones']): string =>
  assign(selector, ...SIDES.flatMap((side) => codesOn(side, cells[side])));

const givenRules = (): Rules => [
  ...register(SIDES.flatMap(GIVEN.stones)),
  when(
    GIVEN.isGiven,
    1,
    assign('#table>.ply', ...SIDES.flatMap((side) => copies(startWires(side), GIVEN.stones(side)))),
  ),
  ...compute('.table>.ply', [isSkipped]),
];

function layoutRules(side: Side): Rules {
  const placer = `.placing.${sideClass(side)}`;
  return [
    ...HOME_CELLS[side].flatMap((cell, home) => [
      assign(`.home-${home}`, [code, codeOf(side, cell)]),
      `.slot:has(.home-${home}>.placed:checked)~.slot .home-${home}{display:none}`,
      ...startWires(side).map((stone, index) =>
        assign(`${placer}:has(.slot-${index + 1} .home-${home}>.placed:checked)~div`, [stone, codeOf(side, cell)]),
      ),
    ]),
    // As specific as the rules above, and later, so these override a layout that was begun by hand.
    assign(`${placer}:has(.button.ready>.done:checked)~div`, ...codesOn(side, readyCells(side))),
    `${placer}:has(.button.shuffle>.done:checked)~div{${startWires(side)
      .map(({ name }) => `--wire-${name}:inherit`)
      .join(';')}}`,
  ];
}

/** An animation that gives each of its frames an equal share of its cycle. */
export function cycle(name: string, frames: readonly string[]): string {
  const shares = frames.map((frame, index) => `${Number(((100 * index) / frames.length).toFixed(3))}%{${frame}}`);
  return `@keyframes ${name}{${shares.join('')}to{${frames.at(-1)}}}`;
}

/** A random layout is an animation on `.table`, which `placing.css` stops as `dice.css` stops a die. */
function dealRules(side: Side, { engine }: SheetSetup): Rules {
  const colour = sideColour(side);
  const press =
    side === engine
      ? '>.placing>*>.done:checked,>.placing>.slot>*>*>.done:checked'
      : `>.placing.${sideClass(side)}>.shuffle>.done:checked`;
  const frames = GOOD_LAYOUTS.map((good) =>
    codesOn(side, layoutCells(side, good))
      .map(([{ name }, value]) => `--wire-${name}:${value}`)
      .join(';'),
  );
  const dealt = `.table:has(${press})`;
  return [
    cycle(`deal-${colour}`, frames),
    `${dealt}{--layout-${colour}-wait:var(--layout-phase);--layout-${colour}-state:paused;--layout-${colour}-settle:${side === RED ? 'deal' : 'settle'}}`,
    // Where animations are off, this stands.
    assign(dealt, ...codesOn(side, readyCells(side))),
  ];
}

export const placingRules = (setup: SheetSetup): Rules => [
  ...register(SIDES.flatMap((side) => startWires(side))),
  startRule('.table', setup.stones),
  // The first ply, like every other, begins by swapping the sides, so it is handed them the other way round.
  ...SIDES.map((side) =>
    assign(
      `.table>.${sideClass(side)}`,
      ...copies(theirs, startWires(side)),
      ...copies(mine, startWires(otherSide(side))),
    ),
  ),
  ...givenRules(),
  ...setup.placers.flatMap(layoutRules),
  ...(setup.placers.length > 0 ? SIDES.flatMap((side) => dealRules(side, setup)) : []),
];
