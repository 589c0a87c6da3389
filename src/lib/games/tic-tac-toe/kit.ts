/** What tic-tac-toe brings besides its rules: its editions, the engine that can be beaten, a lesson, and its page of rules. */
import { findBoards } from '../../boards/solved-boards.ts';
import { captionedBoard } from '../../boards/still-board.ts';
import type { Engine } from '../../core/enumerate.ts';
import { at } from '../../core/lists.ts';
import { html } from '../../markup/html.ts';
import type { Site } from '../../page/site.ts';
import { speechOf } from '../../text/speech.ts';
import type { Edition, GameKit, Guide } from '../kit.ts';
import { type Course, type LessonPlan, lessonFrom } from '../teaching.ts';
import fewest from './fewest-boards.json' with { type: 'json' };
import { ticTacToe } from './game.ts';
import { EMPTY_GRID, type Grid, hasLine, O, X } from './rules.ts';

/** By the engine's side: a smallest set of boards in which it can always play a best move. See `npm run minimise`. */
export const FEWEST_BOARDS = [new Set(fewest.x), new Set(fewest.o)] as const;

/** The centre, the corners, then the edges. */
const FAVOURITE_CELLS = [4, 0, 2, 6, 8, 1, 3, 5, 7];

/** Plays O. It completes its own line and blocks yours, but never sees a fork coming. */
export const easyEngine: Engine<Grid> = {
  side: O,
  choose: (moves) =>
    moves.find(({ next }) => hasLine(next, O)) ??
    moves.find(({ next, to }) => to !== undefined && hasLine(next.with(to, X), X)) ??
    at(
      FAVOURITE_CELLS.flatMap((cell) => moves.filter(({ to }) => to === cell)),
      0,
    ),
};

/** The board after the engine's opening move, which is where the player first comes in. */
function afterEngineOpens(): Grid {
  const { graph } = findBoards({ game: ticTacToe, starts: [EMPTY_GRID], engine: X, plannedBoards: FEWEST_BOARDS });
  return at(graph.linksFrom(EMPTY_GRID).flat(), 0).move.next;
}

const FORK_LESSON: LessonPlan = {
  key: 'fork',
  sections: [
    {
      diagrams: [
        { position: 'xx3-4o6-789', lines: '1-3' },
        { position: 'xo3-xx6-78o', lines: '1-7 4-6' },
      ],
    },
    { diagrams: [{ position: '1o3-x5o-7x9', lines: '1-7 7-9', marks: '7' }] },
    {},
  ],
  exercises: ['1x3-x5o-7o9', 'x2o-4o6-78x', 'x23-4o6-78x'],
};

export function forkCourse({ words }: Site): Course {
  const links = [{ label: words.say('lesson.fork.play'), edition: 'tic-tac-toe/easy', page: 'tic-tac-toe/easy/index' }];
  return {
    lessons: [{ id: 'index', title: words.say('lesson.fork.title'), ...lessonFrom(words, FORK_LESSON), links }],
  };
}

const editions = {
  'tic-tac-toe/engine': {
    name: 'ticTacToe.engine.name',
    title: 'ticTacToe.engine.title',
    description: 'ticTacToe.engine.description',
    picture: 'x23-4o6-789',
    boards: () => ({ starts: [EMPTY_GRID], engine: O }),
    isTranslated: true,
  },
  'tic-tac-toe/engine-first': {
    name: 'ticTacToe.engineFirst.name',
    title: 'ticTacToe.engineFirst.title',
    description: 'ticTacToe.engineFirst.description',
    picture: '12x-456-789',
    boards: () => ({ starts: [afterEngineOpens()], engine: X }),
    extras: () => ({ openedFrom: EMPTY_GRID }),
  },
  'tic-tac-toe/easy': {
    name: 'ticTacToe.easy.name',
    title: 'ticTacToe.easy.title',
    description: 'ticTacToe.easy.description',
    picture: 'x2o-oo6-xxx',
    boards: () => ({ starts: [EMPTY_GRID], engine: easyEngine }),
  },
  'tic-tac-toe/two-player': {
    name: 'ticTacToe.twoPlayer.name',
    title: 'ticTacToe.twoPlayer.title',
    description: 'ticTacToe.twoPlayer.description',
    picture: 'xo3-4x6-o89',
    boards: () => ({ starts: [EMPTY_GRID], engine: null }),
  },
  'tic-tac-toe/learn': {
    name: 'lesson.fork.name',
    description: 'lesson.fork.summary',
    picture: 'xo3-xx6-78o',
    course: forkCourse,
    isTranslated: true,
  },
} satisfies Record<string, Edition<Grid>>;

function rules({ words, hasEdition }: Site) {
  const { say } = words;
  const speech = speechOf(ticTacToe, words);
  const body = html`
    <p class="lead">${say('ticTacToe.rules.lead')}</p>
    <div class="pictures">
      ${captionedBoard(speech, 'x2o-4xo-78x', say('ticTacToe.rules.win'))}
      ${captionedBoard(speech, 'xox-xoo-oxx', say('ticTacToe.rules.draw'))}
    </div>

    <h2>${say('ticTacToe.rules.fork.heading')}</h2>
    <p>${say(['tic-tac-toe/easy', 'tic-tac-toe/engine'].every(hasEdition) ? 'ticTacToe.rules.fork' : 'ticTacToe.rules.fork.short')}</p>
    ${captionedBoard(speech, 'x2o-4o6-x8x', say('ticTacToe.rules.fork.picture'))}`;
  return { title: say('ticTacToe.rules.title'), description: say('ticTacToe.rules.description'), body };
}

const guide: Guide = {
  introduction: ({ say }, rulesHref) => ({
    heading: say('ticTacToe.title'),
    text: html`${say('ticTacToe.home.text')} <a href="${rulesHref}">${say('ticTacToe.home.rules')}</a>`,
  }),
  invitations: ({ say }) => ({
    play: [
      {
        label: say('ticTacToe.home.play'),
        edition: 'tic-tac-toe/engine',
        page: 'tic-tac-toe/engine/index',
        isMain: true,
      },
    ],
    learn: [{ label: say('lesson.fork.title'), edition: 'tic-tac-toe/learn', page: 'tic-tac-toe/learn/index' }],
  }),
  showcase: 'x2o-4xo-78x',
  rules,
};

export const ticTacToeKit = {
  game: ticTacToe,
  editions,
  guide,
  sheets: { boards: 'look.css' },
  patterns: {
    pieces: {
      x: { side: X, label: '' },
      o: { side: O, label: '' },
      ...Object.fromEntries([...'123456789'].map((number) => [number, null])),
    },
  },
  plannedBoards: FEWEST_BOARDS,
} satisfies GameKit<Grid>;
