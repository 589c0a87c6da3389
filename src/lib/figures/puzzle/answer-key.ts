/** The solutions of a page's puzzles, wherever the writer wants them. */

import { answerOfLine } from '../../analysis/puzzle.ts';
import { optionError } from '../../core/errors.ts';
import { at, perObject } from '../../core/lists.ts';
import { type Html, html } from '../../markup/html.ts';
import { speechOf } from '../../text/speech.ts';
import type { Words } from '../../text/words.ts';
import { cardMarkup, type FigureBody, type Setting } from '../figure-parts.ts';
import { type Checked, COMMON_PROPERTIES } from '../properties.ts';
import { positionOf, SOURCE_PROPERTIES } from '../source.ts';
import { lookAttributes, noteOn, type PuzzleView, proseMarkup, puzzleBoard, puzzleName } from './puzzle-card.ts';
import { SOLUTION_PROPERTIES, viewOfPuzzle } from './puzzle-properties.ts';
import { bestText, goesOnText, repliesText, worthText } from './puzzle-words.ts';

export const ANSWER_KEY_PROPERTIES = {
  /** Without one, the key solves the puzzles between the last key and itself. */
  ...SOURCE_PROPERTIES,
  ...SOLUTION_PROPERTIES,
  ...COMMON_PROPERTIES,
};

/** By page: how many puzzles it has had, and those that no key has solved yet. */
const tallyOf = perObject((_page: object) => ({ count: 0, waiting: [] as PuzzleView[] }));

/** Keeps a puzzle for the page's next key, and gives its number. */
export function enterInKey({ page }: Setting, view: PuzzleView, id: string): number | undefined {
  if (!page) return undefined;
  const tally = tallyOf(page);
  tally.waiting.push({ ...view, id, number: ++tally.count });
  return tally.count;
}

/** A puzzle with an `id` is on this page, and its name links there. */
function entryMarkup(view: PuzzleView): Html {
  const { puzzle, words, id } = view;
  const { game, side, steps } = puzzle;
  const speech = speechOf(game, words);
  const { state, best } = at(steps, 0);
  const name = puzzleName(view);
  const moves = steps.map((step) => {
    const played = answerOfLine(game, step) ?? at(step.best, 0);
    const rolled = step.roll && words.say('play.rolled', { side: speech.sides[side], roll: step.roll });
    const sequel = [goesOnText(speech, step), repliesText(speech, step)].filter(Boolean).join(' ');
    return html`
      <p>${rolled && html`<small class="stillplay-aside">${rolled}</small><br>`}<b>${bestText(speech, step)}</b> (${worthText(words, step, at(step.best, 0))})</p>
      ${noteOn(view, step, played)}
      ${sequel && html`<p>${sequel}</p>`}`;
  });
  return html`
    <div${lookAttributes(view, 'stillplay-entry')} lang="${words.lang}">
      <div>${puzzleBoard(speech, state, { side, shown: best.map(({ move }) => move) })}</div>
      <div class="stillplay-result">
        ${name && html`<p>${id ? html`<a href="#${id}">${name}</a>` : name}</p>`}
        ${moves}
        ${proseMarkup(view, view.explanation)}
      </div>
    </div>`;
}

export const answerKeyCard = (words: Words, title: string | undefined, entries: readonly PuzzleView[]): Html =>
  cardMarkup([html`<p class="stillplay-heading">${title || words.say('puzzle.key')}</p>`, entries.map(entryMarkup)]);

function entriesFor(properties: Checked<typeof ANSWER_KEY_PROPERTIES>, setting: Setting): PuzzleView[] {
  const { position, title, ...given } = properties;
  if (position || given.record) return [viewOfPuzzle(positionOf({ ...given, position }, setting), given, setting)];
  const stray = Object.keys(SOLUTION_PROPERTIES).find((name) => name in given);
  if (stray) throw optionError(`An answer key with "${stray}" needs the puzzle's "position" too.`);
  const waiting = (setting.page && tallyOf(setting.page).waiting.splice(0)) ?? [];
  if (waiting.length > 0) return waiting;
  throw optionError(
    'This answer key has no puzzle to solve. Put it anywhere after its puzzles, or give it the "position" of one.',
  );
}

export function answerKeyBody(properties: Checked<typeof ANSWER_KEY_PROPERTIES>, setting: Setting): FigureBody {
  const { words } = setting;
  return {
    markup: answerKeyCard(words, properties.title, entriesFor(properties, setting)),
    variant: 'puzzle',
    standIn: { description: '', linkText: words.say('puzzle.seeKey') },
  };
}
