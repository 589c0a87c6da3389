import type { Chapter } from '../../../boards/chapters.ts';
import type { Boards } from '../../../boards/solved-boards.ts';
import { stillBoard } from '../../../boards/still-board.ts';
import { compare, formatFraction, formatPercent } from '../../../core/fraction.ts';
import type { Solver } from '../../../core/solver.ts';
import { classes, type Html, html } from '../../../markup/html.ts';
import type { Site } from '../../../site/site.ts';
import { type Speech, speechOf } from '../../../text/speech.ts';
import { einstein } from '../game.ts';
import type { Position } from '../rules.ts';
import { PUZZLES } from './collection.ts';
import { type Puzzle, type RatedMove, rateMoves } from './rating.ts';

const PUZZLE_CHAPTERS: readonly Chapter[] = PUZZLES.map(({ position, roll }, index) => ({
  title: `Einstein puzzle ${index + 1}`,
  start: position,
  part: `roll-${roll}`,
}));

function answerRow(speech: Speech<Position>, position: Position, { move, chance, isBest, isObvious }: RatedMove): Html {
  const verdict = isBest ? 'Best' : isObvious && 'Tempting';
  return html`
    <tr${classes(isBest && 'best')}>
      <th scope="row">${speech.moveName(einstein.board(position), move)}${verdict && html` <small>${verdict}</small>`}</th>
      <td>${formatPercent(chance)} <small>${formatFraction(chance)}</small></td>
    </tr>`;
}

function puzzleCard(
  speech: Speech<Position>,
  solver: Solver<Position>,
  { position: name, roll, difficulty }: Puzzle,
  number: number,
  href: string,
): Html {
  const position = einstein.parse(name);
  const moves = rateMoves(solver, position, roll).sort((a, b) => compare(b.chance, a.chance));
  return html`
    <li class="card">
      <h2>Puzzle ${number} <small>${difficulty}</small></h2>
      ${stillBoard(speech, position)}
      <p class="rolled"><span class="pips face-${roll}"></span>You rolled ${roll}. ${speech.explainRoll(position, roll)}</p>
      <a class="button red" href="${href}#roll-${roll}">Play puzzle ${number}</a>
      <details>
        <summary>Show the answer</summary>
        <table>
          <thead><tr><th scope="col">Move</th><th scope="col">You win</th></tr></thead>
          <tbody>${moves.map((move) => answerRow(speech, position, move))}</tbody>
        </table>
      </details>
    </li>`;
}

function puzzleIndex(speech: Speech<Position>, { solver }: Boards, hrefOf: (name: string) => string): Html {
  return html`
    <main class="wide">
      <h1>Einstein endgames</h1>
      <p class="lead">You are Red, heading for the bottom right. In each of these the obvious move is wrong. Find the right one, then play it out against the exact engine.</p>
      <ol class="cards">${PUZZLES.map((puzzle, index) => puzzleCard(speech, solver, puzzle, index + 1, hrefOf(puzzle.position)))}</ol>
    </main>`;
}

export const puzzleFolder = ({ words }: Site) => ({
  index: (boards: Boards, hrefOf: (name: string) => string) => puzzleIndex(speechOf(einstein, words), boards, hrefOf),
  chapters: { indexLabel: 'All puzzles', list: PUZZLE_CHAPTERS },
});
