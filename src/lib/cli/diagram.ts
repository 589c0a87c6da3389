import { renderPng } from '../astro/png.ts';
import { altText, diagramMarkup } from '../figures/diagram.ts';
import { readPosition } from '../games/read-position.ts';
import { outputFile } from './output-file.ts';

/** Sharp on dense screens. */
const PNG_ZOOM = 2;

export function diagram(text: string, { out, title }: { out: string; title?: string }): void {
  const { game, state } = readPosition(text);
  const file = outputFile(out, ['.svg', '.png']);
  const svg = diagramMarkup(game, state, { title }).source;
  file.write(file.extension === '.png' ? renderPng(svg, PNG_ZOOM) : Buffer.from(svg));
  console.log(altText(game, state, title));
}
