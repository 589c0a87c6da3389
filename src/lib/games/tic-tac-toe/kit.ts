/** What tic-tac-toe brings besides its rules, with its page of rules. */
import { captionedBoard } from '../../boards/still-board.ts';
import { html } from '../../markup/html.ts';
import type { Site } from '../../page/site.ts';
import { speechOf } from '../../text/speech.ts';
import type { GameKit, Guide } from '../kit.ts';
import { FEWEST_BOARDS, ticTacToeEditions } from './editions.ts';
import { ticTacToe } from './game.ts';
import { type Grid, O, X } from './rules.ts';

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
  editions: ticTacToeEditions,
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
