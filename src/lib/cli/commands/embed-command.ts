import { Option } from 'commander';
import { doubtAbout } from '../../analysis/puzzle.ts';
import { formatCount, optionError } from '../../core/errors.ts';
import { embedPosition } from '../../figures/embedding.ts';
import { figurePage } from '../../figures/figure-parts.ts';
import { PLAYABLE_PROPERTIES } from '../../figures/playable.ts';
import { answerKeyCard } from '../../figures/puzzle/answer-key.ts';
import { PUZZLE_FRAME_HEIGHT, puzzleFile } from '../../figures/puzzle/puzzle-figure.ts';
import { PUZZLE_PROPERTIES, viewOfPuzzle } from '../../figures/puzzle/puzzle-properties.ts';
import { positionOf } from '../../figures/source.ts';
import { readEngineSide } from '../../games/read-position.ts';
import { speechOf } from '../../text/speech.ts';
import { newCommand, parsePath } from '../arguments.ts';
import { type FigureOptions, propertiesFrom, settingFrom, withFlags } from '../figure-flags.ts';
import { frameFile } from '../output-file.ts';

const PROPERTIES = { ...PUZZLE_PROPERTIES, ...PLAYABLE_PROPERTIES };

async function embed(
  argument: string | undefined,
  options: FigureOptions<{ out: string; puzzle?: true; answerKey?: true }>,
) {
  const properties = await propertiesFrom(PROPERTIES, argument, options);
  const { level, hints: hasHints, flip: isFlipped, playOn } = properties;
  if (!playOn && !options.puzzle) {
    throw optionError('Only a puzzle has Play on. Add --puzzle, or leave --no-play-on out.');
  }
  const setting = await settingFrom(options, 'puzzle', properties.game);
  const position = positionOf(properties, setting);
  const { words, styles } = setting;
  const engine = readEngineSide(position.game, [position.state], properties.engine);
  const title = properties.title || speechOf(position.game, words).title;
  const write = frameFile(options.out);

  if (!options.puzzle) {
    const game = { position, engine, title, styles, words, level, hasHints, isFlipped };
    const { document, boardCount } = embedPosition(game);
    const contents = boardCount === null ? 'the one-page game' : `boards: ${formatCount(boardCount)}`;
    const ifHeavy = 'Start from a later position, or frame a board page that "stillplay build" writes.';
    return write({ document, contents, title, ifHeavy });
  }
  const view = viewOfPuzzle(position, properties, setting);
  const height = PUZZLE_FRAME_HEIGHT;
  if (options.answerKey) {
    const card = answerKeyCard(words, properties.title, [{ ...view, title: undefined }]);
    const document = figurePage('puzzle', title, card, { words, styles });
    return write({ document, contents: "a puzzle's answer key", title, height });
  }
  const doubt = doubtAbout(view.puzzle);
  if (doubt) setting.warn(doubt);
  const { document } = puzzleFile(view, {
    styles,
    playOn: playOn ? { engine, level, hasHints } : undefined,
    warn: setting.warn,
  });
  const contents = `a puzzle with ${view.puzzle.steps.every(({ isExact }) => isExact) ? 'exact' : 'estimated'} odds`;
  write({ document, contents, title, height, ifHeavy: 'Add --no-play-on, or choose a later position.' });
}

/** A flag that a playable game lacks makes the file a puzzle. */
function forPuzzles(option: Option): Option {
  if (option.attributeName() in PLAYABLE_PROPERTIES) return option;
  return option.helpGroup('Puzzles:').implies(option.negate ? {} : { puzzle: true });
}

const command = newCommand('embed', {
  description: 'write one self-contained playable file, and print the iframe for it',
  examples: [
    'embed x23-4o6-789 --out game.html --title "Can you hold the draw?"',
    'embed 005b0-00000-0f000-00000-00310-r --roll 4 --puzzle --answer "5d5: Too greedy." --out puzzle.html',
    'embed --record game.txt --at worst --puzzle --out mistake.html',
  ],
  hasLook: true,
})
  .argument('[position]', 'where play starts')
  .requiredOption('--out <file.html>', 'the file to write', parsePath)
  .addOption(forPuzzles(new Option('--puzzle', 'ask for the best move, and judge the answer')))
  .addOption(forPuzzles(new Option('--answer-key', 'write its solution instead of the puzzle')));

export const embedCommand = withFlags(command, PROPERTIES, forPuzzles).action(embed);
