/** What Einstein brings besides its rules: its editions, and its page of rules. */

import { captionedBoard } from '../../boards/still-board.ts';
import { at } from '../../core/lists.ts';
import type { Side } from '../../core/types.ts';
import { html } from '../../markup/html.ts';
import type { Site } from '../../page/site.ts';
import { speechOf } from '../../text/speech.ts';
import type { PlainMessageId } from '../../text/words.ts';
import type { Edition, GameKit, Guide } from '../kit.ts';
import { einsteinAnalyst } from './analysis/analyst.ts';
import { einstein } from './game.ts';
import { einsteinCourse } from './lessons/course.ts';
import { engineEdition, matchEdition, onePageGame, twoPlayerEdition } from './one-page/index.ts';
import { CHALLENGE_PATH } from './one-page/paths.ts';
import { SHEETS } from './one-page/setup.ts';
import { bookSources, ENDGAMES, einsteinBook, endgameFolder, reasonFor } from './puzzles/book.ts';
import { wtnGames } from './records.ts';
import { BLUE, goalOf, type Position, RED } from './rules.ts';

const SMALL_LAYOUTS = ['130-6', '160-3', '310-6', '360-1', '610-3', '630-1'].map((red) => `${red}0f-0ac-r`);
const MEDIUM_START = '0200-5000-000e-00b0-r';

const editions = {
  'einstein/engine': {
    name: 'einstein.engine.name',
    description: 'einstein.engine.description',
    picture: '12300-45000-6000a-000bc-00def-r',
    entry: 'einstein/engine-easy',
    output: engineEdition,
    isTranslated: true,
  },
  'einstein/two-player': {
    name: 'einstein.twoPlayer.name',
    description: 'einstein.twoPlayer.description',
    picture: '10300-45000-0620a-00b0c-00def-b',
    entry: 'einstein/two-player',
    output: twoPlayerEdition,
    isTranslated: true,
  },
  'einstein/match': {
    name: 'einstein.match.name',
    description: 'einstein.match.description',
    picture: '10000-00300-0d600-0050c-000e0-r',
    entry: 'einstein/match/index',
    output: matchEdition,
  },
  'einstein/learn': {
    name: 'lesson.name',
    description: 'lesson.description',
    picture: '00000-00000-0e000-06230-00000-r',
    course: einsteinCourse,
    isTranslated: true,
  },
  'einstein/puzzles': {
    name: 'book.name',
    description: 'book.description',
    picture: '06000-200b0-0f030-0000e-000ca-b',
    book: einsteinBook,
    isTranslated: true,
  },
  'einstein/endgames': {
    name: 'einstein.endgames.name',
    title: 'einstein.endgames.title',
    description: 'einstein.endgames.description',
    picture: at(ENDGAMES, 0).position,
    extras: endgameFolder,
    boards: () => ({ starts: ENDGAMES.map(({ position }) => einstein.parse(position)), engine: BLUE }),
  },
  'einstein/3x3': {
    name: 'einstein.3x3.name',
    title: 'einstein.3x3.title',
    description: 'einstein.3x3.description',
    picture: at(SMALL_LAYOUTS, 0),
    boards: () => ({ starts: SMALL_LAYOUTS.map(einstein.parse), engine: BLUE }),
  },
  'einstein/4x4': {
    name: 'einstein.4x4.name',
    title: 'einstein.4x4.title',
    description: 'einstein.4x4.description',
    picture: MEDIUM_START,
    boards: () => ({ starts: [einstein.parse(MEDIUM_START)], engine: BLUE }),
  },
} satisfies Record<string, Edition<Position>>;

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
  editions,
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
