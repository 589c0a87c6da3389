import { sceneOf } from '../../figures/diagram.ts';
import { altText, pictureFile } from '../../figures/picture/picture.ts';
import { lookFrom, positionFrom } from '../arguments.ts';
import { outputFile } from '../output-file.ts';
import {
  type LookOptions,
  newCommand,
  type PositionOptions,
  parsePath,
  repeatable,
  rollOption,
} from '../shared-options.ts';

/** Sharp on dense screens. */
const PNG_ZOOM = 2;

interface DiagramOptions extends PositionOptions, LookOptions {
  readonly out: string;
  readonly title?: string;
  /** `false` after `--no-arrow`. */
  readonly arrow?: string[] | false;
  readonly mark?: string[];
  readonly lastMove?: string;
  readonly flip?: boolean;
}

async function diagram(argument: string, options: DiagramOptions): Promise<void> {
  const { arrow, mark, theme } = options;
  const position = await positionFrom(argument, options);
  const { words, colours } = await lookFrom(options);
  const scene = sceneOf(position, words, { ...options, arrows: arrow === false ? [] : arrow, marks: mark });
  const file = outputFile(options.out, ['.svg', '.png']);

  // A picture cannot know its article's theme, so it follows the reader's only when asked to.
  const { light, dark } = colours();
  const svg = pictureFile(scene, theme === 'dark' ? dark : light, theme === 'auto' ? dark : undefined).source;
  const { renderPng } = await import('../../files/png.ts');
  file.write(file.extension === '.png' ? renderPng(svg, PNG_ZOOM) : Buffer.from(svg));
  console.log(altText(scene));
}

export const diagramCommand = newCommand('diagram', {
  description: 'write a picture of a position, and print its alt text',
  examples: [
    'diagram 130-60f-0ac-r --out start.png',
    'diagram 130-60f-0ac-r --roll 3 --arrow b3b2 --mark c1 --out plan.svg',
  ],
  hasLook: true,
})
  .argument('<position>', 'the position to draw')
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
  .option('--mark <d2>', 'ring a square; may be repeated', repeatable)
  .option('--last-move <c3d2>', 'light the squares of the move that led here')
  .option('--flip', 'show the board from the other side')
  .option('--title <text>', 'put before the alt text')
  .action(diagram);
