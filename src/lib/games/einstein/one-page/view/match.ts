/** The tournament form. The score is in the address, so each score has a page, and a win links to the next. */
import { at, range } from '../../../../core/lists.ts';
import type { Side } from '../../../../core/types.ts';
import { type Html, html } from '../../../../markup/html.ts';
import { sideColour } from '../../../../markup/side-colour.ts';
import { type PagePath, pageLink } from '../../../../site/addresses.ts';
import { wholePage } from '../../../../site/shell.ts';
import type { Output, Page, Site } from '../../../../site/site.ts';
import { BLUE, RED, SIDE_NAMES } from '../../rules.ts';
import { MOST_PLIES, RULES_LINK, smallBoardLinks, styleSheet, TWO_PLAYERS } from '../pages.ts';
import type { Machine } from '../sheet/index.ts';
import { game } from './game.ts';
import type { Table } from './table.ts';

/** Games won by Player A, who is Red throughout, and by Player B. */
type Score = readonly [number, number];

const WINS_NEEDED = 4;
const PLAYERS = ['Player A', 'Player B'] as const;
const STARTERS: readonly Side[] = [RED, BLUE, BLUE, RED, RED, BLUE, BLUE];

const MACHINE: Machine = { ...TWO_PLAYERS, isTimed: true };
const SHEET_PATH = 'einstein/match/match.css';
const DESCRIPTION = 'Einstein as tournaments play it: best of seven, three minutes a side, with CSS as the referee.';

const pathOf = ([a, b]: Score): PagePath => `einstein/match/${a + b === 0 ? 'index' : `${a}-${b}`}`;
const afterWinBy = ([a, b]: Score, winner: Side): Score => (winner === RED ? [a + 1, b] : [a, b + 1]);
const isDecided = (score: Score): boolean => score.includes(WINS_NEEDED);

function scoreLine(score: Score): Html {
  const player = (side: Side) => html`<span class="player ${sideColour(side)}">${PLAYERS[side]}</span>`;
  return html`${player(RED)} <b class="score">${score.join('–')}</b> ${player(BLUE)}`;
}

function gameAt(site: Site, score: Score): Html {
  const link = (to: Score) => pageLink(site.hosting, pathOf(score), pathOf(to));
  const played = score[RED] + score[BLUE];
  const first = at(STARTERS, played);
  const afterWin = (winner: Side) => {
    const next = afterWinBy(score, winner);
    return html`<a class="button" href="${link(next)}">${isDecided(next) ? 'Final score' : 'Next game'}</a>`;
  };
  const table: Table = { ...MACHINE, first, mayPass: false, plies: MOST_PLIES, undo: 'none', afterWin };
  const options = html`
    <a href="${link([0, 0])}">New match</a>
    <p>Game ${played + 1}: ${PLAYERS[first]} (${SIDE_NAMES[first]}) starts, and the clock runs as soon as both sides are placed. Running out of time loses. First to four games wins.</p>`;
  return game(table, { heading: scoreLine(score), options, fallback: smallBoardLinks(site, pathOf(score)) });
}

function finalScore(site: Site, score: Score): Html {
  const winner = score[RED] === WINS_NEEDED ? RED : BLUE;
  return html`
    <main class="final ${sideColour(winner)}">
      <b class="stone" aria-hidden="true">${PLAYERS[winner].slice(-1)}</b>
      <h1>${PLAYERS[winner]} wins the match</h1>
      <p>${scoreLine(score)}</p>
      <a class="button" href="${pageLink(site.hosting, pathOf(score), pathOf([0, 0]))}">New match</a>
    </main>`;
}

function scorePage(site: Site, score: Score): Page {
  const path = pathOf(score);
  const isEntry = path === pathOf([0, 0]);
  const shell = {
    path,
    title: isEntry ? 'Einstein match: best of seven' : `Einstein match: ${score.join('–')}`,
    description: isEntry ? DESCRIPTION : undefined,
    styleSheets: [SHEET_PATH],
    ...RULES_LINK,
  };
  return { path, isEntry, render: () => wholePage(site, shell, (isDecided(score) ? finalScore : gameAt)(site, score)) };
}

export function matchEdition(site: Site): Output {
  const wins = range(WINS_NEEDED + 1);
  const scores = wins.flatMap((a) => wins.map((b): Score => [a, b])).filter(([a, b]) => a + b < 2 * WINS_NEEDED);
  return { pages: scores.map((score) => scorePage(site, score)), assets: [styleSheet(site, SHEET_PATH, MACHINE)] };
}
