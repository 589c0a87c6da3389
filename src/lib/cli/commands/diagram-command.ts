import { altText, diagramMarkup } from '../../figures/diagram.ts';
import { speechOf } from '../../text/speech.ts';
import { lookFrom, positionFrom } from '../inputs.ts';
import { outputFile } from '../output-file.ts';
import { type LookOptions, newCommand, type PositionOptions, parsePath } from '../shared-options.ts';

/** Sharp on dense screens. */
const PNG_ZOOM = 2;

interface DiagramOptions extends PositionOptions, LookOptions {
  readonly out: string;
  readonly title?: string;
}

async function diagram(argument: string, options: DiagramOptions): Promise<void> {
  const { out, title } = options;
  const { game, state } = await positionFrom(argument, options);
  const { words } = await lookFrom(options);
  const speech = speechOf(game, words);
  const file = outputFile(out, ['.svg', '.png']);
  const svg = diagramMarkup(speech, state, { title }).source;
  const { renderPng } = await import('../../astro/png.ts');
  file.write(file.extension === '.png' ? renderPng(svg, PNG_ZOOM) : Buffer.from(svg));
  console.log(altText(speech, state, title));
}

export const diagramCommand = newCommand('diagram', {
  description: 'write a picture of a position, and print its alt text',
  examples: ['diagram 130-60f-0ac-r --out start.png'],
  hasLook: true,
})
  .argument('<position>', 'the position to draw')
  .requiredOption('--out <file.svg|file.png>', 'the file to write', parsePath)
  .option('--title <text>', 'put before the alt text')
  .action(diagram);
