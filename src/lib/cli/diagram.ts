import { renderPng } from '../astro/png.ts';
import { altText, diagramMarkup } from '../figures/diagram.ts';
import { readPosition } from '../games/read-position.ts';
import { speechOf } from '../text/speech.ts';
import { ENGLISH } from '../text/words.ts';
import { outputFile } from './output-file.ts';

/** Sharp on dense screens. */
const PNG_ZOOM = 2;

export function diagram(text: string, { out, title }: { out: string; title?: string }): void {
  const { game, state } = readPosition(text);
  const speech = speechOf(game, ENGLISH);
  const file = outputFile(out, ['.svg', '.png']);
  const svg = diagramMarkup(speech, state, { title }).source;
  file.write(file.extension === '.png' ? renderPng(svg, PNG_ZOOM) : Buffer.from(svg));
  console.log(altText(speech, state, title));
}
