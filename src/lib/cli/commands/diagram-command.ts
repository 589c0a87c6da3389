import { optionError } from '../../core/errors.ts';
import { DIAGRAM_PROPERTIES, diagramScene } from '../../figures/diagram.ts';
import { rowPicture } from '../../figures/picture/picture.ts';
import { newCommand, parsePath, repeatable } from '../arguments.ts';
import { type FigureOptions, propertiesFrom, settingFrom, withFlags } from '../figure-flags.ts';
import { outputFile, writePicture } from '../output-file.ts';

const SMALL_SCALE = 0.4;
const LONGEST_ROW = 6;

async function diagram(given: string[], options: FigureOptions<{ out: string; caption?: string[] }>): Promise<void> {
  const { out, caption = [] } = options;
  const texts = given.length > 0 ? given : [undefined];
  if (texts.length > LONGEST_ROW) {
    const remedy = 'If these are one position, put it in quotes.';
    throw optionError(`A row holds ${LONGEST_ROW} positions at most. ${remedy}`);
  }
  if (caption.length > texts.length) {
    throw optionError('There are more captions than positions. Give one --caption for each.');
  }
  const setting = await settingFrom(options, 'diagram');
  const row = await Promise.all(texts.map((text) => propertiesFrom(DIAGRAM_PROPERTIES, text, options)));
  const scenes = row.map((properties) => diagramScene(properties, setting));
  const picture = { ...rowPicture(scenes, caption), scale: row[0]?.small ? SMALL_SCALE : 1 };
  await writePicture(outputFile(out, ['.svg', '.png']), picture, setting);
  console.log(picture.description);
}

const command = newCommand('diagram', {
  description: 'write a picture of a position, and print its alt text',
  examples: [
    'diagram 130-60f-0ac-r --out start.png',
    'diagram 130-60f-0ac-r --roll 3 --arrow b3b2 --mark c1 --out plan.svg',
    'diagram --record game.txt --at worst --out mistake.png',
    'diagram xxx-...-... --pattern --line 1-3 --caption "A row" --small --out row.svg',
  ],
  hasLook: true,
})
  .argument('[position...]', 'the position to draw, or several for a row')
  .requiredOption('--out <file.svg|file.png>', 'the file to write', parsePath)
  .option('--caption <text>', 'write this under the board; repeat it for each of a row', repeatable);

export const diagramCommand = withFlags(command, DIAGRAM_PROPERTIES).action(diagram);
