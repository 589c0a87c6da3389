/** The tournament form. The score is in the address, so each score has a page, and a win links to the next. */
import { at, range } from '../../../core/lists.ts';
import type { Side } from '../../../core/types.ts';
import { type Content, type Html, html } from '../../../markup/html.ts';
import { sideColour } from '../../../markup/side-colour.ts';
import type { PagePath } from '../../../page/addresses.ts';
import { wholePage } from '../../../page/shell.ts';
import type { Output, Page, Site } from '../../../page/site.ts';
import type { Words } from '../../../text/words.ts';
import { BLUE, RED } from '../rules.ts';
import { gameScreen } from './assembly.ts';
import { MOST_PLIES, openingSetup, RULES_LINK, smallBoardLinks, styleSheet } from './hosted.ts';
import type { AddOn, HostedPage, PageSetup, SheetSetup } from './setup.ts';
import { linksKeepingSettings, secondThought, settingAnchors } from './view/settings.ts';
import { sideName } from './view/wording.ts';

/** Games won by Player A, who is Red throughout, and by Player B. */
type Score = readonly [number, number];

const WINS_NEEDED = 4;
const LETTERS = ['A', 'B'] as const;
const STARTERS: readonly Side[] = [RED, BLUE, BLUE, RED, RED, BLUE, BLUE];
const SHEET_PATH = 'einstein/match/match.css';

const pathOf = ([a, b]: Score): PagePath => `einstein/match/${a + b === 0 ? 'index' : `${a}-${b}`}`;
const afterWinBy = ([a, b]: Score, winner: Side): Score => (winner === RED ? [a + 1, b] : [a, b + 1]);
const isDecided = (score: Score): boolean => score.includes(WINS_NEEDED);
const scoreText = (score: Score): string => score.join('–');
const playerName = ({ say }: Words, side: Side): string => say('match.player', { letter: LETTERS[side] });

const linkTo = (setup: SheetSetup, page: HostedPage, score: Score, label: string): Content =>
  linksKeepingSettings(setup, page, [pathOf(score)], label, 'button');

function scoreLine(words: Words, score: Score): Html {
  const player = (side: Side) => html`<span class="player ${sideColour(side)}">${playerName(words, side)}</span>`;
  return html`${player(RED)} <b class="score">${scoreText(score)}</b> ${player(BLUE)}`;
}

function gameAt(setup: SheetSetup, page: HostedPage, score: Score): Html {
  const { words } = setup;
  const played = score[RED] + score[BLUE];
  const first = at(STARTERS, played);
  const game: PageSetup = {
    ...setup,
    first,
    mayPass: false,
    plies: MOST_PLIES,
    undo: 'none',
    headline: (winner) =>
      words.say('match.result', { player: playerName(words, winner), score: scoreText(afterWinBy(score, winner)) }),
    afterWin(winner) {
      const next = afterWinBy(score, winner);
      return [
        html`<p class="new-score" aria-hidden="true">${scoreLine(words, next)}</p>`,
        linkTo(setup, page, next, words.say(isDecided(next) ? 'match.final' : 'match.next')),
      ];
    },
  };
  const starter = { number: played + 1, player: playerName(words, first), side: sideName(words, first) };
  const options = html`
    ${secondThought(words, 'match.new', (label) => linkTo(setup, page, [0, 0], label))}
    <p>${words.say('match.game', starter)}</p>`;
  return gameScreen(game, { heading: scoreLine(words, score), options, fallback: smallBoardLinks(page), page });
}

function finalScore(setup: SheetSetup, page: HostedPage, score: Score): Html {
  const { words } = setup;
  const winner = score[RED] === WINS_NEEDED ? RED : BLUE;
  return html`
    <main class="final ${sideColour(winner)}">
      ${settingAnchors(setup)}
      <b class="stone" aria-hidden="true">${LETTERS[winner]}</b>
      <h1>${words.say('match.won', { player: playerName(words, winner) })}</h1>
      <p>${scoreLine(words, score)}</p>
      <div class="onward">${linkTo(setup, page, [0, 0], words.say('match.new'))}</div>
    </main>`;
}

function scorePage(site: Site, setup: SheetSetup, score: Score): Page {
  const { say } = site.words;
  const path = pathOf(score);
  const isEntry = path === pathOf([0, 0]);
  const shell = {
    path,
    title: isEntry ? say('match.title') : say('match.titleAt', { score: scoreText(score) }),
    description: isEntry ? say('match.description') : undefined,
    styleSheets: [SHEET_PATH],
    ...RULES_LINK,
  };
  const main = isDecided(score) ? finalScore : gameAt;
  return { path, isEntry, render: () => wholePage(site, shell, main(setup, { site, path }, score)) };
}

export function matchPages(site: Site, addOns: readonly AddOn[]): Output {
  const setup = { ...openingSetup(site, null, addOns), isTimed: true };
  const wins = range(WINS_NEEDED + 1);
  const scores = wins.flatMap((a) => wins.map((b): Score => [a, b])).filter(([a, b]) => a + b < 2 * WINS_NEEDED);
  return {
    pages: scores.map((score) => scorePage(site, setup, score)),
    assets: [styleSheet(site, SHEET_PATH, 'einstein/match', setup)],
  };
}
