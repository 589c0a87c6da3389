/** A puzzle's markup. Each answer is a `details`, so it needs no id, and works without the style sheet too. */
import { chanceOf, type RatedMove } from '../../analysis/odds.ts';
import { at } from '../../core/lists.ts';
import type { AnyMove } from '../../core/types.ts';
import { attribute, type Content, classes, Html, html } from '../../markup/html.ts';
import { PAGE_PAINT } from '../../styles/palette.ts';
import { percentIn } from '../../text/percent.ts';
import { stepsOf } from '../diagram.ts';
import { areOutcomes } from '../evaluation.ts';
import { cardMarkup } from '../figure-parts.ts';
import { boardSvg, stepOf, svgElement } from '../picture/layers.ts';
import { pagePicture, type Scene } from '../picture/picture.ts';
import { CELL, placed, rounded, squareShape } from '../picture/shapes.ts';
import type { Quiz } from './quiz.ts';

export const quizScene = ({ speech, position: { state, roll }, answers, flip }: Quiz): Scene => ({
  speech,
  state,
  roll,
  isFlipped: flip,
  options: stepsOf(answers.map(({ move }) => move)),
});

const OUTCOMES = ['quiz.loss', 'quiz.draw', 'quiz.win'] as const;

/** Plain text has a paragraph for each run of lines. */
const paragraphs = (text: string | Html): Content =>
  text instanceof Html
    ? text
    : text
        .trim()
        .split(/\n\s*\n/)
        .map((paragraph) => html`<p>${paragraph}</p>`);

/** `playOn` gives the `href` at which the game goes on from a state, if there is one. */
export function quizCard(quiz: Quiz, playOn: (state: unknown) => string | undefined): Html {
  const { speech, words, position, side, title, question, explanation, answers, ranking, right, isExact, flip } = quiz;
  const { game, state } = position;
  const board = game.board(state);
  const picture = pagePicture(quizScene(quiz));
  const drawing = boardSvg(speech, board, { paint: PAGE_PAINT, isFlipped: flip });
  const nameOf = ({ move }: RatedMove) => speech.moveName(board, move);
  const best = at(ranking, 0);
  const hasOutcomes = areOutcomes(
    game,
    [state],
    ranking.map(({ value }) => value),
  );

  /** A move's place on the board. Where a tap on its cell could mean something else, that is only its arrow's head. */
  function target(move: AnyMove<unknown>): Content {
    const step = stepOf(move);
    if (!step) return null;
    const isShared = answers.some((other) => other.move !== move && [other.move.from, other.move.to].includes(step.to));
    const [x, y] = drawing.centreOf(step.to);
    const patch = html`<g pointer-events="all">${squareShape(PAGE_PAINT('accent'), 0.35)}</g>`;
    if (step.from === undefined) return !isShared && placed([x, y], patch);
    const [fromX, fromY] = drawing.centreOf(step.from);
    const towards = (offset: number) => rounded(Math.sign(offset) * 0.36 * CELL);
    const spot = isShared
      ? placed([x + towards(fromX - x), y + towards(fromY - y)], patch, 0.36)
      : placed([x, y], patch);
    return [spot, drawing.arrow(step, 'arrow')];
  }

  function oddsTable(chosen: RatedMove): Html {
    const heading = hasOutcomes ? 'quiz.outcomes' : isExact ? 'quiz.odds' : 'quiz.estimatedOdds';
    const rows = ranking.map((rated) => {
      const chance = chanceOf(side, rated.value);
      return html`
        <tr${classes(right.includes(rated) && 'stillplay-best')}>
          <th scope="row">${nameOf(rated)}${rated === chosen && html` <small class="stillplay-aside">← ${words.say('quiz.yours')}</small>`}</th>
          <td>${hasOutcomes ? words.say(at(OUTCOMES, 2 * chance)) : percentIn(words, chance)}</td>
        </tr>`;
    });
    return html`
      <table>
        <caption class="stillplay-aside">${words.say(heading, { side: speech.sides[side] })}</caption>
        <tbody>${rows}</tbody>
      </table>`;
  }

  function answer(rated: RatedMove): Html {
    const { move } = rated;
    const isRight = right.includes(rated);
    const verdict = isRight ? 'right' : 'wrong';
    const reason = isRight
      ? words.say(isExact ? 'quiz.isBest' : 'quiz.isAsGood')
      : words.say('quiz.best', { move: nameOf(best) });
    const better = isRight ? undefined : stepOf(best.move);
    const after = { speech, state: move.next, isFlipped: flip, lastMove: stepOf(move), arrows: better ? [better] : [] };
    const shapes = target(move);
    const href = game.turn(move.next).kind === 'over' ? undefined : playOn(move.next);
    return html`
      <details>
        <summary data-again="${words.say('verdict.tryAgain')}">
          <span>${nameOf(rated)}</span>
          ${shapes && svgElement(picture.width, picture.height, html`class="stillplay-layer" display="none" aria-hidden="true"`, shapes)}
        </summary>
        <div class="stillplay-result">
          ${pagePicture(after, 'stillplay-layer').markup}
          <p data-verdict="${verdict}"><b>${words.say(`verdict.${verdict}`)}</b> ${reason}</p>
          ${explanation && html`<div class="stillplay-explanation"${attribute('lang', quiz.writerLang)}>${paragraphs(explanation)}</div>`}
          ${oddsTable(rated)}
          ${href && html`<a class="stillplay-play-on" href="${href}">${words.say('quiz.playOn')}</a>`}
        </div>
      </details>`;
  }

  return cardMarkup(html`
    <p class="stillplay-heading">${title && html`<small class="stillplay-aside">${title}</small><br>`}${question}</p>
    ${picture.markup}
    <div class="stillplay-answers">${answers.map(answer)}</div>`);
}
