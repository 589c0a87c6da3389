/** The page for two players, and those against the opponent. */
import { otherSide, SIDES, type Side } from '../../../core/types.ts';
import { type Content, html } from '../../../markup/html.ts';
import type { PagePath } from '../../../page/addresses.ts';
import { wholePage } from '../../../page/shell.ts';
import type { Asset, Output, Page, Site } from '../../../page/site.ts';
import { BLUE, RED } from '../rules.ts';
import { gameScreen } from './assembly.ts';
import { MOST_PLIES, openingSetup, RULES_LINK, smallBoardLinks, styleSheet } from './hosted.ts';
import { LEVELS, type LevelId } from './opponent/index.ts';
import type { AddOn, HostedPage, PageSetup, SheetSetup } from './setup.ts';
import { levelChoice, linksKeepingSettings, secondThought, TOP_LEVEL } from './view/settings.ts';
import { sideName } from './view/wording.ts';

interface UntimedPage extends HostedPage {
  readonly heading: string;
  readonly title: string;
  /** Only an entry page has one. */
  readonly description: string | undefined;
  readonly setup: SheetSetup;
  readonly sheet: Asset;
  /** Where a new game starts, for each level. */
  readonly freshPages: readonly PagePath[];
  alternative?(): Content;
  readonly moreOptions?: Content;
}

function untimedPage(page: UntimedPage): Page {
  const { site, path, heading, title, description, setup, sheet } = page;
  const { say } = site.words;
  function render(): string {
    const newGame = (label: string) => linksKeepingSettings(setup, page, page.freshPages, label, 'button');
    const playAgain = newGame(say('play.again'));
    const game: PageSetup = {
      ...setup,
      first: setup.engine === RED ? BLUE : RED,
      mayPass: true,
      // Letting the other side start uses up a ply.
      plies: MOST_PLIES + 1,
      undo: 'reset',
      afterWin: () => playAgain,
    };
    const options = [
      secondThought(site.words, 'onePage.newGame', newGame),
      page.moreOptions,
      html`<p>${say('einstein.goal')}</p>`,
    ];
    const fallback = smallBoardLinks(page);
    const main = gameScreen(game, { heading, options, alternative: page.alternative?.(), fallback, page });
    return wholePage(site, { path, title, description, styleSheets: [sheet.path], ...RULES_LINK }, main);
  }
  return { path, isEntry: description !== undefined, render };
}

export function twoPlayerPages(site: Site, addOns: readonly AddOn[]): Output {
  const path = 'einstein/two-player';
  const setup = openingSetup(site, null, addOns);
  const sheet = styleSheet(site, `${path}.css`, path, setup);
  const heading = site.words.say('onePage.twoPlayer.heading');
  const description = site.words.say('onePage.twoPlayer.description');
  const page = untimedPage({ site, path, heading, title: heading, description, setup, sheet, freshPages: [path] });
  return { pages: [page], assets: [sheet] };
}

/** A new game is a fresh page, so each level has a page that opens with it chosen. */
const enginePath = (engine: Side, level: LevelId): PagePath =>
  `einstein/engine${engine === RED ? '-red' : ''}${level === TOP_LEVEL ? '' : `-${level}`}`;

const pagesAgainst = (engine: Side): PagePath[] => LEVELS.map(({ id }) => enginePath(engine, id));

function opponentAs(site: Site, engine: Side, addOns: readonly AddOn[]): Output {
  const { words } = site;
  const setup = openingSetup(site, engine, addOns);
  const sheet = styleSheet(site, `${enginePath(engine, TOP_LEVEL)}.css`, 'einstein/engine', setup);
  const heading = words.say('onePage.engine.heading');
  const changeSides = words.say('onePage.playAs', { side: sideName(words, engine) });
  const pages = LEVELS.map(({ id }) => {
    const path = enginePath(engine, id);
    const isEntry = path === enginePath(BLUE, TOP_LEVEL);
    const slots = { level: words.say(`onePage.level.${id}`), side: sideName(words, otherSide(engine)) };
    const title = words.say(engine === BLUE ? 'onePage.engine.title' : 'onePage.engine.titleAs', slots);
    return untimedPage({
      site,
      path,
      heading,
      title: isEntry ? heading : title,
      description: isEntry ? words.say('onePage.engine.description') : undefined,
      setup,
      sheet,
      freshPages: pagesAgainst(engine),
      alternative: () =>
        linksKeepingSettings(setup, { site, path }, pagesAgainst(otherSide(engine)), changeSides, 'aside'),
      moreOptions: levelChoice(words, otherSide(engine), id),
    });
  });
  return { pages, assets: [sheet] };
}

export function enginePages(site: Site, addOns: readonly AddOn[]): Output {
  const sides = SIDES.map((player) => opponentAs(site, otherSide(player), addOns));
  return { pages: sides.flatMap(({ pages }) => pages), assets: sides.flatMap(({ assets }) => assets) };
}
