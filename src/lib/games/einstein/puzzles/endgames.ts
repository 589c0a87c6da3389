/** The index of the twelve puzzles that are played out on board pages. */
import { HINTS_ANCHOR, startLinks } from '../../../boards/board-pages.ts';
import { type FolderPuzzle, stepToFind } from '../../../boards/puzzle-boards.ts';
import { type Linker, rollPart, routeTo } from '../../../boards/routes.ts';
import type { Boards } from '../../../boards/solved-boards.ts';
import { stillBoard } from '../../../boards/still-board.ts';
import { formatFraction } from '../../../core/fraction.ts';
import { chanceFor } from '../../../core/solver.ts';
import { classes, type Html, html } from '../../../markup/html.ts';
import type { Site } from '../../../page/site.ts';
import { type Speech, speechOf } from '../../../text/speech.ts';
import { percentIn } from '../../../text/words.ts';
import { einstein } from '../game.ts';
import type { Position } from '../rules.ts';
import { DIFFICULTY_NAMES, type Endgame, obviousMoves } from './dilemma.ts';
import { ENDGAMES } from './entries.ts';

function answerRows(speech: Speech<Position>, boards: Boards, name: string, roll: number): Html[] {
  const { words } = speech;
  const position = einstein.parse(name);
  const obvious = obviousMoves(position, roll).map(({ next }) => einstein.name(next));
  return stepToFind(boards as Boards<Position>, name, roll).ranking.map(({ move, chance, isRight }) => {
    const isObvious = obvious.includes(einstein.name(move.next));
    const tag = isRight ? words.say('endgames.best') : isObvious && words.say('endgames.tempting');
    const exactly = formatFraction(chanceFor(position.toMove, boards.solver.solve(move.next)));
    return html`
      <tr${classes(isRight && 'best')}>
        <th scope="row">${speech.moveName(einstein.board(position), move)}${tag && html` <small>${tag}</small>`}</th>
        <td>${percentIn(words, chance)} <small>${exactly}</small></td>
      </tr>`;
  });
}

function puzzleCard(
  speech: Speech<Position>,
  boards: Boards,
  linker: Linker,
  { position: name, roll, difficulty }: Endgame,
  number: number,
): Html {
  const { words } = speech;
  const { say } = words;
  const position = einstein.parse(name);
  const rolled = say('endgames.rolled', { roll, explanation: speech.explainRoll(position, roll) });
  return html`
    <li class="card">
      <h2>${say('endgames.card', { number })} <small>${say(DIFFICULTY_NAMES[difficulty])}</small></h2>
      ${stillBoard(speech, position)}
      <p class="rolled"><span class="pips face-${roll}"></span>${rolled}</p>
      ${startLinks(words, routeTo(linker, name, rollPart(roll)), say('endgames.play', { number }), 'button red')}
      <details>
        <summary>${say('endgames.answer')}</summary>
        <table>
          <thead><tr><th scope="col">${say('endgames.move')}</th><th scope="col">${say('endgames.chance')}</th></tr></thead>
          <tbody>${answerRows(speech, boards, name, roll)}</tbody>
        </table>
      </details>
    </li>`;
}

function puzzleIndex(speech: Speech<Position>, boards: Boards, linker: Linker): Html {
  const cards = ENDGAMES.map((puzzle, index) => puzzleCard(speech, boards, linker, puzzle, index + 1));
  return html`
    <main class="wide">
      ${HINTS_ANCHOR}
      <h1>${speech.words.say('endgames.heading')}</h1>
      <p class="lead">${speech.words.say('endgames.lead')}</p>
      <ol class="cards puzzles">${cards}</ol>
    </main>`;
}

export const puzzleFolder = ({ words }: Site) => ({
  index: (boards: Boards, linker: Linker) => puzzleIndex(speechOf(einstein, words), boards, linker),
  puzzles: ENDGAMES.map(
    ({ position, roll }, index): FolderPuzzle => ({
      title: words.say('endgames.title', { number: index + 1 }),
      start: position,
      roll,
    }),
  ),
});
