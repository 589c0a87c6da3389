/** Puzzles that print six to a page, with their key after them. A set of the book prints from the same parts. */
import * as z from 'zod/v4';
import { doubtAbout } from '../../analysis/puzzle.ts';
import { optionError, rewording, StillplayError } from '../../core/errors.ts';
import { range } from '../../core/lists.ts';
import { give } from '../../core/options.ts';
import { readPosition } from '../../games/read-position.ts';
import { puzzlesListedIn } from '../../games/read-puzzle.ts';
import { type Content, type Html, html } from '../../markup/html.ts';
import { quoted } from '../../reading/plain-text.ts';
import type { Words } from '../../text/words.ts';
import { type FigureBody, figureMarkup, type Setting } from '../figure-parts.ts';
import { type Checked, COMMON_PROPERTIES } from '../properties.ts';
import { answerKeyCard } from './answer-key.ts';
import type { PuzzleView } from './puzzle-card.ts';
import { puzzleFigure } from './puzzle-figure.ts';
import { viewOfPuzzle } from './puzzle-properties.ts';

const PER_PAGE = 6;

const REMEDY = give('one puzzle on each line, such as race.html#p3 or 005b0-00000-0f000-00000-00310-r#roll-4');

export const WORKSHEET_PROPERTIES = {
  /** Each is an address in the book, or a position with its roll. In a text, each has a line. */
  puzzles: z.union([z.string(), z.array(z.string()).readonly()], REMEDY),
  ...COMMON_PROPERTIES,
};

export const sheetTitle = ({ say }: Words, title: string): Html =>
  html`<p class="stillplay-sheet-title"><b>${title}</b> <span>${say('worksheet.note')}</span> <span hidden>${say('worksheet.name')}</span></p>`;

/** `heading` opens the first page, so that no page break can leave it behind. */
export const inPages = (heading: Content, puzzles: readonly Content[]): Html[] =>
  range(Math.ceil(puzzles.length / PER_PAGE)).map((page) => {
    const own = puzzles.slice(page * PER_PAGE, (page + 1) * PER_PAGE);
    return html`<div class="stillplay-six">${page === 0 && heading}${own}</div>`;
  });

/** Only paper needs it, since each puzzle shows its own solution. */
export function printedKey(id: string, words: Words, title: string | undefined, views: readonly PuzzleView[]): Html {
  const markup = answerKeyCard(words, [words.say('puzzle.key'), title].filter(Boolean).join(' · '), views);
  const body = { markup, variant: 'puzzle', standIn: { description: '', linkText: words.say('puzzle.seeKey') } };
  const figure = figureMarkup('answer-key', body, { id, words, theme: 'auto', sheet: null });
  return html`<div class="stillplay-printed-key" hidden>${figure}</div>`;
}

export function worksheetBody(properties: Checked<typeof WORKSHEET_PROPERTIES>, setting: Setting): FigureBody {
  const { puzzles, title, game, flip } = properties;
  const { id, words, ownGames, theme, article } = setting;
  const texts = (typeof puzzles === 'string' ? puzzles.split('\n') : puzzles).filter((text) => text.trim());
  if (texts.length === 0) throw optionError(`The worksheet has no puzzle. ${REMEDY.error}`);

  const viewsIn = (text: string): PuzzleView[] =>
    rewording(
      () =>
        puzzlesListedIn(text).map((each) => viewOfPuzzle(readPosition(each, { game, ownGames }), { flip }, setting)),
      ({ code, message }) => {
        const remedy = message.includes('needs a roll') ? ' Write it after the position, as in #roll-4.' : '';
        return new StillplayError(code, `${quoted(text)} in the worksheet: ${message}${remedy}`);
      },
    );

  const views = texts.flatMap(viewsIn).map((view, index) => {
    const doubt = doubtAbout(view.puzzle);
    if (doubt) setting.warn(doubt);
    return { ...view, title: words.say('endgames.card', { number: index + 1 }) };
  });
  const heading = sheetTitle(words, title || words.say('worksheet.title'));
  const figures = views.map((view, index) => puzzleFigure(`${id}-${index + 1}`, view, { theme, article }));
  return {
    markup: [inPages(heading, figures), printedKey(`${id}-key`, words, title, views)],
    standIn: { description: '', linkText: words.say('figure.solvePuzzle') },
  };
}
