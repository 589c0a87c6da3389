/**
 * A puzzle's markup. All of its state is in `details`: Enter and Space both work them, they work without the style sheet,
 * and a browser that drops a page restores none of them, so that no puzzle comes back by halves.
 */

import { type Answer, answerOfLine, type Puzzle, type PuzzleStep, verdictOn } from '../../analysis/puzzle.ts';
import { ghostAmong, gridMarkup, lastMoveMarkup, moveMarks, sizeClasses } from '../../boards/drawing/board.ts';
import { at } from '../../core/lists.ts';
import { type GamePosition, type Move, otherSide, type Side } from '../../core/types.ts';
import { kitOf } from '../../games/index.ts';
import { attribute, type Content, classes, Html, html } from '../../markup/html.ts';
import { sideClass } from '../../styles/kit.ts';
import { type Speech, speechOf } from '../../text/speech.ts';
import type { Words } from '../../text/words.ts';
import { cardMarkup, type Setting } from '../figure-parts.ts';
import { bestText, goesOnText, hintText, questionText, repliesText, threatText, worthText } from './puzzle-words.ts';

export type Prose = string | Html;

/** A puzzle with its writer's words. */
export interface PuzzleView extends Pick<Setting, 'words' | 'writerLang' | 'prose'> {
  readonly puzzle: Puzzle;
  /** The start of every id inside it, where a page has several puzzles. */
  readonly id?: string | undefined;
  readonly title?: string | undefined;
  /** Its place among the page's puzzles, by which a worksheet and its key name it. */
  readonly number?: number | undefined;
  /** Stands before the first question. */
  readonly preface?: string | undefined;
  /** Replaces the first "Find the best move". */
  readonly question?: string | undefined;
  /** Replaces the first hint. */
  readonly hint?: Prose | undefined;
  /** Shown once the puzzle is solved, and with the solution of its last move. */
  readonly explanation?: Prose | undefined;
  /** An explanation for single answers, by the name of the state that each leaves. */
  readonly notes?: ReadonlyMap<string, Prose> | undefined;
  /** For a puzzle from a record: the name of the state that the game's own move left. */
  readonly inGame?: string | undefined;
  readonly flip?: boolean | undefined;
  /** The `href` at which the game goes on from one of `playOnStarts`, if there is one. */
  readonly playOn?: ((state: unknown, roll: number | undefined) => string | undefined) | undefined;
  /** Play on opens a new tab, since leaving this page would lose its score. */
  readonly hasScore?: boolean;
  /** The page's own links, shown once the puzzle is solved or given up. One of class `stillplay-earned` stands in for the link after it, unless the reader has looked at a solution. */
  readonly next?: Content;
}

export const puzzleName = ({ words, number, title }: PuzzleView): string =>
  [number && words.say('endgames.card', { number }), title].filter(Boolean).join(' · ');

/** For a writer's text that is not Markdown: each run of lines is a paragraph. */
const paragraphs = (text: string): Content =>
  text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => html`<p>${paragraph}</p>`);

export const proseMarkup = ({ prose, writerLang }: PuzzleView, text: Prose | undefined): Content =>
  text &&
  html`<div class="stillplay-explanation"${attribute('lang', writerLang)}>${text instanceof Html ? text : (prose ?? paragraphs)(text)}</div>`;

/** The writer's words on an answer. Where they explain neither it nor the puzzle, the game may know why it is right. */
export function noteOn(view: PuzzleView, step: PuzzleStep, answer: Answer): Content {
  const { puzzle, words, notes, explanation } = view;
  const note = notes?.get(puzzle.game.name(answer.move.next));
  if (note || explanation || !answer.isRight) return proseMarkup(view, note);
  const reason = kitOf(puzzle.game)?.reasonFor?.(words, step, answer);
  return reason && html`<div class="stillplay-explanation"><p>${reason}</p></div>`;
}

/** For an element around boards. */
export const lookAttributes = ({ puzzle: { game }, flip }: PuzzleView, name: string): Content => [
  html` class="${name}" data-game="${game.id}"`,
  flip && html` data-flipped`,
];

interface BoardMarks {
  readonly lastMove?: Move<unknown> | undefined;
  /** Moves of `side`, whose pieces are ringed. Those in `shown` are drawn too. */
  readonly side: Side;
  readonly open?: readonly Move<unknown>[];
  readonly shown?: readonly Move<unknown>[];
}

/** The board pages' tap area. It has no address here, so a tap goes on to the answer's summary around it. */
const TAP = html`<a></a>`;

/** The board pages' own drawing: a table, which shows without SVG and in a text browser. */
export function puzzleBoard(speech: Speech, state: unknown, { lastMove, side, shown = [], open = shown }: BoardMarks) {
  const board = speech.game.board(state);
  return html`
    <div${classes('stillplay-board', sizeClasses(board), sideClass(side))}>
      ${gridMarkup(speech, board)}
      ${lastMove && lastMoveMarkup(board, lastMove)}
      ${moveMarks(speech, board, shown, open)}
    </div>
    ${board.status && html`<p class="stillplay-score">${board.status}</p>`}`;
}

/** Where the game can go on after an answer. The line's own move keeps the roll that the line gives the other side. */
function startAfter({ game, steps }: Puzzle, step: PuzzleStep, answer: Answer): GamePosition | undefined {
  const state = answer.move.next;
  if (game.turn(state).kind === 'over' || (answer.isRight && step !== steps.at(-1))) return undefined;
  return { game, state, roll: (answer === answerOfLine(game, step) && step.plies[1]?.roll) || undefined };
}

export const playOnStarts = (puzzle: Puzzle): GamePosition[] =>
  puzzle.steps.flatMap((step) => step.answers.flatMap((answer) => startAfter(puzzle, step, answer) ?? []));

/** A text browser folds nothing away. So it gets the answers as links, and this between them and the verdicts. */
const SCREENFUL = html`<pre>${'\n'.repeat(24)}</pre>`;

/** The style sheet shows one of the two. */
const eitherLabel = (first: string, second: string): Html => html`<span>${first}</span> <span>${second}</span>`;

/** Over a later move: the last one was right, and its result can be shown again. */
const newsMarkup = ({ say }: Words, number: number, sequel: string): Html => html`
  <div class="stillplay-news">
    <p data-verdict="right" role="alert"><b>${say('verdict.right')}</b> ${sequel}</p>
    <details class="stillplay-recall"><summary>${eitherLabel(say('puzzle.backTo', { number }), say('puzzle.onward'))}</summary></details>
  </div>`;

function stepMarkup(view: PuzzleView, speech: Speech, step: PuzzleStep, index: number): Html {
  const { puzzle, words, title } = view;
  const { game, side, steps } = puzzle;
  const { state, roll, answers } = step;
  const [before, isLast] = [steps[index - 1], index === steps.length - 1];
  const board = game.board(state);
  const moves = answers.map(({ move }) => move);
  const nameOf = ({ move }: Answer) => speech.moveName(board, move);
  const played = answerOfLine(game, step);
  const idOf = (answer: Answer) => `${view.id ?? 'answer'}-${index + 1}-${answers.indexOf(answer) + 1}`;

  function oddsTable(chosen?: Answer): Html {
    const heading = step.hasOutcomes ? 'quiz.outcomes' : step.isExact ? 'quiz.odds' : 'quiz.estimatedOdds';
    const yours = html` <small class="stillplay-aside">(${words.say('quiz.yours')})</small>`;
    const rows = step.ranking.map(
      (answer) => html`
        <tr${classes(answer.grade === 'best' && 'stillplay-best')}>
          <th scope="row">${nameOf(answer)}${answer === chosen && yours}</th>
          <td>${worthText(words, step, answer)}</td>
        </tr>`,
    );
    return html`
      <table class="stillplay-odds">
        <caption class="stillplay-aside">${words.say(heading, { side: speech.sides[side] })}</caption>
        <tbody>${rows}</tbody>
      </table>`;
  }

  function playOnLink(answer: Answer): Content {
    const start = startAfter(puzzle, step, answer);
    const href = start && view.playOn?.(start.state, start.roll);
    const label = words.say('quiz.playOn');
    return (
      href &&
      html` <a class="stillplay-button stillplay-play-on" href="${href}"${attribute('target', view.hasScore && '_blank')} data-astro-reload>${label}</a>`
    );
  }

  /**
   * What folds an answer's result away and brings it back. A wrong answer's first "Try again" can be pressed only once,
   * and is what costs the point. It is not offered after the right answer, so a look at the others is free.
   */
  function folds(answer: Answer): Content {
    const away = words.say(answer.isRight ? 'puzzle.others' : 'verdict.tryAgain');
    return html`
      ${!answer.isRight && html`<details class="stillplay-penalty"><summary class="stillplay-button stillplay-retry">${away}</summary></details>`}
      <details class="stillplay-fold"><summary class="stillplay-button">${eitherLabel(away, nameOf(answer))}</summary></details>`;
  }

  /** All that follows the verdict. */
  function aftermath(answer: Answer): Content {
    const isSolved = answer.isRight && isLast;
    const reply = answer === played ? step.plies[1] : answer.threat;
    const shown = reply ? [reply.move] : [];
    const after = puzzleBoard(speech, answer.move.next, { lastMove: answer.move, side: otherSide(side), shown });
    const actions = html`<div class="stillplay-actions">${isSolved && view.next}${folds(answer)}${playOnLink(answer)}</div>`;
    const explanation = isSolved && proseMarkup(view, view.explanation);
    return [actions, noteOn(view, step, answer), explanation, answer.isRight && oddsTable(answer), after];
  }

  function answerMarkup(answer: Answer): Html {
    const { move, isRight } = answer;
    const { kind, heading, reason } = verdictOn(words, step, answer);
    const look = isRight ? ['stillplay-right', isLast && 'stillplay-solved'] : ['stillplay-miss'];
    const sequel = isRight ? answer === played && isLast && repliesText(speech, step) : threatText(speech, answer);
    const wasPlayed = index === 0 && game.name(move.next) === view.inGame && words.say('puzzle.inGame');
    const ties = isRight && (step.best.length > 1 || answer.grade !== 'best') && bestText(speech, step);
    return html`
      <details${classes(...look, answer.grade === 'best' && 'stillplay-top')} id="${idOf(answer)}">
        <summary data-answer="${game.name(move.next)}">
          <span>${nameOf(answer)}</span>
          <span${classes('stillplay-target', sizeClasses(board), sideClass(side))}>${ghostAmong(speech, board, move, moves, TAP)}</span>
        </summary>
        <div class="stillplay-result">
          <b class="stillplay-chosen">${nameOf(answer)}</b>
          <p data-verdict="${kind}" role="alert"><b>${heading}</b> ${[reason, ties, sequel, wasPlayed].filter(Boolean).join(' ')}</p>
          ${aftermath(answer)}
        </div>
      </details>`;
  }

  const progress = steps.length > 1 && words.say('puzzle.step', { number: index + 1, count: steps.length });
  const aside = [title, progress].filter(Boolean).join(' · ');
  const number = index === 0 && !!view.number && words.say('endgames.card', { number: view.number });
  const preface = before ? repliesText(speech, before) : view.preface;
  const question = (index === 0 && view.question) || questionText(speech, side, step);
  const hint = (index === 0 && proseMarkup(view, view.hint)) || html`<p>${hintText(speech, step)}</p>`;
  return html`
    <div${lookAttributes(view, 'stillplay-step sp-guard')}>
      ${before && newsMarkup(words, index, goesOnText(speech, before))}
      <div class="stillplay-heading"${attribute('data-number', number)}>
        ${roll && html`<span class="sp-pips sp-face-${roll}"></span>`}
        <p>${aside && html`<small class="stillplay-aside">${aside}</small><br>`}${preface && `${preface} `}${question}</p>
      </div>
      ${puzzleBoard(speech, state, { lastMove: before?.plies.at(-1)?.move, side, open: moves })}
      ${index === 0 && html`<p class="stillplay-choices"><strong>${words.say('puzzle.spoilers')}</strong></p>`}
      <div class="stillplay-choices" hidden>
        <ul>${answers.map((answer) => html`<li><a href="#${idOf(answer)}">${nameOf(answer)}</a></li>`)}</ul>
        ${SCREENFUL}
      </div>
      <div class="stillplay-answers">${answers.map(answerMarkup)}</div>
      <div class="stillplay-help">
        <details class="stillplay-hint"><summary>${words.say('puzzle.hint')}</summary>${hint}</details>
        <details class="stillplay-miss stillplay-penalty stillplay-solution">
          <summary>${words.say('endgames.answer')}</summary>
          <div class="stillplay-result">
            <p class="stillplay-best">${bestText(speech, step)}</p>
            ${noteOn(view, step, played ?? at(step.best, 0))}
            ${isLast && proseMarkup(view, view.explanation)}
            ${oddsTable()}
            ${view.next && html`<div class="stillplay-actions">${view.next}</div>`}
          </div>
        </details>
      </div>
    </div>`;
}

export function puzzleCard(view: PuzzleView): Html {
  const speech = speechOf(view.puzzle.game, view.words);
  return cardMarkup(view.puzzle.steps.map((step, index) => stepMarkup(view, speech, step, index)));
}
