/**
 * The options under the panel, and how they outlast a game. A new game is a fresh page. Its path gives the level, and
 * its fragment names the switches that are on. So a link comes in one copy for each choice, of which CSS shows one.
 */
import { add, input, multiply, type Wire, wire } from '../../../../circuit/expression.ts';
import { range } from '../../../../core/lists.ts';
import type { Side } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, type Rules, when } from '../../../../markup/style-rules.ts';
import { type PagePath, pageLink } from '../../../../page/addresses.ts';
import type { Words } from '../../../../text/words.ts';
import { LEVELS, type LevelId } from '../opponent/index.ts';
import { GAME_FORM, type HostedPage, type SheetSetup } from '../setup.ts';
import { sideName } from './wording.ts';

export const TOP_LEVEL: LevelId = 'strong';

/** An index into `LEVELS`. */
export const level = input('level');
export const realDie = input('real-die');
export const hints = input('hints');

/** A link to the very address on show would not load it afresh, so every other game's address has this mark. */
const again = input('again');

const SWITCHES = [
  { setting: realDie, hook: 'data-own-die', label: 'play.realDie' },
  { setting: hints, hook: 'data-hints', label: 'play.hints' },
] as const;

/** Only the opponent can give hints. */
const switchesOf = ({ engine }: SheetSetup) => SWITCHES.filter(({ setting }) => setting !== hints || engine !== null);

const flagsOf = (setup: SheetSetup): Wire[] => [...switchesOf(setup).map(({ setting }) => setting), again];

/** Every set of flags. Its index has a bit for each flag that is on. */
function flagSets(setup: SheetSetup): Wire[][] {
  const flags = flagsOf(setup);
  return range(2 ** flags.length).map((bits) => flags.filter((_, place) => bits & (1 << place)));
}

const hasSwitch = (flags: readonly Wire[]): boolean => flags.some((flag) => flag !== again);
const anchorOf = (flags: readonly Wire[]): string => flags.map(({ name }) => name).join('-');

export const settingAnchors = (setup: SheetSetup): Content =>
  flagSets(setup)
    .filter(hasSwitch)
    .map((flags) => html`<i id="${anchorOf(flags)}" hidden></i>`);

/** An address cannot check a box. So each switch has a twin that starts on, and shows when the fragment names it. */
export const switches = (setup: SheetSetup): Content =>
  switchesOf(setup).map(({ setting, hook, label }) =>
    ['off', 'on'].map(
      (start) => html`
        <label class="switch ${setting.name} starts-${start}">
          <input type="checkbox" class="setting" ${hook}${start === 'on' && ' checked'}>${setup.words.say(label)}
        </label>`,
    ),
  );

export function levelChoice(words: Words, player: Side, chosen: LevelId): Html {
  const radios = LEVELS.map(
    ({ id }) => html`
      <label>
        <input type="radio" class="level" name="level" value="${id}"${id === chosen && ' checked'}>${words.say(`onePage.level.${id}`)}
      </label>`,
  );
  const descriptions = LEVELS.map(
    ({ id }) => html`<span class="about about-${id}"> ${words.say(`onePage.level.${id}.about`)}</span>`,
  );
  return html`
    <fieldset class="choices"><legend class="spoken">${words.say('onePage.level')}</legend>${radios}</fieldset>
    <p>${words.say('play.youAre', { side: sideName(words, player) })}${descriptions}</p>`;
}

/** A link that loads a page afresh with the settings as they are now. `pages` has one page for each level. */
export function linksKeepingSettings(
  setup: SheetSetup,
  { site, path }: HostedPage,
  pages: readonly PagePath[],
  label: string,
  className: string,
): Content {
  function hrefOf(page: PagePath, flags: readonly Wire[]): string {
    const link = pageLink(site.hosting, path, page);
    if (!hasSwitch(flags)) return link;
    if (page === path && !flags.includes(again)) return `${link}?${again.name}#${anchorOf([...flags, again])}`;
    return `${link}#${anchorOf(flags.filter((flag) => flag !== again))}`;
  }
  const hrefs = pages.flatMap((page) => flagSets(setup).map((flags) => hrefOf(page, flags)));
  return [...new Set(hrefs)].map((href) => {
    const choices = range(hrefs.length).filter((choice) => hrefs[choice] === href);
    return html`<a class="${className}" href="${href}" data-for="${choices.join(' ')}">${label}</a>`;
  });
}

/** A control that asks before it offers `restart`. Pressed again, it withdraws the question. */
export const secondThought = (
  { say }: Words,
  what: 'onePage.newGame' | 'match.new',
  restart: (label: string) => Content,
): Html => html`
  <label class="new-game">
    <input type="checkbox" class="asking" form="${GAME_FORM}">
    <span>${say(what)}</span><span>${say('onePage.keepPlaying')}</span>
  </label>
  <div class="question"><p class="status" role="alert">${say(`${what}.ask`)}</p>${restart(say(`${what}.yes`))}</div>`;

/** The parts of a page that know the settings. `.onward` holds the link on a page that has no game. */
const READERS = ':is(.table,.options,.onward)';

const namedInAddress = ({ name }: Wire): string => `[id*=${name}]:target~`;

/** The table and the options, while a control among the options is checked. */
const whileChecked = (control: string): string =>
  `:is(.table:has(~.options ${control}:checked),.options:has(${control}:checked))`;

function switchRules(setting: Wire): Rules {
  const [named, twin] = [namedInAddress(setting), `.${setting.name}.starts-`];
  return [
    assign(`${whileChecked(`${twin}off>.setting`)},${named}${whileChecked(`${twin}on>.setting`)},${named}.onward`, [
      setting,
      1,
    ]),
    `${named}.options ${twin}off{display:none}${named}.options ${twin}on{display:flex}`,
  ];
}

function levelRules(): Rules {
  const top = LEVELS.findIndex(({ id }) => id === TOP_LEVEL);
  return [
    // An embed has no choice of level, and hints are always the best that the opponent has.
    assign('.table,.ply:not(.opponent)>.turn>.stage', [level, top]),
    ...LEVELS.flatMap(({ id }, index) => [
      assign(whileChecked(`.level[value=${id}]`), [level, index]),
      when(level, index, `.about-${id}{display:inline}`),
    ]),
  ];
}

export function settingRules(setup: SheetSetup): Rules {
  const bits = [...flagsOf(setup), level].map((flag, place) => multiply(2 ** place, flag));
  const choice = wire('choice', add(...bits));
  const choices = range(flagSets(setup).length * (setup.engine === null ? 1 : LEVELS.length));
  return [
    ...switchesOf(setup).flatMap(({ setting }) => switchRules(setting)),
    assign(namedInAddress(again) + READERS, [again, 1]),
    ...(setup.engine === null ? [] : levelRules()),
    ...compute(READERS, [choice]),
    ...choices.map((index) => when(choice, index, `a[data-for~="${index}"]{display:grid}`)),
  ];
}
