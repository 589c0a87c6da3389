import { Resvg } from '@resvg/resvg-js';
import { outputError } from '../core/errors.ts';

/** No font has this character, so it is drawn as whatever stands for a missing one. */
const NO_CHARACTER = '\u{10fffd}';

/** The characters of a picture's texts that no installed font has. The renderer tells that only by their outlines. */
function missingCharacters(svg: string): string[] {
  const texts = [...svg.matchAll(/<text [^>]*?(font-family="[^"]*")[^>]*>([^<]*)</g)];
  const chars = [...new Set(texts.flatMap(([, , text]) => text?.match(/&\w+;|[^\s\p{M}\p{Cf}]/gu) ?? []))];
  if (chars.length === 0) return [];
  const samples = [...chars, NO_CHARACTER].map((char, index) => `<text id="n${index}">${char}</text>`).join('');
  const drawn = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" ${texts[0]?.[1]}>${samples}</svg>`).toString();
  const outline = (index: number) => new RegExp(`id="n${index}"[^"]*<path[^>]* d="([^"]*)`).exec(drawn)?.[1];
  return chars.filter((_, index) => [undefined, outline(chars.length)].includes(outline(index)));
}

export function renderPng(svg: string, zoom = 1): Buffer {
  const missing = missingCharacters(svg);
  if (missing.length > 0) {
    throw outputError(
      `No font on this machine can draw ${missing.join(' ')}. Install one that can, such as Noto Sans, or write an SVG, which uses the reader's fonts.`,
    );
  }
  // Loading the system's fonts takes a while, and most pictures have no text.
  const font = { loadSystemFonts: svg.includes('<text') };
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value: zoom } }).render().asPng();
}
