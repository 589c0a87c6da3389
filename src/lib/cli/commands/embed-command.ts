import { basename } from 'node:path';
import { iframeMarkup } from '../../boards/iframe.ts';
import { formatCount } from '../../core/errors.ts';
import { embedPosition } from '../../figures/embedding.ts';
import { readEngineSide } from '../../games/read-position.ts';
import { lookFrom, positionFrom } from '../inputs.ts';
import { outputFile } from '../output-file.ts';
import { engineOption, type LookOptions, newCommand, type PositionOptions, parsePath } from '../shared-options.ts';

interface EmbedOptions extends PositionOptions, LookOptions {
  readonly out: string;
  readonly engine?: string;
  readonly title?: string;
}

async function embed(argument: string, options: EmbedOptions): Promise<void> {
  const position = await positionFrom(argument, options);
  const { words, styles } = await lookFrom(options);
  const engine = readEngineSide(position.game, [position.state], options.engine);
  const title = options.title || position.game.title;
  const file = outputFile(options.out, ['.html']);

  const { document, boardCount } = embedPosition({ position, engine, title, styles, words });
  file.write(Buffer.from(document));

  const contents = boardCount === null ? 'the one-page game' : `boards: ${formatCount(boardCount)}`;
  console.error(
    `Wrote ${options.out} (${contents}; ${formatCount(Math.ceil(Buffer.byteLength(document) / 1000))} KB). Upload it beside your article, and paste this in:`,
  );
  console.log(iframeMarkup({ title, src: encodeURIComponent(basename(options.out)) }).source);
}

export const embedCommand = newCommand('embed', {
  description: 'write one self-contained playable file, and print the iframe for it',
  examples: ['embed x23-4o6-789 --out game.html --title "Can you hold the draw?"'],
  hasLook: true,
})
  .argument('<position>', 'where play starts')
  .requiredOption('--out <file.html>', 'the file to write', parsePath)
  .addOption(engineOption())
  .option('--title <text>', "the game's heading")
  .action(embed);
