/** A puzzle in an article, or in a file of its own that also holds the game after each answer. */

import { doubtAbout } from '../../analysis/puzzle.ts';
import { rollPart } from '../../boards/routes.ts';
import { isTooLarge } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { type GamePosition, otherSide } from '../../core/types.ts';
import { kitOf } from '../../games/index.ts';
import { type Html, html } from '../../markup/html.ts';
import { type Styles, themedStyles } from '../../styles/themes.ts';
import { speechOf } from '../../text/speech.ts';
import { coveredGame, type EmbedRequest, heavyFileWarning } from '../embedding.ts';
import { type FigureBody, figureMarkup, figurePage, type Setting, wayBackTo } from '../figure-parts.ts';
import { altText } from '../picture/picture.ts';
import type { Checked } from '../properties.ts';
import { positionOf } from '../source.ts';
import { enterInKey } from './answer-key.ts';
import { type PuzzleView, playOnStarts, puzzleCard } from './puzzle-card.ts';
import { type PUZZLE_PROPERTIES, viewOfPuzzle } from './puzzle-properties.ts';

/** Low enough for the game that follows to be compact. */
export const PUZZLE_FRAME_HEIGHT = 510;

interface PuzzleFileOptions {
  readonly styles: Styles;
  /** Who the engine is after an answer. Without it, the file holds no game. */
  readonly playOn?: Pick<EmbedRequest, 'engine' | 'level' | 'hasHints'> | undefined;
  /** Where the link over the game leads. By default, to the file's own puzzle. */
  readonly wayBack?: string | undefined;
  warn(message: string): void;
}

interface PuzzleFile {
  readonly document: string;
  /** The end of the address at which the file plays on from a state, if it can. */
  hrefOf(state: unknown): string | undefined;
}

export function puzzleFile(view: PuzzleView, { styles, playOn, wayBack, warn }: PuzzleFileOptions): PuzzleFile {
  const { puzzle, words, flip } = view;
  const { game } = puzzle;
  const title = view.title || speechOf(game, words).title;
  const starts = playOnStarts(puzzle);

  const hrefAmong = (hrefs: readonly string[]) => (state: unknown) =>
    hrefs[starts.findIndex((start) => game.name(start.state) === game.name(state))];
  const card = (hrefs: readonly string[]) => puzzleCard({ ...view, prose: undefined, playOn: hrefAmong(hrefs) });
  const back = { label: words.say('puzzle.back'), href: wayBack };
  try {
    if (playOn && starts.length > 0) {
      const look = { title, words, styles, isFlipped: flip };
      const { document, hrefs } = coveredGame({ ...playOn, ...look, starts, kind: 'puzzle', card, back });
      return { document, hrefOf: hrefAmong(hrefs) };
    }
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    warn(
      `The puzzle ${game.name(at(puzzle.steps, 0).state)} cannot be played on, since too many boards follow from it.`,
    );
  }
  return { document: figurePage('puzzle', title, card([]), { words, styles }), hrefOf: () => undefined };
}

function bodyOf(view: PuzzleView, id: string): FigureBody {
  const { puzzle, words, title, flip } = view;
  const { state, roll } = at(puzzle.steps, 0);
  return {
    id,
    attributes: html` data-puzzle="${puzzle.game.name(state)}${roll && `#${rollPart(roll)}`}"`,
    markup: puzzleCard({ ...view, id }),
    standIn: {
      description: altText({ speech: speechOf(puzzle.game, words), state, roll, title, isFlipped: flip }),
      linkText: words.say('figure.solvePuzzle'),
    },
  };
}

/** A figure for a worksheet or a page of Stillplay's own, which has the figures' sheet already. */
export const puzzleFigure = (id: string, view: PuzzleView, look?: Pick<Setting, 'theme' | 'article'>): Html =>
  figureMarkup('puzzle', bodyOf(view, id), { id, words: view.words, theme: 'auto', sheet: null, ...look });

/**
 * Play on leads to a board page where the site has one. The one-page game's addresses take many taps in Safari and no
 * page can be flipped, so those go to a file of the puzzle's own, if there can be one.
 */
function playOnLinks(view: PuzzleView, id: string, level: string | undefined, setting: Setting): PuzzleView['playOn'] {
  const { words, pageOf, playLink, addFile, warn } = setting;
  const { game, side, steps } = view.puzzle;
  const engine = otherSide(side);
  let file: (PuzzleFile & { readonly href: string }) | undefined;

  function inOwnFile(state: unknown): string | undefined {
    if (!file && addFile) {
      const styles = themedStyles(setting.styles, setting.theme);
      const made = puzzleFile(view, { styles, playOn: { engine, level }, wayBack: wayBackTo(id, setting), warn });
      const name = game.name(at(steps, 0).state);
      const heavy = heavyFileWarning(made.document, 'Choose a later position, or set "playOn" to false.');
      if (heavy) warn(`Play on, in the puzzle ${name}: ${heavy}`);
      file = { ...made, href: addFile(name, made.document) };
    }
    const end = file?.hrefOf(state);
    return end && file?.href + end;
  }

  return (state, roll) => {
    const position: GamePosition = { game, state, roll };
    const boardPage = kitOf(game)?.onePage?.canPlay(state) ? pageOf : playLink;
    const page = view.flip || level ? undefined : boardPage?.(position, engine, words.lang);
    return page ?? inOwnFile(state) ?? playLink?.(position, engine, words.lang);
  };
}

export function puzzleBody(properties: Checked<typeof PUZZLE_PROPERTIES>, setting: Setting): FigureBody {
  const { id = setting.id, level } = properties;
  const written = viewOfPuzzle(positionOf(properties, setting), properties, setting);
  const doubt = doubtAbout(written.puzzle);
  if (doubt) setting.warn(doubt);
  const number = enterInKey(setting, written, id);
  const playOn = properties.playOn === false ? undefined : playOnLinks(written, id, level, setting);
  return bodyOf({ ...written, number, playOn }, id);
}
