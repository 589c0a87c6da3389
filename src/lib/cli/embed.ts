import { basename } from 'node:path';
import { loadStyles } from '../astro/styles.ts';
import { iframeMarkup } from '../boards/iframe.ts';
import { formatCount } from '../core/errors.ts';
import { embedPosition } from '../figures/embedding.ts';
import { readEngineSide, readPosition } from '../games/read-position.ts';
import { ENGLISH } from '../text/words.ts';
import { outputFile } from './output-file.ts';

export function embed(text: string, options: { out: string; engine?: string; title?: string }): void {
  const position = readPosition(text);
  const engine = readEngineSide(position.game, [position.state], options.engine);
  const title = options.title || position.game.title;
  const file = outputFile(options.out, ['.html']);

  const { document, boardCount } = embedPosition({ position, engine, title, styles: loadStyles(), words: ENGLISH });
  file.write(Buffer.from(document));

  const contents = boardCount === null ? 'the one-page game' : `boards: ${formatCount(boardCount)}`;
  console.error(
    `Wrote ${options.out} (${contents}; ${formatCount(Math.ceil(Buffer.byteLength(document) / 1000))} KB). Upload it beside your article, and paste this in:`,
  );
  console.log(iframeMarkup({ title, src: encodeURIComponent(basename(options.out)) }).source);
}
