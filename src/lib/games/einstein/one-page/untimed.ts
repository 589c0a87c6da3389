/** Single games: the page for two players, and those against the computer. */
import { at } from '../../../core/lists.ts';
import { otherSide, SIDES, type Side } from '../../../core/types.ts';
import { type Content, html } from '../../../markup/html.ts';
import { wholePage } from '../../../page/shell.ts';
import type { Output, Page, PagePath, Site } from '../../../page/site.ts';
import { BLUE, RED } from '../rules.ts';
import { gameScreen } from './assembly.ts';
import { seriesPath } from './best-of-seven.ts';
import { MOST_PLIES } from './encoding.ts';
import { GAME_SHELL, nextLevelLink, openingSetup, sheetPath, smallBoardLinks, styleSheet } from './hosted.ts';
import { TOP_LEVEL } from './opponent/index.ts';
import { CHALLENGE_PATH, levelsAgainst, type SingleGame, singleGamePath } from './paths.ts';
import type { HostedPage, PageSetup, SheetSetup } from './setup.ts';
import { freshPageLink, hints, levelChoice, levelName } from './view/settings.ts';
import { sideName } from './view/wording.ts';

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
    <span class="unless-pass-count">${rematchAt(singleGamePath({ ...game, isReversed: !game.isReversed }))}</span>
    <span class="if-pass-count">${rematchAt(singleGamePath(game))}</span>`;
  const harder =
    engine !== null &&
    nextLevelLink(setup, page, level, (next) => singleGamePath({ engine, level: next, isReversed: false }));
  return {
    ...setup,
    first,
    level,
    mayPass,
    page,
    isChallenge: page.path === CHALLENGE_PATH,
    plies: MOST_PLIES,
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
  const usual = path === CHALLENGE_PATH ? { title: site.words.say('share.challenge'), description: undefined } : entry;
  const title = landing ? site.words.say(landing.title, { title: entry.title }) : usual.title;
  const description = landing ? undefined : usual.description;
  function render(): string {
    const main = gameScreen(pageSetup(setup, page, game), {
      heading,
      preamble: preambleOf(setup, page, game),
      restart: { name: 'onePage.newGame', control: (label) => freshPageLink(setup, page, singleGamePath(game), label) },
      footnote: site.words.say(landing && !landing.anchors ? 'onePage.reload.link' : 'onePage.reload'),
      fallback: smallBoardLinks(page),
    });
    return wholePage(
      site,
      { path, title, description, styleSheets: [sheetPath(game.engine)].concat(landing?.sheet ?? []), ...GAME_SHELL },
      main,
    );
  }
  return { path, isEntry: description !== undefined, render };
}

function singleGames(site: Site, engine: Side | null): Output {
  const setup = openingSetup(site, engine);
  const games = levelsAgainst(engine).flatMap((level) =>
    [false, true].map((isReversed) => ({ engine, level, isReversed })),
  );
  const written = engine === null ? 'einstein/two-player' : 'einstein/engine';
  return {
    pages: [
      ...games.map((game) => singleGamePage({ site, path: singleGamePath(game) }, setup, game)),
      ...(engine === null ? [singleGamePage({ site, path: CHALLENGE_PATH }, setup, at(games, 0))] : []),
    ],
    assets: [styleSheet(site, sheetPath(engine), written, setup)],
  };
}

export const twoPlayerPages = (site: Site): Output => singleGames(site, null);

export function enginePages(site: Site): Output {
  const sides = SIDES.map((player) => singleGames(site, otherSide(player)));
  return { pages: sides.flatMap(({ pages }) => pages), assets: sides.flatMap(({ assets }) => assets) };
}
