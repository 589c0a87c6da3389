/** A puzzle in an article, or in a file of its own that also holds the game after each answer. */
import { at } from '../../core/lists.ts';
import { otherSide, type Side } from '../../core/types.ts';
import type { Styles } from '../../styles/themes.ts';
import { changeSheets, themedStyles } from '../../styles/themes.ts';
import { embedPosition, isTooLarge } from '../embedding.ts';
import { cardSection, type FigureBody, figurePage, positionOf, type Setting } from '../figure-parts.ts';
import { altText } from '../picture/picture.ts';
import { type Checked, COMMON_PROPERTIES, FLAG, POSITION, ROLL, TEXT, TEXT_OR_MARKUP } from '../properties.ts';
import { type Quiz, setQuiz } from './quiz.ts';
import { quizCard, quizScene } from './quiz-card.ts';

export const PUZZLE_PROPERTIES = {
  position: POSITION,
  /** Needed wherever a die is rolled. */
  roll: ROLL,
  /** Replaces "Find the best move". */
  question: TEXT,
  /** Shown after any answer. For markup, write it between the tags instead. */
  explanation: TEXT_OR_MARKUP,
  /** Shows the board from the other side. */
  flip: FLAG,
  ...COMMON_PROPERTIES,
};

/** Low enough for the game that follows to be compact. */
export const PUZZLE_FRAME_HEIGHT = 510;

interface PuzzleFile {
  readonly document: string;
  /** The end of the address at which the file plays on from a state, if it can. */
  hrefOf(state: unknown): string | undefined;
}

export function puzzleFile(quiz: Quiz, styles: Styles, engine: Side | null): PuzzleFile {
  const { speech, words, position, answers, warn } = quiz;
  const { game } = position;
  const title = quiz.title || speech.title;
  const nexts = new Map(answers.map(({ move }) => [game.name(move.next), move.next]));
  const starts = [...nexts.values()].filter((state) => game.turn(state).kind !== 'over');

  let links = new Map<string, string>();
  const hrefOf = (state: unknown) => links.get(game.name(state));
  function markup(hrefs: readonly string[]) {
    links = new Map(hrefs.map((href, index) => [game.name(at(starts, index)), href]));
    return cardSection('puzzle', title, quizCard(quiz, hrefOf));
  }

  try {
    if (starts.length > 0) {
      const { document } = embedPosition({
        position: { game, state: at(starts, 0) },
        engine,
        title,
        words,
        styles: changeSheets(styles, (css) => css + styles.figurePage),
        cover: { starts, markup },
      });
      return { document, hrefOf };
    }
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    warn(`The puzzle ${game.name(position.state)} cannot be played on, since too many boards follow from it.`);
  }
  return { document: figurePage('puzzle', title, quizCard(quiz, hrefOf), { words, styles }), hrefOf };
}

export function puzzleBody(properties: Checked<typeof PUZZLE_PROPERTIES>, setting: Setting): FigureBody {
  const { words, writerLang, warn, playLink, addFile } = setting;
  const quiz = setQuiz({ ...properties, position: positionOf(properties, setting), words, writerLang, warn });
  const { game, state: start } = quiz.position;
  const engine = otherSide(quiz.side);

  let file: (PuzzleFile & { readonly href: string }) | undefined;
  function inOwnFile(state: unknown): string | undefined {
    if (!addFile) return undefined;
    if (!file) {
      const made = puzzleFile(quiz, themedStyles(setting.styles, setting.theme), engine);
      file = { ...made, href: addFile(game.name(start), made.document) };
    }
    const end = file.hrefOf(state);
    return end && file.href + end;
  }

  return {
    markup: quizCard(quiz, (state) => playLink?.({ game, state }, engine, words.lang) ?? inOwnFile(state)),
    standIn: {
      description: altText({ ...quizScene(quiz), title: quiz.title }),
      linkText: words.say('figure.solvePuzzle'),
    },
  };
}
