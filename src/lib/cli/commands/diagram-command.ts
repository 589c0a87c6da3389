import { StillplayError } from '../../core/errors.ts';
import { patternScene, sceneOf } from '../../figures/diagram.ts';
import { rowPicture, type Scene } from '../../figures/picture/picture.ts';
import { itemsIn } from '../../figures/properties.ts';
import { argumentText, lookFrom, ownGameFrom, positionFrom } from '../arguments.ts';
import { outputFile, writePicture } from '../output-file.ts';
import {
  type LookOptions,
  newCommand,
  type PositionOptions,
  parsePath,
  repeatable,
  rollOption,
} from '../shared-options.ts';

const SMALL_SCALE = 0.4;
const LONGEST_ROW = 6;

interface DiagramOptions extends PositionOptions, LookOptions {
  readonly out: string;
  readonly title?: string;
  /** `false` after `--no-arrow`. */
  readonly arrow?: string[] | false;
  readonly mark?: string[];
  readonly label?: string[];
  readonly colour?: string[];
  readonly line?: string[];
  readonly caption?: string[];
  readonly lastMove?: string;
  readonly flip?: boolean;
  readonly status: boolean;
  readonly small?: boolean;
  readonly pattern?: boolean;
}

/** A value may be a list, but `"c3 d2"` is one arrow or line. */
const stepsIn = (text: string): string[] => (/^\s*(\w\d|\d)(\s+(\w\d|\d))+\s*$/.test(text) ? [text] : itemsIn(text));

async function diagram(texts: string[], options: DiagramOptions): Promise<void> {
  const { arrow, mark, label, colour, line, caption = [], pattern, small } = options;
  if (texts.length > LONGEST_ROW) {
    throw new StillplayError(
      'option',
      `A row holds ${LONGEST_ROW} positions at most. If these are one position, put it in quotes.`,
    );
  }
  if (caption.length > texts.length) {
    throw new StillplayError('option', 'There are more captions than positions. Give one --caption for each.');
  }
  const look = await lookFrom(options);
  const arrows = arrow === false ? [] : arrow?.flatMap(stepsIn);
  const drawn = { ...options, arrows, marks: mark, labels: label, colours: colour, lines: line?.flatMap(stepsIn) };
  const scenes: Scene[] = [];
  for (const text of texts) {
    scenes.push(
      pattern
        ? patternScene(await argumentText(text), await ownGameFrom(options), look.words, drawn)
        : sceneOf(await positionFrom(text, options), look.words, drawn),
    );
  }
  const picture = { ...rowPicture(scenes, caption), scale: small ? SMALL_SCALE : 1 };
  await writePicture(outputFile(options.out, ['.svg', '.png']), picture, look);
  console.log(picture.description);
}

export const diagramCommand = newCommand('diagram', {
  description: 'write a picture of a position, and print its alt text',
  examples: [
    'diagram 130-60f-0ac-r --out start.png',
    'diagram 130-60f-0ac-r --roll 3 --arrow b3b2 --mark c1 --out plan.svg',
    'diagram xxx-...-... --pattern --line 1-3 --caption "A row" --small --out row.svg',
  ],
  hasLook: true,
})
  .argument('<position...>', 'the position to draw, or several for a row')
  .requiredOption(
    '--out <file.svg|file.png>',
    'the file to write; it is light unless --theme says otherwise',
    parsePath,
  )
  .addOption(rollOption('draw the die, and an arrow for each move that it allows'))
  .option(
    '--arrow <c3d2>',
    "draw this arrow instead of the roll's; may be repeated",
    (text, earlier?: string[] | false) => repeatable(text, earlier || []),
  )
  .option('--no-arrow', 'draw the die without its arrows')
  .option('--mark <d2>', 'ring squares; may be repeated', repeatable)
  .option('--label <a1=3>', 'write a few characters on a square; may be repeated', repeatable)
  .option('--colour <a1=green>', 'paint squares red, blue, green, yellow or grey; may be repeated', repeatable)
  .option('--line <a1-c3>', 'draw a line through squares; may be repeated', repeatable)
  .option('--caption <text>', 'write this under the board; repeat it for each of a row', repeatable)
  .option('--no-status', 'leave out the band that says whose turn it is')
  .option('--small', 'make a small picture')
  .option('--pattern', 'draw the rows as they are, even if no game could reach them')
  .option('--last-move <c3d2>', 'light the squares of the move that led here')
  .option('--flip', 'show the board from the other side')
  .option('--title <text>', 'put before the alt text')
  .action(diagram);
