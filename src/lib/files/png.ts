import { Resvg } from '@resvg/resvg-js';
import { StillplayError } from '../core/errors.ts';

/** Loading the system's fonts takes a while, and only a game of one's own has text in its pictures. */
const render = (svg: string, zoom = 1) =>
  new Resvg(svg, { font: { loadSystemFonts: svg.includes('<text') }, fitTo: { mode: 'zoom', value: zoom } }).render();

/** No font has this character, so it is drawn as whatever stands for a missing one. */
const NO_CHARACTER = '\u{10fffd}';
const TILE = 24;

/** The characters of a picture's texts that no installed font has. Each is drawn in a row of its own, and compared. */
function missingCharacters(svg: string): string[] {
  const texts = [...svg.matchAll(/<text [^>]*?(font-family="[^"]*")[^>]*>([^<]*)</g)];
  const chars = [...new Set(texts.flatMap(([, , text]) => text?.match(/&\w+;|[^\s\p{M}\p{Cf}]/gu) ?? []))];
  if (chars.length === 0) return [];
  const rows = [NO_CHARACTER, ...chars].map(
    (char, row) => `<text y="${(row + 0.7) * TILE}" font-size="${TILE / 2}" ${texts[0]?.[1]}>${char}</text>`,
  );
  const { pixels } = render(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${TILE}" height="${TILE * rows.length}">${rows.join('')}</svg>`,
  );
  const tile = (row: number) => pixels.subarray(row * 4 * TILE * TILE, (row + 1) * 4 * TILE * TILE);
  return chars.filter((_, index) => tile(index + 1).equals(tile(0)) || !tile(index + 1).some(Boolean));
}

export function renderPng(svg: string, zoom = 1): Buffer {
  const missing = missingCharacters(svg);
  if (missing.length === 0) return render(svg, zoom).asPng();
  throw new StillplayError(
    'output',
    `No font on this machine can draw ${missing.join(' ')}. Install one that can, such as Noto Sans, or write an SVG, which uses the reader's fonts.`,
  );
}
