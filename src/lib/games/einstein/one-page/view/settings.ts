/**
 * The quiet controls. Only the address outlasts a reload, so its path gives the level and its fragment names the
 * switches that are on. A link therefore comes in one copy for each choice, of which CSS shows one.
 */
import { input, type Wire, wire } from '../../../../circuit/expression.ts';
import { add, multiply } from '../../../../circuit/operators.ts';
import { groupBy, range } from '../../../../core/lists.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import { type PagePath, pageLink } from '../../../../page/site.ts';
import type { Words } from '../../../../text/words.ts';
import { isOpen } from '../form/state.ts';
import { LEVELS, type LevelId } from '../opponent/index.ts';
import { flipped } from '../referee/geometry.ts';
import type { HostedPage, SheetSetup } from '../setup.ts';

/** An index into `LEVELS`. */
export const level = input('level');
export const realDie = input('real-die');
export const hints = input('hints');

/** A link to the very address on show would not load it afresh, so every other game's address has this mark. */
const again = input('again');

/** In the order in which a fragment names them. */
const FLAGS = [realDie, hints, flipped, again];

const SWITCHES = [
  { setting: realDie, hook: 'data-own-die', label: 'play.realDie' },
  { setting: hints, hook: 'data-hints', label: 'play.hints' },
  { setting: flipped, hook: 'data-flip', label: 'onePage.flip' },
] as const;

/** A frame has no room for a third switch, and its writer has chosen a way round. */
const switchesOf = ({ hasHints, isEmbedded }: SheetSetup) =>
  SWITCHES.filter(({ setting }) => (setting !== hints || hasHints) && (setting !== flipped || !isEmbedded));

/** A choice has a bit for each flag that is on. */
const bitOf = (flag: Wire): number => 2 ** FLAGS.indexOf(flag);
const isOn = (choice: number, flag: Wire): boolean => (choice & bitOf(flag)) > 0;
const ALL_CHOICES = range(2 ** FLAGS.length);

const choicesOf = ({ hasHints }: SheetSetup): number[] =>
  ALL_CHOICES.filter((choice) => hasHints || !isOn(choice, hints));

const anchorOf = (choice: number): string =>
  FLAGS.flatMap((flag) => (isOn(choice, flag) ? flag.name : [])).join('-') || 'plain';

export const settingAnchors = (setup: SheetSetup): Content =>
  choicesOf(setup).map((choice) => html`<i id="${anchorOf(choice)}" hidden></i>`);

/** One link for each address that some choice leads to. */
const linksByChoice = (
  setup: SheetSetup,
  hrefOf: (choice: number) => string,
  link: (attributes: Html, choice: number) => Html,
): Content =>
  [...groupBy(choicesOf(setup), hrefOf)].map(([href, choices]) =>
    link(html`href="${href}" data-for="${choices.join(' ')}"`, Math.min(...choices)),
  );

/** A switch is a link to the fragment that names the new choice. */
export function switchLinks(setup: SheetSetup): Html {
  const links = switchesOf(setup).map(({ setting, hook, label }) =>
    linksByChoice(
      setup,
      (choice) => `#${anchorOf(choice ^ bitOf(setting))}`,
      (attributes, choice) =>
        html`<a ${attributes} role="switch" aria-checked="${String(isOn(choice, setting))}" ${hook}><span class="switch">${setup.words.say(label)}</span></a>`,
    ),
  );
  return html`<div class="switches">${links}</div>`;
}

/** Where the fragment is taken, as in a frame or by a position's address, checkboxes stand in. They precede the turns. */
export const switchBoxes = (setup: SheetSetup): Content =>
  switchesOf(setup).map(({ setting, hook, label }) => {
    const name = setup.words.say(label);
    return html`<input type="checkbox" class="stand-in ${setting.name}" ${hook} aria-label="${name}"><span class="switch" aria-hidden="true">${name}</span>`;
  });

/** A link that loads a page afresh, with the switches as they are now, but for any that it is `lacking`. */
export function freshPageLink(
  setup: SheetSetup,
  { site, path }: HostedPage,
  page: PagePath,
  label: string,
  lacking?: Wire,
): Content {
  const link = pageLink(site.hosting, path, page);
  function hrefOf(choice: number): string {
    // Between two players the board turns back.
    const dropped = [again, setup.engine === null && flipped, lacking];
    const switched = dropped.reduce((rest, flag) => (flag ? rest & ~bitOf(flag) : rest), choice);
    if (switched === 0) return link;
    const needsMark = page === path && !isOn(choice, again);
    return needsMark ? `${link}?${again.name}#${anchorOf(switched | bitOf(again))}` : `${link}#${anchorOf(switched)}`;
  }
  return linksByChoice(setup, hrefOf, (attributes) => html`<a ${attributes}>${label}</a>`);
}

export const levelName = ({ say }: Words, id: LevelId): string => say(`onePage.level.${id}`);

export function levelChoice(
  setup: SheetSetup,
  page: HostedPage,
  chosen: LevelId,
  pathAt: (level: LevelId) => PagePath,
): Html {
  const { words } = setup;
  const levels = LEVELS.map(({ id }) =>
    id === chosen
      ? html`<b aria-current="page">${levelName(words, id)}</b>`
      : freshPageLink(setup, page, pathAt(id), levelName(words, id)),
  );
  return html`
    <nav class="choices levels" aria-label="${words.say('onePage.level')}">${levels}</nav>
    <p class="about">${words.say(`onePage.level.${chosen}.about`)}</p>`;
}

/** The way to start again: what it is called, and its link or button. */
export interface Restart {
  readonly name: 'onePage.newGame' | 'match.new';
  control(label: string): Content;
}

/** While there is a game to lose it asks first. Pressed again, it withdraws the question. */
export const restartControl = ({ say }: Words, { name, control }: Restart): Html => html`
  <label class="new-game unless-over">
    <input type="checkbox" class="asking"><span>${say(name)}</span><span>${say('onePage.keepPlaying')}</span>
  </label>
  <div class="question card unless-over"><p role="alert">${say(`${name}.ask`)}</p>${control(say(`${name}.yes`))}</div>
  <span class="if-over">${control(say(name))}</span>`;

/** The switches are told to no ancestor of a turn, which would have to be judged again. */
function flagRules(flag: Wire): Rules {
  const telling = (holder: string) =>
    assign(`[id*=${flag.name}]:target~* ${holder},.${flag.name}:checked~.table ${holder}`, [flag, 1]);
  return [telling('.switched'), ...under(holds(isOpen), telling('.controls'))];
}

export function settingRules(): Rules {
  const choice = wire('choice', add(...FLAGS.map((flag) => multiply(bitOf(flag), flag))));
  return [
    ...FLAGS.flatMap(flagRules),
    ...compute('.switched', [choice]),
    ...ALL_CHOICES.flatMap((index) => under(holds(choice, index), `a[data-for~="${index}"]{display:flex}`)),
    ...LEVELS.map(({ id }, index) => assign(`.level-${id}`, [level, index])),
  ];
}
