/**
 * The best of seven: the timed match between two players, and the series against the computer. The score is in the
 * address, so each score has a page, and a win links to the next.
 */

import { at, range } from '../../../core/lists.ts';
import type { Side } from '../../../core/types.ts';
import { type Content, type Html, html } from '../../../markup/html.ts';
import type { Output, Page, PagePath, Site } from '../../../page/site.ts';
import { sideClass } from '../../../styles/kit.ts';
import { BLUE, RED } from '../rules.ts';
import { gameScreen } from './assembly.ts';
import { MOST_PLIES } from './encoding.ts';
import { gamePage, nextLevelLink, openingSetup, sheetPath, smallBoardLinks, styleSheet } from './hosted.ts';
import { LEVELS, type LevelId, TOP_LEVEL } from './opponent/index.ts';
import type { HostedPage, PageSetup, SheetSetup } from './setup.ts';
import { freshPageLink, levelChoice, levelName, settingAnchors } from './view/settings.ts';
import { playerName, sideName } from './view/wording.ts';

/** Games won by Red and by Blue. Nobody changes colour. */
type Score = readonly [number, number];

const WINS_NEEDED = 4;
const NO_SCORE: Score = [0, 0];
const STARTERS: readonly Side[] = [RED, BLUE, BLUE, RED, RED, BLUE, BLUE];

const wins = range(WINS_NEEDED + 1);
const SCORES = wins.flatMap((a) => wins.map((b): Score => [a, b])).filter(([a, b]) => a + b < 2 * WINS_NEEDED);

const gamesPlayed = ([a, b]: Score): number => a + b;
const afterWinBy = ([a, b]: Score, winner: Side): Score => (winner === RED ? [a + 1, b] : [a, b + 1]);
const isDecided = (score: Score): boolean => score.includes(WINS_NEEDED);
const scoreText = (score: Score): string => score.join('–');

/** What the two kinds differ in. */
interface Contest {
  readonly setup: SheetSetup;
  readonly level: LevelId;
  pathAt(score: Score): PagePath;
  playerName(side: Side): string;
  /** Says who starts. */
  preamble(number: number, first: Side): Content;
  /** These two are given the score after the win. */
  headline(winner: Side, score: Score): string;
  afterWin(winner: Side, score: Score): Content;
}

function scoreLine(contest: Contest, score: Score): Html {
  const player = (side: Side) => html`<span class="player ${sideClass(side)}">${contest.playerName(side)}</span>`;
  return html`${player(RED)} <b class="score">${scoreText(score)}</b> ${player(BLUE)}`;
}

function gameAt(contest: Contest, page: HostedPage, score: Score): Html {
  const { setup, level } = contest;
  const first = at(STARTERS, gamesPlayed(score));
  const game: PageSetup = {
    ...setup,
    first,
    level,
    playerName: contest.playerName,
    mayPass: false,
    page,
    plies: MOST_PLIES - 1,
    headline: (winner) => contest.headline(winner, afterWinBy(score, winner)),
    afterWin: (winner) => [
      contest.afterWin(winner, afterWinBy(score, winner)),
      html`<p class="new-score" aria-hidden="true">${scoreLine(contest, afterWinBy(score, winner))}</p>`,
    ],
  };
  return gameScreen(game, {
    heading: scoreLine(contest, score),
    preamble: contest.preamble(gamesPlayed(score) + 1, first),
    restart: { name: 'match.new', control: (label) => freshPageLink(setup, page, contest.pathAt(NO_SCORE), label) },
    footnote: [setup.words.say('match.reload'), setup.isTimed && ` ${setup.words.say('match.reload.clocks')}`],
    fallback: smallBoardLinks(page),
  });
}

const contestSetup = (site: Site, engine: Side | null): SheetSetup => ({
  ...openingSetup(site, engine),
  isTimed: engine === null,
  isMatch: true,
  hasHints: false,
});

// The timed match.

const LETTERS = ['A', 'B'] as const;
const MATCH_SHEET = 'einstein/match/match.css';

const matchPath = (score: Score): PagePath => `einstein/match/${gamesPlayed(score) === 0 ? 'index' : score.join('-')}`;

function match(setup: SheetSetup, page: HostedPage): Contest {
  const { words } = setup;
  const player = (side: Side) => words.say('match.player', { letter: LETTERS[side] });
  return {
    setup,
    level: TOP_LEVEL,
    pathAt: matchPath,
    playerName: player,
    preamble: (number, first) =>
      html`<p>${words.say('match.game', { number, player: player(first), side: sideName(words, first) })}</p>`,
    headline: (winner, score) => words.say('match.result', { player: player(winner), score: scoreText(score) }),
    afterWin: (_, score) =>
      freshPageLink(setup, page, matchPath(score), words.say(isDecided(score) ? 'match.final' : 'match.next')),
  };
}

function finalScore(contest: Contest, page: HostedPage, score: Score): Html {
  const { setup } = contest;
  const winner = score[RED] === WINS_NEEDED ? RED : BLUE;
  return html`
    <main class="final ${sideClass(winner)}">
      <b class="sp-stone" aria-hidden="true">${LETTERS[winner]}</b>
      <h1>${setup.words.say('match.won', { player: contest.playerName(winner) })}</h1>
      <p>${scoreLine(contest, score)}</p>
      ${settingAnchors(setup)}
      <div><div class="actions switched">${freshPageLink(setup, page, matchPath(NO_SCORE), setup.words.say('match.new'))}</div></div>
    </main>`;
}

export function matchPages(site: Site): Output {
  const { say } = site.words;
  const setup = contestSetup(site, null);
  const pages = SCORES.map((score): Page => {
    const page = { site, path: matchPath(score) };
    const isEntry = gamesPlayed(score) === 0;
    const shell = {
      path: page.path,
      title: isEntry ? say('match.title') : say('match.titleAt', { score: scoreText(score) }),
      description: isEntry ? say('match.description') : undefined,
      styleSheets: [MATCH_SHEET],
    };
    const main = isDecided(score) ? finalScore : gameAt;
    return gamePage(site, shell, () => main(match(setup, page), page, score));
  });
  return { pages, assets: [styleSheet(site, MATCH_SHEET, 'einstein/match', setup)] };
}

// The series against the computer. Its last game announces the result, so a decided score needs no page.

/** `index` and `2-1` at the top level, and otherwise `easy` and `easy-2-1`. */
export function seriesPath(level: LevelId, score = NO_SCORE): PagePath {
  const parts = [level === TOP_LEVEL ? [] : level, gamesPlayed(score) === 0 ? [] : score].flat();
  return `einstein/best-of-seven/${parts.join('-') || 'index'}`;
}

function series(setup: SheetSetup, page: HostedPage, level: LevelId): Contest {
  const { words } = setup;
  return {
    setup,
    level,
    pathAt: (score) => seriesPath(level, score),
    playerName: (side) => playerName(setup, side),
    preamble: (number, first) => [
      number === 1 && levelChoice(setup, page, level, seriesPath),
      html`<p>${words.say('series.game', { number, side: sideName(words, first) })}</p>`,
    ],
    headline(winner, score) {
      const [won, lost] = isDecided(score)
        ? (['series.won', 'series.lost'] as const)
        : (['play.youWin', 'play.youLose'] as const);
      return words.say(winner === RED ? won : lost);
    },
    afterWin(winner, score) {
      if (!isDecided(score)) return freshPageLink(setup, page, seriesPath(level, score), words.say('match.next'));
      const harder = winner === RED && nextLevelLink(setup, page, level, seriesPath);
      return [freshPageLink(setup, page, seriesPath(level), words.say('match.new')), harder];
    },
  };
}

/** They use the sheet of the single games against Blue. */
export function seriesPages(site: Site): Page[] {
  const { words } = site;
  const setup = contestSetup(site, BLUE);
  return LEVELS.flatMap(({ id: level }) =>
    SCORES.filter((score) => !isDecided(score)).map((score) => {
      const page = { site, path: seriesPath(level, score) };
      const shell = {
        path: page.path,
        title: words.say('series.title', { level: levelName(words, level), score: scoreText(score) }),
        description: page.path === seriesPath(TOP_LEVEL) ? words.say('series.description') : undefined,
        styleSheets: [sheetPath(BLUE)],
      };
      return gamePage(site, shell, () => gameAt(series(setup, page, level), page, score));
    }),
  );
}
