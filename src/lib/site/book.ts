/** A puzzle book as pages: a list of its sets, and a page of puzzle figures for each. `book.css` shows one at a time. */
import { at, range } from '../core/lists.ts';
import { playOnStarts } from '../figures/puzzle/puzzle-card.ts';
import { puzzleFigure } from '../figures/puzzle/puzzle-figure.ts';
import { inPages, printedKey, sheetTitle } from '../figures/puzzle/worksheet.ts';
import { KITS } from '../games/index.ts';
import type { BookPuzzle, PuzzleBook, PuzzleSet } from '../games/teaching.ts';
import { type Html, html } from '../markup/html.ts';
import type { Output, Page, PagePath, Site } from '../page/site.ts';
import type { Words } from '../text/words.ts';
import { articlePage, card, editionLink, thumbnail, tick } from './menu.ts';

const SCORE_ID = 'score';

const puzzleId = (number: number): string => `p${number}`;

/** Shows the masthead's links to the open puzzle in the other languages. No selector can compare two numbers. */
export function languageRules(): string {
  const sizes = KITS.flatMap(({ book }) => book?.sets.map((id) => book.puzzlesIn(id).length) ?? []);
  const ids = range(Math.max(...sizes)).map((place) => puzzleId(place + 1));
  return `${ids.map((id) => `body:has([data-leaf=${id}] :target) .languages [href$="#${id}"]`).join()}{display:block}`;
}

/** What follows a puzzle: the next, or the score. */
const idAfter = ({ puzzles }: PuzzleSet, number: number): string =>
  number === puzzles.length ? SCORE_ID : puzzleId(number + 1);

/** It shows the same as `idAfter`, but only a reader who has solved the puzzle is led there. */
const earnedId = (set: PuzzleSet, number: number): string => `${idAfter(set, number)}-after-${number}`;

/** Only a style sheet can count, so the sentence is no text of the page, where it would stand without its number. */
function scoreLine(words: Words, count: number): Html {
  const parts = words.parts('book.score', { score: null, count });
  const [before, after] = [parts.slice(0, parts.indexOf(null)), parts.slice(parts.indexOf(null) + 1)];
  return html`<p class="first-tries" data-before="${before.join('')}" data-after="${after.join('')}"></p>`;
}

export function bookPages(site: Site, folder: string, rules: PagePath, book: PuzzleBook): Output {
  const { words } = site;
  const { say } = words;
  const { title, description, method, sets } = book;
  const pathOf = (id: string) => `${folder}/${id}`;
  // A link would load the set anew in this tab, without the score that the reader's first tab holds.
  const back = html`<div class="way-back" hidden>${say('book.closeTab')}</div>`;
  const starts = sets
    .flatMap(({ puzzles }) => puzzles.flatMap(({ puzzle }) => playOnStarts(puzzle)))
    .map((start) => ({ ...start, back }));
  const games = book.playOn(pathOf('play'), starts);

  /** A puzzle, and its tab in the row of numbers. */
  function leaf(set: PuzzleSet, { puzzle, grade, hint }: BookPuzzle, number: number): Html {
    const { id, puzzles } = set;
    const isLast = number === puzzles.length;
    const [next, earned] = [`#${idAfter(set, number)}`, `#${earnedId(set, number)}`];
    const label = say(isLast ? 'book.finish' : 'verdict.next');
    const figure = puzzleFigure(puzzleId(number), {
      puzzle,
      words,
      title: say('book.puzzle', { number, count: puzzles.length, grade }),
      hint,
      hasScore: true,
      playOn: (state, roll) => games.hrefOf({ state, roll }, pathOf(id)),
      next: html`<a class="stillplay-button stillplay-earned" href="${earned}" hidden>${label}</a><a class="stillplay-button" href="${next}">${label}</a>`,
    });
    const address = html`<code>${id}${site.hosting.format === 'file' ? '.html' : '/'}#${puzzleId(number)}</code>`;
    return html`
      <div class="leaf" data-leaf="${puzzleId(number)}">
        <a class="tab" href="#${puzzleId(number)}" aria-label="${say('endgames.card', { number })}">${number}</a>
        ${tick(earned)}
        <div class="sheet">
          ${number > 1 && html`<span id="${earnedId(set, number - 1)}"></span>`}
          ${figure}
          <p class="below"><small>${words.parts('book.address', { address })}</small> <a class="skip" href="${next}">${say('book.skip')}</a></p>
        </div>
      </div>`;
  }

  function setPage(set: PuzzleSet, index: number): Page {
    const { id, name, idea, puzzles } = set;
    const path = pathOf(id);
    const following = sets[index + 1];
    const fragments = puzzles.map((_, place) => puzzleId(place + 1));
    const shell = { path, title: say('book.setTitle', { theme: name }), description: idea, rules, fragments };
    return articlePage(site, shell, (link) => {
      const lesson = editionLink(site, path, set.lesson);
      const [onward, label] = following
        ? [following.id, say('book.nextSet', { theme: following.name })]
        : ['index', say('book.allSets')];
      const leaves = puzzles.map((puzzle, place) => leaf(set, puzzle, place + 1));
      const solutions = puzzles.map(({ puzzle }, place) => ({ puzzle, words, number: place + 1 }));
      return html`
        <main class="book">
          <h1>${name}</h1>
          <p><a href="${link(pathOf('index'))}">${say('book.allSets')}</a>${lesson && [' · ', lesson]}</p>
          <div class="leaves">
            ${inPages(sheetTitle(words, name), leaves)}
            <section id="${SCORE_ID}" class="sheet card">
              <span id="${earnedId(set, puzzles.length)}"></span>
              <h2>${say('book.end')}</h2>
              ${scoreLine(words, puzzles.length)}
              <p><small>${say('book.scoreNote')}</small></p>
              <p class="actions">
                <a class="button sp-red" href="${link(pathOf(onward))}">${label}</a>${' '}
                <a class="button" href="${link(path)}">${say('book.again')}</a>
              </p>
            </section>
          </div>
          <p><small>${say('worksheet.note')}</small></p>
          ${printedKey('key', words, name, solutions)}
        </main>`;
    });
  }

  const contents = articlePage(site, { path: pathOf('index'), title, description, rules }, (link) => {
    const cards = sets.map((set) => {
      const { id, name, idea, puzzles } = set;
      const ticks = range(puzzles.length).map((place) => tick(`${link(pathOf(id))}#${earnedId(set, place + 1)}`));
      const { game, steps } = at(puzzles, 0).puzzle;
      const text = html`${idea}<br><b>${say('book.count', { count: puzzles.length })}</b>`;
      const boxes = html`<div class="ticks">${ticks.map((each) => html`<span>${each}</span>`)}</div>`;
      return card(link(pathOf(id)), name, text, thumbnail(site, game, at(steps, 0).state), boxes);
    });
    return html`
      <main class="wide">
        <h1>${title}</h1>
        <p class="lead">${description}</p>
        <h2>${say('book.allSets')}</h2>
        <ol class="cards">${cards}</ol>
        <footer><p>${say('book.ticks')}</p><p>${method}</p></footer>
      </main>`;
  });

  return { pages: [contents, ...sets.map(setPage), ...games.pages], assets: games.assets };
}
