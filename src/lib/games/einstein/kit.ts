/** What Einstein brings besides its rules, with its page of rules. */
import { captionedBoard } from '../../boards/still-board.ts';
import type { Side } from '../../core/types.ts';
import { html } from '../../markup/html.ts';
import type { Site } from '../../page/site.ts';
import { speechOf } from '../../text/speech.ts';
import type { PlainMessageId } from '../../text/words.ts';
import type { GameKit, Guide } from '../kit.ts';
import { einsteinAnalyst } from './analysis/analyst.ts';
import { einsteinEditions } from './editions.ts';
import { einstein } from './game.ts';
import { onePageGame } from './one-page/index.ts';
import { CHALLENGE_PATH } from './one-page/paths.ts';
import { SHEETS } from './one-page/setup.ts';
import { bookSources, reasonFor } from './puzzles/book.ts';
import { wtnGames } from './records.ts';
import { BLUE, goalOf, type Position, RED } from './rules.ts';

const ORIGINAL_NAME = html`<span lang="de">EinStein würfelt nicht!</span>`;

function rules({ words, hasEdition }: Site) {
  const { say, parts } = words;
  const speech = speechOf(einstein, words);
  const picture = (position: string, caption: PlainMessageId, roll?: number) =>
    captionedBoard(speech, position, say(caption), roll);
  const body = html`
    <p class="lead">${parts('einstein.rules.lead', { name: ORIGINAL_NAME })}</p>

    <h2>${say('einstein.rules.setUp.heading')}</h2>
    <p>${say('einstein.rules.setUp')}</p>
    ${picture('12300-45000-6000a-000bc-00def-r', 'einstein.rules.setUp.picture')}

    <h2>${say('einstein.rules.move.heading')}</h2>
    <p>${say('einstein.rules.move')} <em>${say('einstein.rules.capture')}</em></p>
    <div class="pictures">
      ${picture('10000-03000-00000-000b0-0000f-r', 'einstein.rules.move.picture', 3)}
      ${picture('10000-03500-00b00-00000-0000f-r', 'einstein.rules.capture.picture', 3)}
    </div>

    <h2>${say('einstein.rules.gone.heading')}</h2>
    <p>${say('einstein.rules.gone')}</p>
    ${picture('10500-00000-62000-0000c-000e0-r', 'einstein.rules.gone.picture', 4)}

    <h2>${say('einstein.rules.win.heading')}</h2>
    <p>${say('einstein.rules.win')}</p>
    <div class="pictures">
      ${picture('00000-0c000-20000-00e00-00005-b', 'einstein.rules.win.corner')}
      ${picture('00000-00000-00d00-0000a-00000-r', 'einstein.rules.win.lastStone')}
    </div>
    ${['einstein/3x3', 'einstein/4x4'].some(hasEdition) && html`<p>${say('einstein.rules.smallBoards')}</p>`}`;
  return { title: say('einstein.rules.title'), description: say('einstein.rules.description'), body };
}

const guide: Guide = {
  introduction: ({ say, parts }, rulesHref) => ({
    heading: parts('einstein.home.heading', { name: ORIGINAL_NAME }),
    text: html`${say('einstein.home.text')} <a href="${rulesHref}">${say('einstein.home.rules')}</a>`,
  }),
  invitations: ({ say }) => ({
    play: [
      { label: say('einstein.home.play'), edition: 'einstein/engine', page: 'einstein/engine-easy', isMain: true },
      { label: say('einstein.home.strong'), edition: 'einstein/engine', page: 'einstein/engine' },
      { label: say('einstein.home.series'), edition: 'einstein/engine', page: 'einstein/best-of-seven/easy' },
      { label: say('share.challenge'), edition: 'einstein/two-player', page: CHALLENGE_PATH },
      {
        label: say('einstein.home.analysis'),
        edition: 'einstein/two-player',
        page: 'einstein/two-player',
        fragment: 'hints',
      },
    ],
    learn: [
      { label: say('home.learn.start'), edition: 'einstein/learn', page: 'einstein/learn/index', isMain: true },
      { label: say('einstein.rules.title'), edition: 'einstein/rules', page: 'einstein/rules' },
      { label: say('book.title'), edition: 'einstein/puzzles', page: 'einstein/puzzles/index' },
    ],
  }),
  showcase: '10300-05000-0640a-00b0c-000ef-r',
  rules,
};

const stonesOf = (side: Side, letters: string) =>
  Object.fromEntries([...letters].map((letter, index) => [letter, { side, label: String(index + 1) }]));

export const einsteinKit = {
  game: einstein,
  recordForm: wtnGames,
  editions: einsteinEditions,
  guide,
  sheets: { own: SHEETS },
  patterns: {
    pieces: { 0: null, ...stonesOf(RED, '123456'), ...stonesOf(BLUE, 'abcdef') },
    goals: (size) => [goalOf(RED, size), goalOf(BLUE, size)],
  },
  onePage: onePageGame,
  analyst: einsteinAnalyst,
  book: bookSources,
  reasonFor,
} satisfies GameKit<Position>;
