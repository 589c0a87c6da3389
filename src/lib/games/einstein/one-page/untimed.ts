/** Single games: the page for two players, and those against the computer. */
import { at } from '../../../core/lists.ts';
import { otherSide, type Side } from '../../../core/types.ts';
import { type Content, html } from '../../../markup/html.ts';
import type { Output, Page, PagePath, Site } from '../../../page/site.ts';
import { BLUE, RED } from '../rules.ts';
import { gameScreen } from './assembly.ts';
import { seriesPath } from './best-of-seven.ts';
import { MOST_PLIES } from './encoding.ts';
import { gamePage, nextLevelLink, openingSetup, sheetPath, smallBoardLinks, styleSheet } from './hosted.ts';
import { TOP_LEVEL } from './opponent/index.ts';
import { CHALLENGE_PATH, levelsAgainst, type SingleGame, singleGamePath } from './paths.ts';
import type { HostedPage, PageSetup, SheetSetup } from './setup.ts';
import { freshPageLink, hints, levelChoice, levelName } from './view/settings.ts';
import { sideName } from './view/wording.ts';

const kindOf = ({ engine }: SingleGame) => (engine === null ? 'twoPlayer' : 'engine');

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

/** Only the usual games have a description, which makes them ways into the site. */
function namesOf({ site, path, landing }: HostedPage, game: SingleGame): { title: string; description?: string } {
  const { engine, level, isReversed } = game;
  const { words } = site;
  const { say } = words;
  const kind = kindOf(game);
  const isUsual = engine !== RED && level === TOP_LEVEL;
  const slots = { level: levelName(words, level), side: sideName(words, BLUE) };
  const unusual = engine === BLUE ? 'onePage.engine.title' : 'onePage.engine.titleAs';
  const own = isUsual ? say(`onePage.${kind}.heading`) : say(unusual, slots);
  const title = isReversed ? say('onePage.titleSecond', { title: own, side: sideName(words, starterOf(game)) }) : own;
  if (landing) return { title: say(landing.title, { title }) };
  if (path === CHALLENGE_PATH) return { title: say('share.challenge') };
  return isUsual && !isReversed ? { title, description: say(`onePage.${kind}.description`) } : { title };
}

export function singleGamePage(page: HostedPage, game: SingleGame): Page {
  const { site, path, landing } = page;
  const setup = openingSetup(site, game.engine);
  const styleSheets = [sheetPath(game.engine)].concat(landing?.sheet ?? []);
  return gamePage(site, { path, styleSheets, ...namesOf(page, game) }, () =>
    gameScreen(pageSetup(setup, page, game), {
      heading: site.words.say(`onePage.${kindOf(game)}.heading`),
      preamble: preambleOf(setup, page, game),
      restart: { name: 'onePage.newGame', control: (label) => freshPageLink(setup, page, singleGamePath(game), label) },
      footnote: site.words.say(landing && !landing.anchors ? 'onePage.reload.link' : 'onePage.reload'),
      fallback: smallBoardLinks(page),
    }),
  );
}

/** The pages for two players or against one side, and their sheet. */
export function singleGames(site: Site, engine: Side | null): Output {
  const games = levelsAgainst(engine).flatMap((level) =>
    [false, true].map((isReversed) => ({ engine, level, isReversed })),
  );
  const pages = games.map((game) => singleGamePage({ site, path: singleGamePath(game) }, game));
  if (engine === null) pages.push(singleGamePage({ site, path: CHALLENGE_PATH }, at(games, 0)));
  const written = engine === null ? 'einstein/two-player' : 'einstein/engine';
  return { pages, assets: [styleSheet(site, sheetPath(engine), written, openingSetup(site, engine))] };
}
