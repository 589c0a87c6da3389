import { HINTS_ANCHOR, startLinks } from '../../../boards/board-pages.ts';
import type { Chapter } from '../../../boards/chapters.ts';
import { type Linker, rollPart, routeTo } from '../../../boards/routes.ts';
import type { Boards } from '../../../boards/solved-boards.ts';
import { stillBoard } from '../../../boards/still-board.ts';
import { compare, formatFraction } from '../../../core/fraction.ts';
import type { Solver } from '../../../core/solver.ts';
import { classes, type Html, html } from '../../../markup/html.ts';
import type { Site } from '../../../page/site.ts';
import { percentIn } from '../../../text/percent.ts';
import { type Speech, speechOf } from '../../../text/speech.ts';
import { einstein } from '../game.ts';
import type { Position } from '../rules.ts';
import { PUZZLES } from './collection.ts';
import { type Puzzle, type RatedMove, rateMoves } from './rating.ts';

const GRADES = { Easy: 'endgames.easy', Medium: 'endgames.medium', Hard: 'endgames.hard' } as const;

function answerRow(speech: Speech<Position>, position: Position, { move, chance, isBest, isObvious }: RatedMove): Html {
  const { words } = speech;
  const tag = isBest ? words.say('endgames.best') : isObvious && words.say('endgames.tempting');
  return html`
    <tr${classes(isBest && 'best')}>
      <th scope="row">${speech.moveName(einstein.board(position), move)}${tag && html` <small>${tag}</small>`}</th>
      <td>${percentIn(words, chance)} <small>${formatFraction(chance)}</small></td>
    </tr>`;
}

function puzzleCard(
  speech: Speech<Position>,
  solver: Solver<Position>,
  linker: Linker,
  { position: name, roll, difficulty }: Puzzle,
  number: number,
): Html {
  const { words } = speech;
  const { say } = words;
  const position = einstein.parse(name);
  const moves = rateMoves(solver, position, roll).sort((a, b) => compare(b.chance, a.chance));
  const rolled = say('endgames.rolled', { roll, explanation: speech.explainRoll(position, roll) });
  return html`
    <li class="card">
      <h2>${say('endgames.card', { number })} <small>${say(GRADES[difficulty])}</small></h2>
      ${stillBoard(speech, position)}
      <p class="rolled"><span class="pips face-${roll}"></span>${rolled}</p>
      ${startLinks(words, routeTo(linker, name, rollPart(roll)), say('endgames.play', { number }), 'button red')}
      <details>
        <summary>${say('endgames.answer')}</summary>
        <table>
          <thead><tr><th scope="col">${say('endgames.move')}</th><th scope="col">${say('endgames.chance')}</th></tr></thead>
          <tbody>${moves.map((move) => answerRow(speech, position, move))}</tbody>
        </table>
      </details>
    </li>`;
}

function puzzleIndex(speech: Speech<Position>, { solver }: Boards, linker: Linker): Html {
  const cards = PUZZLES.map((puzzle, index) => puzzleCard(speech, solver, linker, puzzle, index + 1));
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
  chapters: PUZZLES.map(
    ({ position, roll }, index): Chapter => ({
      title: words.say('endgames.title', { number: index + 1 }),
      start: position,
      roll,
    }),
  ),
});
