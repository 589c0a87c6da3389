import { Option } from 'commander';
import { formatCount, StillplayError } from '../../core/errors.ts';
import { embedPosition } from '../../figures/embedding.ts';
import { readEngineSide } from '../../games/read-position.ts';
import { speechOf } from '../../text/speech.ts';
import { lookFrom, positionFrom } from '../arguments.ts';
import { frameFile } from '../frame-file.ts';
import {
  engineOption,
  type LookOptions,
  newCommand,
  type PositionOptions,
  parsePath,
  rollOption,
} from '../shared-options.ts';

interface EmbedOptions extends PositionOptions, LookOptions {
  readonly out: string;
  readonly engine?: string;
  readonly title?: string;
  readonly puzzle?: boolean;
  readonly question?: string;
  readonly explanation?: string;
  readonly flip?: boolean;
}

async function embed(argument: string, options: EmbedOptions): Promise<void> {
  if (options.flip && !options.puzzle) {
    throw new StillplayError('option', 'Only a puzzle can be flipped. Add --puzzle, or leave --flip out.');
  }
  const position = await positionFrom(argument, options);
  const { words, styles } = await lookFrom(options);
  const engine = readEngineSide(position.game, [position.state], options.engine);
  const title = options.title || speechOf(position.game, words).title;
  const write = frameFile(options.out);

  if (options.puzzle) {
    const { setQuiz } = await import('../../figures/puzzle/quiz.ts');
    const { PUZZLE_FRAME_HEIGHT, puzzleFile } = await import('../../figures/puzzle/puzzle-figure.ts');
    const quiz = setQuiz({ ...options, position, words, warn: (message) => console.error(`Warning: ${message}`) });
    const contents = `a puzzle with ${quiz.isExact ? 'exact' : 'estimated'} odds`;
    return write({ document: puzzleFile(quiz, styles, engine).document, contents, title, height: PUZZLE_FRAME_HEIGHT });
  }
  const { document, boardCount } = embedPosition({ position, engine, title, styles, words });
  write({
    document,
    contents: boardCount === null ? 'the one-page game' : `boards: ${formatCount(boardCount)}`,
    title,
  });
}

const PUZZLE_GROUP = 'Puzzles:';

const puzzleOption = (flags: string, description: string) =>
  new Option(flags, description).implies({ puzzle: true }).helpGroup(PUZZLE_GROUP);

export const embedCommand = newCommand('embed', {
  description: 'write one self-contained playable file, and print the iframe for it',
  examples: [
    'embed x23-4o6-789 --out game.html --title "Can you hold the draw?"',
    'embed 005b0-00000-0f000-00000-00310-r --roll 4 --puzzle --explanation "Fewer stones, more speed." --out puzzle.html',
  ],
  hasLook: true,
})
  .argument('<position>', 'where play starts')
  .requiredOption('--out <file.html>', 'the file to write', parsePath)
  .addOption(engineOption())
  .option('--title <text>', "the game's heading")
  .addOption(rollOption('start after this roll'))
  .addOption(puzzleOption('--puzzle', 'ask for the best move, and judge the answer'))
  .addOption(puzzleOption('--question <text>', 'ask this instead of "Find the best move"'))
  .addOption(puzzleOption('--explanation <text>', 'shown after any answer'))
  .addOption(new Option('--flip', 'set the puzzle from the other side').helpGroup(PUZZLE_GROUP))
  .action(embed);
