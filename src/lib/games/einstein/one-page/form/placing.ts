/** The position before the first ply: fixed, placed by the players, dealt at random, or given by an address. */
import { input, type Wire, wire } from '../../../../circuit/expression.ts';
import {
  add,
  and,
  choose,
  equals,
  isGreater,
  mod,
  multiply,
  not,
  or,
  sign,
  subtract,
} from '../../../../circuit/operators.ts';
import { at, sumOf } from '../../../../core/lists.ts';
import { otherSide, SIDES, type Side, sideColour } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import {
  assign,
  compute,
  copies,
  holds,
  placeRules,
  type Rules,
  register,
  under,
} from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import type { Words } from '../../../../text/words.ts';
import { HOME_CELLS, type Layout, mirroredLayout, openingWith, RANKED_LAYOUTS } from '../../layouts.ts';
import { BLUE, NUMBERS, type Position, RED } from '../../rules.ts';
import { CAPTURED, codeOf, columnsToGo, rowsToGo } from '../encoding.ts';
import { code, isRed } from '../referee/geometry.ts';
import { mine, theirs } from '../referee/turn.ts';
import { type PageSetup, type SheetSetup, takesAnyStart } from '../setup.ts';
import { cellName, sideName } from '../view/wording.ts';
import { CASTING_COLUMNS, checkedColumn, checkedRow, draw, MOST_ROWS } from './dice.ts';
import { dueRoll, isOpen, isStarted, passCount, skips, turnCount } from './state.ts';

/** The 1 and the 6, which gain most from captures, stay at the back. */
const READY_LAYOUT: Layout = '165234';

/** The computer's layouts, and those of Shuffle. */
export const GOOD_LAYOUTS = RANKED_LAYOUTS.slice(0, MOST_ROWS / 2).flatMap(({ layout }) => [
  layout,
  mirroredLayout(layout),
]);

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
  /** Only Red's stones are given. */
  isInvited: input('is-invited'),
};

// Clear resets the first form. The second holds the press that finished the layout, which Take back resets.
const layoutForm = (side: Side): string => `layout-${sideColour(side)}`;
const doneForm = (side: Side): string => `done-${sideColour(side)}`;

export const layoutForms = ({ placers }: PageSetup): string[] =>
  placers.flatMap((side) => [layoutForm(side), doneForm(side)]);

export const takeBackLayout = ({ say }: Words, side: Side, condition = ''): Html =>
  html`<button type="reset" class="aside reopen${condition}" form="${doneForm(side)}">${say('onePage.takeBack')}</button>`;

const placesStone = (words: Words, side: Side, stone: number): Html =>
  html`<p class="status">${words.say('onePage.places', { side: sideName(words, side), stone })}</p>`;

function slot(words: Words, side: Side, stone: number): Html {
  const cells = HOME_CELLS[side].map(
    (cell, home) => html`
      <label class="target home-${home}">
        <input type="checkbox" form="${layoutForm(side)}">
        <b class="sp-ghost" data-mark="${stone}"></b><span class="aside" aria-hidden="true">${words.say('onePage.takeBack')}</span>
        <span class="spoken">${words.say('position.labelled', { label: stone, square: cellName(cell) })}</span>
      </label>`,
  );
  return html`<div class="slot slot-${stone}">${placesStone(words, side, stone)}<div aria-live="off">${cells}</div></div>`;
}

/** The press that ends a layout is a draw: its row deals a layout, and its column the computer's roll if that starts. */
function layout(setup: PageSetup, side: Side, invitation: Content): Html {
  const { words, engine, first, placers } = setup;
  const { say } = words;
  const last = NUMBERS.length;
  const finish = (kind: string, label: string, look?: Content) =>
    draw({
      kind: `finish ${kind}`,
      label,
      look,
      rows: engine !== null || kind.includes('shuffle') ? MOST_ROWS : 1,
      columns: first === engine ? CASTING_COLUMNS : 1,
      attributes: html` form="${doneForm(side)}"`,
    });
  const faceDown = (owner: Side) =>
    HOME_CELLS[owner].map((_, home) => html`<b class="spot sp-stone ${sideClass(owner)} home-${home}"></b>`);
  return html`
    <div class="placing switched ${sideClass(side)}" aria-live="polite">
      ${side !== placers[0] && takeBackLayout(words, otherSide(side))}
      ${finish('prompt ready', say('onePage.ready'))}${finish('prompt shuffle', say('onePage.shuffle'))}
      ${NUMBERS.slice(0, -1).map((stone) => slot(words, side, stone))}
      <div class="slot slot-${last}">${placesStone(words, side, last)}</div>
      ${finish('last', say('editor.place', { stone: last }), html`<b class="sp-ghost" data-mark="${last}"></b>`)}
      <p class="note">${say(setup.isChallenge && side === RED ? 'share.challenge.place' : 'onePage.placing')}</p>
      <button type="reset" class="button quiet clear" form="${layoutForm(side)}">${say('onePage.clear')}</button>
      ${side === BLUE && invitation}${engine !== null && faceDown(engine)}
    </div>`;
}

/** The players' layouts, and then all that follows them. The first ply swaps the sides, as every ply does. */
export const placing = (setup: PageSetup, invitation: Content, game: Content): Content => [
  setup.placers.map((side) => layout(setup, side, invitation)),
  html`<div class="dealt"><div class="start ${sideClass(otherSide(setup.first))}">${game}</div></div>`,
];

const codesOn = (side: Side, cells: readonly number[], wiresOf: (side: Side) => Wire[] = startWires) =>
  copies(
    wiresOf(side),
    cells.map((cell) => codeOf(side, cell)),
  );

const layoutCodes = (side: Side, layout: Layout) => codesOn(side, openingWith(layout, layout, side).stones[side]);

/** Starts the game from these stones, wherever a selector of `.table` matches, or hands them to `GIVEN.stones`. */
export const startRule = (selector: string, cells: Position['stones'], wiresOf?: typeof GIVEN.stones): string =>
  assign(selector, ...SIDES.flatMap((side) => codesOn(side, cells[side], wiresOf)));

export const isPlaced = (side: Side): Wire => input(`is-${sideColour(side)}-placed`);

/** The row and the column of the box that ended a layout, and whether that was Shuffle. */
const drawnRow = (side: Side) => [input(`${sideColour(side)}-tens`), input(`${sideColour(side)}-units`)] as const;
const isShuffled = (side: Side): Wire => input(`is-${sideColour(side)}-shuffled`);
const drawnColumn = input('drawn-column');

function layoutRules(side: Side): Rules {
  const placer = `.${sideClass(side)}.placing`;
  const after = (box: string) => `${placer}:has(:checked):has(${box})~.dealt`;
  const stones = startWires(side);
  const homes = HOME_CELLS[side].map((cell) => codeOf(side, cell));
  const cellLeft = subtract(sumOf(homes), add(...stones.slice(0, -1)));
  return [
    ...homes.flatMap((home, index) => [
      assign(`.home-${index}`, [code, home]),
      `.slot:has(.home-${index}>:checked)~.slot .home-${index}{display:none}`,
      ...stones.slice(0, -1).map((stone, place) => {
        const placed = `${placer}:where(:has(:checked):has(.slot-${place + 1} .home-${index}>:checked))`;
        return assign(`${placed},${placed}~.dealt`, [stone, home]);
      }),
    ]),
    ...compute(`${placer}>.last`, [wire(code.name, cellLeft)]),
    ...compute(
      after('.last :checked'),
      stones.slice(-1).map(({ name }) => wire(name, cellLeft)),
    ),
    assign(after('.ready :checked'), ...layoutCodes(side, READY_LAYOUT)),
    assign(after('.finish :checked'), [isPlaced(side), 1]),
    assign(after('.shuffle :checked'), [isShuffled(side), 1]),
    ...placeRules(drawnRow(side), MOST_ROWS, (nth) => after(`.finish>${checkedRow(nth)}`)),
  ];
}

/** One press may deal both sides, and then the player gets another layout than the computer's. */
function dealRules({ engine }: SheetSetup): Rules {
  const deals = SIDES.map((side) => {
    const row = add(...drawnRow(side === engine ? otherSide(side) : side));
    const shuffled = add(1, mod(add(multiply(5, row), multiply(11, drawnColumn), 2), MOST_ROWS));
    return wire(`${sideColour(side)}-deal`, side === engine ? row : multiply(isShuffled(side), shuffled));
  });
  const dealing = (good: Layout, index: number) =>
    SIDES.flatMap((side) => under(holds(at(deals, side), index + 1), assign('.start', ...layoutCodes(side, good))));
  return [...compute('.dealt', deals), ...GOOD_LAYOUTS.flatMap(dealing)];
}

/** Every stone is in its home triangle, which is six steps or more from the goal, going straight. */
export const isFromOpening = wire(
  'is-from-opening',
  and(
    ...SIDES.flatMap((side) => startWires(side)).map((stone) =>
      and(isGreater(CAPTURED, stone), isGreater(add(rowsToGo(stone), columnsToGo(stone)), 5)),
    ),
  ),
);

function startRules(setup: SheetSetup): Rules {
  const [red, blue] = [startWires(RED), startWires(BLUE)];
  const fromLayouts = and(...setup.placers.map((side) => or(isPlaced(side), side === RED ? GIVEN.isInvited : 0)));
  const given = (side: Side) => copies(startWires(side), GIVEN.stones(side));
  return [
    ...register([...red, ...blue, ...SIDES.flatMap(GIVEN.stones), GIVEN.isInvited]),
    ...(takesAnyStart(setup) ? under(holds(GIVEN.isGiven), assign('.start', ...SIDES.flatMap(given))) : []),
    ...(takesAnyStart(setup) ? under(holds(GIVEN.isInvited), assign('.start', ...given(RED))) : []),
    assign('.sp-red.start', ...copies(mine, red), ...copies(theirs, blue)),
    assign('.sp-blue.start', ...copies(mine, blue), ...copies(theirs, red)),
    assign('.start', [isOpen, isStarted], [turnCount, -1], [passCount, -1]),
    ...compute('.start', [
      isFromOpening,
      wire(isStarted.name, or(GIVEN.isGiven, fromLayouts)),
      // The first ply is always passed, and so is the next if the start gives the move to the other side.
      wire(skips.name, add(1, and(GIVEN.isGiven, not(equals(GIVEN.side, isRed))))),
      wire(dueRoll.name, choose(sign(GIVEN.roll), GIVEN.roll, drawnColumn)),
    ]),
  ];
}

export function placingRules(setup: SheetSetup): Rules {
  const { placers, engine, stones } = setup;
  const cast = (face: number) => `.placing:has(:checked):has(.finish>${checkedColumn(face)}:not(:only-child))~.dealt`;
  return [
    startRule('.table', stones),
    ...placers.flatMap(layoutRules),
    ...(placers.length > 0 ? dealRules(setup) : []),
    ...(engine !== null && placers.length > 0 ? NUMBERS.map((face) => assign(cast(face), [drawnColumn, face])) : []),
    ...startRules(setup),
    ...(setup.isEmbedded ? NUMBERS.map((face) => assign(`#roll-${face}:target~* .table`, [GIVEN.roll, face])) : []),
  ];
}

/** In a single file `#roll-4` fixes the first roll, as it does on a board page. */
export const rollAnchors = (): Content => NUMBERS.map((face) => html`<i id="roll-${face}" hidden></i>`);
