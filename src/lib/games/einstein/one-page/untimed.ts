/** Single games: the page for two players, and those against the computer. */
import { otherSide, SIDES, type Side } from '../../../core/types.ts';
import { type Content, html } from '../../../markup/html.ts';
import { wholePage } from '../../../page/shell.ts';
import type { Output, Page, PagePath, Site } from '../../../page/site.ts';
import { BLUE, RED } from '../rules.ts';
import { gameScreen } from './assembly.ts';
import { seriesPath } from './best-of-seven.ts';
import {
  MOST_PLIES,
  nextLevelLink,
  openingSetup,
  RULES_LINK,
  sheetPath,
  smallBoardLinks,
  styleSheet,
} from './hosted.ts';
import { LEVELS, type LevelId, TOP_LEVEL } from './opponent/index.ts';
import type { AddOn, HostedPage, PageSetup, SheetSetup } from './setup.ts';
import { freshPageLink, hints, levelChoice, levelName, secondThought } from './view/settings.ts';
import { sideName } from './view/wording.ts';

/** What a single game's path says. */
export interface SingleGame {
  readonly engine: Side | null;
  readonly level: LevelId;
  /** As a rule you start against the computer, and Red starts between two players. A rematch has it the other way. */
  readonly isReversed: boolean;
}

export function singleGamePath({ engine, level, isReversed }: SingleGame): PagePath {
  if (engine === null) return `einstein/two-player${isReversed ? '-blue' : ''}`;
  return `einstein/engine${engine === RED ? '-red' : ''}${level === TOP_LEVEL ? '' : `-${level}`}${isReversed ? '-second' : ''}`;
}

/** Two players have no level, and so one page. */
export const levelsAgainst = (engine: Side | null): LevelId[] =>
  engine === null ? [TOP_LEVEL] : LEVELS.map(({ id }) => id);

function starterOf({ engine, isReversed }: SingleGame): Side {
  const usual = engine === RED ? BLUE : RED;
  return isReversed ? otherSide(usual) : usual;
}

/** The level, the other colour, and the best of seven. */
function preambleOf(setup: SheetSetup, page: HostedPage, game: SingleGame): Content {
  const { engine, level } = game;
  const { words } = setup;
  if (engine === null) return null;
  const otherColour = singleGamePath({ engine: otherSide(engine), level, isReversed: false });
  return html`
    ${levelChoice(setup, page, level, (other) => singleGamePath({ ...game, level: other }))}
    <p class="alternatives">
      ${freshPageLink(setup, page, otherColour, words.say('onePage.playAs', { side: sideName(words, engine) }))}
      ${freshPageLink(setup, page, seriesPath(level), words.say('onePage.series'), hints)}
    </p>`;
}

function pageSetup(setup: SheetSetup, page: HostedPage, game: SingleGame): PageSetup {
  const { engine, level } = game;
  const first = starterOf(game);
  const mayPass = first !== engine;
  const rematchAt = (path: PagePath) => freshPageLink(setup, page, path, setup.words.say('onePage.rematch'));
  // Whoever moved second starts the rematch. If the first move was handed over, that is this page again.
  const rematch = html`
    <span class="unless-passed">${rematchAt(singleGamePath({ ...game, isReversed: !game.isReversed }))}</span>
    <span class="if-passed">${rematchAt(singleGamePath(game))}</span>`;
  const harder =
    engine !== null &&
    nextLevelLink(setup, page, level, (next) => singleGamePath({ engine, level: next, isReversed: false }));
  return {
    ...setup,
    first,
    level,
    mayPass,
    // Letting the other side start uses up a ply.
    plies: MOST_PLIES + 1,
    afterWin: (winner) => [rematch, winner !== engine && harder],
  };
}

function wordsFor({ words }: Site, game: SingleGame) {
  const { engine, level, isReversed } = game;
  const kind = engine === null ? 'twoPlayer' : 'engine';
  const heading = words.say(`onePage.${kind}.heading`);
  const isUsual = engine !== RED && level === TOP_LEVEL;
  const slots = { level: levelName(words, level), side: sideName(words, BLUE) };
  const title = isUsual
    ? heading
    : words.say(engine === BLUE ? 'onePage.engine.title' : 'onePage.engine.titleAs', slots);
  return {
    heading,
    title: isReversed ? words.say('onePage.titleSecond', { title, side: sideName(words, starterOf(game)) }) : title,
    description: isUsual && !isReversed ? words.say(`onePage.${kind}.description`) : undefined,
  };
}

export function singleGamePage(page: HostedPage, setup: SheetSetup, game: SingleGame): Page {
  const { site, path, landing } = page;
  const { heading, ...entry } = wordsFor(site, game);
  const title = landing ? site.words.say(landing.title, { title: entry.title }) : entry.title;
  const description = landing ? undefined : entry.description;
  function render(): string {
    const main = gameScreen(pageSetup(setup, page, game), {
      heading,
      preamble: preambleOf(setup, page, game),
      restart: secondThought(site.words, 'onePage.newGame', (label) =>
        freshPageLink(setup, page, singleGamePath(game), label),
      ),
      footnote: site.words.say('onePage.reload'),
      fallback: smallBoardLinks(page),
      page,
    });
    return wholePage(
      site,
      { path, title, description, head: landing?.head, styleSheets: [sheetPath(game.engine)], ...RULES_LINK },
      main,
    );
  }
  return { path, isEntry: description !== undefined, render };
}

function singleGames(site: Site, engine: Side | null, addOns: readonly AddOn[]): Output {
  const setup = openingSetup(site, engine, addOns);
  const games = levelsAgainst(engine).flatMap((level) =>
    [false, true].map((isReversed) => ({ engine, level, isReversed })),
  );
  const written = engine === null ? 'einstein/two-player' : 'einstein/engine';
  return {
    pages: games.map((game) => singleGamePage({ site, path: singleGamePath(game) }, setup, game)),
    assets: [styleSheet(site, sheetPath(engine), written, setup)],
  };
}

export const twoPlayerPages = (site: Site, addOns: readonly AddOn[]): Output => singleGames(site, null, addOns);

export function enginePages(site: Site, addOns: readonly AddOn[]): Output {
  const sides = SIDES.map((player) => singleGames(site, otherSide(player), addOns));
  return { pages: sides.flatMap(({ pages }) => pages), assets: sides.flatMap(({ assets }) => assets) };
}
