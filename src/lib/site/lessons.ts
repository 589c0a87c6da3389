/** A course as pages: each lesson is an article of diagrams and puzzles, whose verdicts come from the analyser. */
import { examinerOf, type Puzzle, setPuzzle } from '../analysis/puzzle.ts';
import { at } from '../core/lists.ts';
import { type Move, rowCount, squareName } from '../core/types.ts';
import { analystFor } from '../figures/context.ts';
import { puzzleFigure } from '../figures/puzzle/puzzle-figure.ts';
import { stillDiagram } from '../figures/still-diagram.ts';
import { readPosition } from '../games/read-position.ts';
import type { Course, Lesson, LessonDiagram, LessonSection } from '../games/teaching.ts';
import { type Content, type Html, html } from '../markup/html.ts';
import { ARTICLES_SHEET, wholePage } from '../page/shell.ts';
import { type Output, type Page, type PagePath, pageLink, type Site } from '../page/site.ts';
import { speechOf } from '../text/speech.ts';
import { percentIn, type Words } from '../text/words.ts';
import { articlePage, editionLink, tick } from './menu.ts';

function puzzleOf(position: string): Puzzle {
  const start = readPosition(position);
  return setPuzzle(start, examinerOf(analystFor(start.game)));
}

function comparisonDiagrams(words: Words, comparison: NonNullable<LessonSection['comparison']>): LessonDiagram[] {
  const { game, side, steps } = puzzleOf(comparison.position);
  const { state, ranking } = at(steps, 0);
  const speech = speechOf(game, words);
  const board = game.board(state);
  const arrowOf = ({ from = 0, to = 0 }: Move<unknown>) =>
    [from, to].map((cell) => squareName(cell, board.columns, rowCount(board))).join('');
  const other = ranking.findIndex(({ move }) => arrowOf(move) === comparison.other);
  return [0, other].map((rank) => {
    const { move, chance } = at(ranking, rank);
    const slots = { move: speech.moveName(board, move), side: speech.sides[side], chance: percentIn(words, chance) };
    return {
      position: game.name(state),
      arrows: arrowOf(move),
      caption: words.say(rank === 0 ? 'lesson.best' : 'lesson.other', slots),
    };
  });
}

function diagramRow(words: Words, diagrams: readonly LessonDiagram[], look: string): Html {
  const figures = diagrams.map(({ link, ...diagram }) =>
    link?.href
      ? html`<div>${stillDiagram(diagram, words)}<a href="${link.href}">${link.label}</a></div>`
      : stillDiagram(diagram, words),
  );
  return html`<div class="${look}">${figures}</div>`;
}

const sectionMarkup = (
  words: Words,
  { heading, text, diagrams, comparison, after, appendix }: LessonSection,
): Html => html`
  <h2>${heading}</h2>
  <p>${text}</p>
  ${diagrams && diagramRow(words, diagrams, 'pictures')}
  ${comparison && diagramRow(words, comparisonDiagrams(words, comparison), 'pictures compared')}
  ${after && html`<p>${after}</p>`}
  ${appendix}`;

/** Without a list of contents, a course is its one lesson. */
export function coursePages(site: Site, folder: string, rules: PagePath, { lessons, contents, games }: Course): Output {
  const { words } = site;
  const { say } = words;
  const pathOf = (id: string) => `${folder}/${id}`;

  const donePath = (id: string) => pathOf(`${id}-done`);

  /** Where a lesson leads: to the next, or from the last back to the list. */
  function wayOn(index: number): { readonly to: PagePath; readonly label: string } {
    const next = lessons[index + 1];
    if (next) return { to: pathOf(next.id), label: say('lesson.next', { title: next.title }) };
    return { to: pathOf('index'), label: say('lesson.all') };
  }

  /** It earns the lesson's tick and leads on at once, so that nobody copies its address and hands the tick to others. */
  function donePage({ id, title }: Lesson, index: number): Page {
    const [path, { to, label }] = [donePath(id), wayOn(index)];
    const href = pageLink(site.hosting, path, to);
    const head = html`<meta http-equiv="refresh" content="0;url=${href}"><meta name="robots" content="noindex">`;
    const main = html`<main><h1>${title}</h1><p><a href="${href}">${label}</a></p></main>`;
    return {
      path,
      render: () => wholePage(site, { path, title: `✓ ${title}`, styleSheets: [ARTICLES_SHEET], head }, main),
    };
  }

  function lessonPage({ id, title, summary, sections, exercises, rule, links }: Lesson, index: number): Page {
    const path = pathOf(id);
    const { to, label } = wayOn(index);
    return articlePage(site, { path, title, description: summary, rules }, (link) => {
      const place = say('lesson.number', { number: index + 1, count: lessons.length });
      const puzzles = exercises.map(({ position, explanation }, number) =>
        puzzleFigure(`try-${number + 1}`, { puzzle: puzzleOf(position), words, explanation }),
      );
      const onward: Content[] = [
        contents &&
          html`<a class="button sp-red earned" href="${link(donePath(id))}" hidden>${label}</a><a class="button sp-red" href="${link(to)}">${label}</a>`,
        ...links.map((each) => editionLink(site, path, each, 'button')),
      ].filter(Boolean);
      return html`
        <main class="lesson">
          ${contents && html`<p class="place"><a href="${link(pathOf('index'))}">${say('lesson.all')}</a> · ${place}</p>`}
          <h1>${title}</h1>
          <p class="lead">${summary}</p>
          ${sections.map((section) => sectionMarkup(words, section))}
          ${puzzles.length > 0 && html`<h2>${say('lesson.try')}</h2>${puzzles}`}
          <div class="card rule"><h2>${say('lesson.remember')}</h2><p>${rule}</p></div>
          ${onward.length > 0 && html`<nav class="actions" aria-label="${say('lesson.onward')}">${onward.map((each) => [each, ' '])}</nav>`}
        </main>`;
    });
  }

  function contentsPage({ title, description, introduction }: NonNullable<Course['contents']>): Page {
    return articlePage(site, { path: pathOf('index'), title, description, rules }, (link) => {
      const items = lessons.map(
        (lesson) =>
          html`<li class="card"><h2><a href="${link(pathOf(lesson.id))}">${lesson.title}</a></h2><p>${lesson.summary}</p>${tick(link(donePath(lesson.id)))}</li>`,
      );
      return html`
        <main>
          <h1>${title}</h1>
          <p class="lead">${description}</p>
          <p>${introduction} <a href="${link(rules)}">${say('lesson.rules')}</a></p>
          <ol class="cards lessons">${items}</ol>
          <footer><p>${say('lesson.ticks')}</p></footer>
        </main>`;
    });
  }

  const own = [...(contents ? [contentsPage(contents), ...lessons.map(donePage)] : []), ...lessons.map(lessonPage)];
  return { pages: [...own, ...(games?.pages ?? [])], assets: games?.assets ?? [] };
}
