import { range } from '../core/lists.ts';
import { cssContent, cssString } from '../markup/style-rules.ts';
import type { Site } from '../page/site.ts';
import { numberedRules } from '../styles/kit.ts';
import type { PlainMessageId } from '../text/words.ts';
import { withFrameThemes } from './frame.ts';
import { ROLLS } from './routes.ts';

/** The words that the style sheet writes, by the custom property in which it finds them. */
const SAID: Readonly<Record<string, PlainMessageId>> = {
  roll: 'board.rollOwn',
  continue: 'board.continue',
  'no-roll': 'board.noRoll',
  'real-die': 'board.realDie.own',
  advice: 'board.embed.advice',
  tap: 'play.tap',
  'tap-any': 'board.tap',
  best: 'hint.best',
  result: 'hint.legend.result',
  fallible: 'hint.legend.fallible',
  chance: 'hint.legend.chance',
};

/** No built-in board has more than 12. From any further way, the switch forgets the engine's last move. */
const MOST_WAYS = 16;

export const wayClass = (way: number): string | false => way < MOST_WAYS && `way-${way}`;

/** On a page, the way by which the player came picks the hints' switch, and a piece with an id glides to the next. */
const PAGE_RULES = [
  range(MOST_WAYS)
    .map((way) => `main:has(.way-${way} :target) .way-${way}`)
    .join(','),
  '{--layout-way:contents}@media(prefers-reduced-motion:no-preference){',
  numberedRules(1, 12, (id) => `.sp-p${id}{view-transition-name:sp-p${id}}`),
  '}',
].join('');

const ofFace = (roll: number): string => `:is(.sp-face-${roll},[href*=roll-${roll}])`;

function clockStep(roll: number): string {
  const faces = ROLLS.map((face) => `--layout-face-${face}:${face === roll ? 'inline-grid' : 'none'};`).join('');
  return `${Number(((100 * (roll - 1)) / 6).toFixed(3))}%${roll === 6 ? ',to' : ''}{${faces}--layout-if-rolled:none}`;
}

/** What goes with a face shows when the clocks pick it, when the address gives it, or when a file begins with it. */
const DIE_RULES = [
  `@keyframes faces{${numberedRules(1, 6, clockStep)}}`,
  numberedRules(1, 6, (roll) => `${ofFace(roll)}{--layout-shown:var(--layout-if-given,var(--layout-face-${roll}))}`),
  ROLLS.map((roll) => `main:has([id*=roll-${roll}]:target) ${ofFace(roll)},`).join(''),
  '[data-all-boards]:not(:has(:target)) .fixed{--layout-shown:inline-grid}',
].join('');

/** The style sheet of board pages, or of a single file, which needs less. */
export function boardsSheet(
  { styles, words }: Pick<Site, 'styles' | 'words'>,
  file?: { readonly hasDie: boolean },
): string {
  const hasDie = file?.hasDie ?? true;
  const said = Object.entries(SAID).map(([name, id]) => `--layout-say-${name}:${cssString(words.say(id))}`);
  const enginesDie = cssContent(words.parts('board.realDie.for', { side: { css: 'attr(data-side)' } }));
  const dieRules = `${DIE_RULES}.real[open] p[data-side]::before{content:${enginesDie}}`;
  const generated = `${file ? '' : PAGE_RULES}${hasDie ? dieRules : ''}:root{${said.join(';')}}`;
  return `${withFrameThemes(hasDie ? styles.boards : styles.dicelessBoards)}@layer layout{${generated}}`;
}

/** The articles' sheet once more, for a folder's index, which alone of them is ever shown in a frame. */
export const STARTS_SHEET = 'starts.css';

/** The file of `Styles.boardExtras`, from the site's root. */
export const EXTRAS_SHEET = 'stillplay-extras.css';
