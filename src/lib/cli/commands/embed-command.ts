import { Option } from 'commander';
import { doubtAbout } from '../../analysis/puzzle.ts';
import { formatCount, StillplayError } from '../../core/errors.ts';
import { embedPosition } from '../../figures/embedding.ts';
import { figurePage } from '../../figures/figure-parts.ts';
import { answerKeyCard } from '../../figures/puzzle/answer-key.ts';
import { PUZZLE_FRAME_HEIGHT, puzzleFile } from '../../figures/puzzle/puzzle-figure.ts';
import { viewOfPuzzle } from '../../figures/puzzle/puzzle-properties.ts';
import { readEngineSide } from '../../games/read-position.ts';
import { speechOf } from '../../text/speech.ts';
import { lookFrom, positionFrom, printWarning } from '../arguments.ts';
import { frameFile } from '../output-file.ts';
import {
  engineOption,
  type LookOptions,
  newCommand,
  type PositionOptions,
  parsePath,
  repeatable,
  rollOption,
} from '../shared-options.ts';

interface EmbedOptions extends PositionOptions, LookOptions {
  readonly out: string;
  readonly engine?: string;
  readonly title?: string;
  readonly level?: string;
  readonly hints: boolean;
  readonly flip?: boolean;
  readonly puzzle?: boolean;
  readonly line?: string;
  readonly question?: string;
  readonly hint?: string;
  readonly explanation?: string;
  readonly answer?: readonly string[];
  readonly playOn: boolean;
  readonly answerKey?: boolean;
}

async function embed(argument: string, options: EmbedOptions): Promise<void> {
  const { level, hints: hasHints, flip: isFlipped } = options;
  if (!options.playOn && !options.puzzle) {
    throw new StillplayError('option', 'Only a puzzle has Play on. Add --puzzle, or leave --no-play-on out.');
  }
  const position = await positionFrom(argument, options);
  const { words, styles } = await lookFrom({ theme: 'light', ...options });
  const engine = readEngineSide(position.game, [position.state], options.engine);
  const title = options.title || speechOf(position.game, words).title;
  const write = frameFile(options.out);

  if (!options.puzzle) {
    const game = { position, engine, title, styles, words, level, hasHints, isFlipped };
    const { document, boardCount } = embedPosition(game);
    const contents = boardCount === null ? 'the one-page game' : `boards: ${formatCount(boardCount)}`;
    const ifHeavy = 'Start from a later position, or frame a board page that "stillplay build" writes.';
    return write({ document, contents, title, ifHeavy });
  }
  const view = viewOfPuzzle(position, { ...options, answers: options.answer?.join('\n') }, { words });
  const height = PUZZLE_FRAME_HEIGHT;
  if (options.answerKey) {
    const card = answerKeyCard(words, options.title, [{ view: { ...view, title: undefined } }]);
    const document = figurePage('puzzle', title, card, { words, styles });
    return write({ document, contents: "a puzzle's answer key", title, height });
  }
  const doubt = doubtAbout(view.puzzle);
  if (doubt) printWarning(doubt);
  const { document } = puzzleFile(view, {
    styles,
    playOn: options.playOn ? { engine, level, hasHints } : undefined,
    warn: printWarning,
  });
  const contents = `a puzzle with ${view.puzzle.steps.every(({ isExact }) => isExact) ? 'exact' : 'estimated'} odds`;
  write({ document, contents, title, height, ifHeavy: 'Add --no-play-on, or choose a later position.' });
}

const PUZZLE_GROUP = 'Puzzles:';

const puzzleOption = (flags: string, description: string) =>
  new Option(flags, description).implies({ puzzle: true }).helpGroup(PUZZLE_GROUP);

export const embedCommand = newCommand('embed', {
  description: 'write one self-contained playable file, and print the iframe for it',
  examples: [
    'embed x23-4o6-789 --out game.html --title "Can you hold the draw?"',
    'embed 005b0-00000-0f000-00000-00310-r --roll 4 --puzzle --answer "5d5: Too greedy." --out puzzle.html',
  ],
  hasLook: true,
})
  .argument('<position>', 'where play starts')
  .requiredOption('--out <file.html>', 'the file to write', parsePath)
  .addOption(engineOption())
  .option('--title <text>', "the game's heading")
  .addOption(rollOption('start after this roll'))
  .option('--level <level>', "the computer's level on the 5×5 board: easy, medium or strong")
  .option('--no-hints', "leave out the game's switch for hints")
  .option('--flip', 'show the board from the other side')
  .addOption(puzzleOption('--puzzle', 'ask for the best move, and judge the answer'))
  .addOption(puzzleOption('--line <moves>', 'both sides\' moves, for a puzzle of several: "4:3d1 2:2c4 5:3e1"'))
  .addOption(puzzleOption('--question <text>', 'ask this instead of "Find the best move"'))
  .addOption(puzzleOption('--hint <text>', 'give this hint on request'))
  .addOption(puzzleOption('--explanation <text>', 'shown once it is solved, and with the solution'))
  .addOption(puzzleOption('--answer <move: text>', 'explain one answer; may be repeated').argParser(repeatable))
  .addOption(new Option('--no-play-on', 'leave out the game after each answer').helpGroup(PUZZLE_GROUP))
  .addOption(puzzleOption('--answer-key', 'write its solution instead of the puzzle'))
  .action(embed);
