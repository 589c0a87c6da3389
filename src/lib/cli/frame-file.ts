import { basename } from 'node:path';
import { iframeMarkup } from '../boards/frame.ts';
import { formatCount } from '../core/errors.ts';
import { heavyFileWarning } from '../figures/embedding.ts';
import { outputFile } from './output-file.ts';

interface Framed {
  readonly document: string;
  /** What the file holds, for the writer. */
  readonly contents: string;
  /** The frame's name for screen readers. */
  readonly title: string;
  readonly height?: number;
  /** The remedy, should the file be heavy. */
  readonly ifHeavy?: string;
}

/** A page for an article's frame. Checks at once that it may be written, and prints its iframe once it is. */
export function frameFile(
  path: string,
  { isQuiet = false }: { isQuiet?: boolean | undefined } = {},
): (page: Framed) => void {
  const file = outputFile(path, ['.html']);
  return ({ document, contents, ifHeavy, ...frame }) => {
    file.write(Buffer.from(document));
    const heavy = ifHeavy && heavyFileWarning(document, ifHeavy);
    if (heavy) console.error(`Warning: ${heavy}`);
    if (isQuiet) return;
    const size = formatCount(Math.ceil(Buffer.byteLength(document) / 1000));
    console.error(`Wrote ${path} (${contents}; ${size} KB). Upload it beside your article, and paste this in:`);
    console.log(iframeMarkup({ ...frame, src: encodeURIComponent(basename(path)) }).source);
  };
}
