/** What the untimed pages and the match share, as pages of a site. */
import type { Side } from '../../../core/types.ts';
import { type Content, html } from '../../../markup/html.ts';
import { type Shell, wholePage } from '../../../page/shell.ts';
import { type Asset, type Page, type PagePath, pageLink, type Site } from '../../../page/site.ts';
import { BLUE, GONE, NUMBERS, RED } from '../rules.ts';
import { generatedSheet } from './assembly.ts';
import { LEVELS, type LevelId } from './opponent/index.ts';
import type { HostedPage, SHEETS, SheetSetup } from './setup.ts';
import { freshPageLink, levelName } from './view/settings.ts';

type GameShell = Pick<Shell, 'path' | 'title' | 'description' | 'styleSheets'>;

/** The rules open in a new tab, because leaving the page may end its game. The scale is kept for `view/nudge.css`. */
export function gamePage(site: Site, own: GameShell, main: () => Content): Page {
  const shell = { ...own, rules: 'einstein/rules', hasRulesInNewTab: true, keepsScale: true };
  return { path: own.path, isEntry: own.description !== undefined, render: () => wholePage(site, shell, main()) };
}

/** A game from the opening. The players place their own stones, and the computer's are dealt. */
export function openingSetup({ words }: Site, engine: Side | null): SheetSetup {
  const unplaced = NUMBERS.map(() => GONE);
  const placers = ([RED, BLUE] as const).filter((side) => side !== engine);
  return {
    words,
    stones: [unplaced, unplaced],
    placers,
    engine,
    isTimed: false,
    isMatch: false,
    isEmbedded: false,
    hasHints: true,
  };
}

/** The sheet of the untimed games, by the side that the computer plays. */
export const sheetPath = (engine: Side | null): string =>
  `einstein/${engine === null ? 'two-player' : `engine${engine === RED ? '-red' : ''}`}.css`;

export const styleSheet = (site: Site, path: string, written: keyof typeof SHEETS, setup: SheetSetup): Asset => ({
  path,
  render: () => site.styles.games[written] + generatedSheet(setup),
});

/** After a win against the computer, a link to the same page at the level above. */
export function nextLevelLink(
  setup: SheetSetup,
  page: HostedPage,
  level: LevelId,
  pathAt: (level: LevelId) => PagePath,
): Content {
  const next = LEVELS[LEVELS.findIndex(({ id }) => id === level) + 1];
  const { words } = setup;
  return (
    next &&
    freshPageLink(setup, page, pathAt(next.id), words.say('onePage.nextLevel', { level: levelName(words, next.id) }))
  );
}

/** Links to the prerendered games, which work in any browser. */
export function smallBoardLinks({ site, path }: HostedPage): Content {
  const { say } = site.words;
  const links = [3, 4].flatMap((size) => {
    const edition = `einstein/${size}x${size}`;
    const href = pageLink(site.hosting, path, `${edition}/index`);
    return site.hasEdition(edition) ? html`<li><a href="${href}">${say('onePage.smallBoard', { size })}</a></li>` : [];
  });
  return links.length > 0 && html`<p>${say('onePage.smallBoards')}</p><ul>${links}</ul>`;
}
