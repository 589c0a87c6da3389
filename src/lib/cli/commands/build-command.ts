import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError, Option } from 'commander';
import { checkedHref, isRooted } from '../../astro/options.ts';
import { BOARD_LEVELS } from '../../boards/solved-boards.ts';
import { PAGE_LIMIT } from '../../core/enumerate.ts';
import { formatCount, isTooLarge, optionError, StillplayError } from '../../core/errors.ts';
import { type EditionId, KITS, kitOf } from '../../games/index.ts';
import { readEngineSide, readPositions } from '../../games/read-position.ts';
import type { Host, HostLink } from '../../page/site.ts';
import { LANGUAGES } from '../../text/languages.ts';
import {
  argumentText,
  editionsOption,
  engineOption,
  type GameOptions,
  type LookOptions,
  lookFrom,
  newCommand,
  ownGameFrom,
  parseCount,
  parsePath,
  siteOption,
} from '../arguments.ts';
import { foreignFiles, publish } from '../output-folder.ts';

interface BuildOptions extends GameOptions, LookOptions {
  readonly out: string;
  readonly site?: URL;
  readonly editions?: EditionId[];
  readonly engine?: string;
  readonly level?: (typeof BOARD_LEVELS)[number];
  readonly title?: string;
  readonly maxPages?: number;
  readonly hostName?: string;
  readonly home?: string;
  readonly link?: readonly HostLink[];
}

function addLink(text: string, earlier: readonly HostLink[] = []): HostLink[] {
  const [, label, href] = /^\s*([^=]*[^=\s])\s*=\s*(.+)$/.exec(text) ?? [];
  if (label && href && !/^https?:\/\//.test(label)) return [...earlier, { label, href: checkedHref(href) }];
  throw new InvalidArgumentError('Give a label and an address, as in --link "Imprint=/imprint/".');
}

function hostFrom({ hostName, home, link: links = [] }: BuildOptions, isOneFolder: boolean): Host {
  const relative = [home, ...links.map(({ href }) => href)].find((href) => href && !isRooted(href));
  if (isOneFolder || !relative) return { name: hostName || undefined, home, links };
  throw optionError(
    `The site's pages lie in many folders, so ${relative} would lead somewhere else from each. Start it with / or https://.`,
  );
}

/** Astro runs in another folder. */
const fromHere = (path: string | undefined) => path && resolve(path);

async function positionsFrom(given: readonly string[], options: BuildOptions) {
  const { engine, level, title, maxPages, game, editions } = options;
  if (given.length > 0 && editions) {
    throw optionError(
      `--editions is for the default site, so it cannot go with the position "${given[0]}". If that is an edition too, join them with commas.`,
    );
  }
  if (given.length > 0) {
    const starts = await Promise.all([...new Set(given)].map((text) => argumentText(text, options)));
    // A slip of the pen is told before Astro starts.
    const { game: read, states } = readPositions(starts, await ownGameFrom(options));
    readEngineSide(read, states, engine);
    const fitsOnePage = states.every((state) => kitOf(read)?.onePage?.canPlay(state));
    return {
      entry: { folder: '', starts, engine, level, title: title || undefined, game: fromHere(game) },
      fitsOnePage,
    };
  }
  if ([engine, level, title, maxPages, game].every((value) => value === undefined)) return undefined;
  throw optionError('--engine, --level, --title, --max-pages and --game need a position. Add one, or leave them out.');
}

/** Adds to a refusal for size those ways forward that these very positions have. */
function withAdvice(error: unknown, fitsOnePage: boolean): unknown {
  if (!isTooLarge(error)) return error;
  const lines = [
    error.message,
    error.code === 'page-limit' && '--max-pages N raises the limit.',
    fitsOnePage && 'For this board, "stillplay embed" makes a one-page game that has no such limit.',
  ];
  return new StillplayError(error.code, lines.filter(Boolean).join('\n'));
}

async function build(given: readonly string[], options: BuildOptions): Promise<void> {
  const { out, site: address, lang, theme = 'auto', maxPages = PAGE_LIMIT } = options;
  // Left alone, V8 lets the heap grow to four times what is live: quicker, but 2 GB in a very large build.
  if (maxPages > PAGE_LIMIT) setFlagsFromString('--heap-growing-percent=50');
  const host = hostFrom(options, given.length > 0);
  // Tells any fault in the language or the styles, in the command's own words.
  await lookFrom(options);
  const positions = await positionsFrom(given, options);
  const taken = foreignFiles(out, positions ? [] : [...KITS.map(({ game }) => game.id), ...LANGUAGES]);

  const { scratchBuild, siteConfig } = await import('../../astro/standalone.ts');
  const config = siteConfig({
    address,
    ...(options.editions && { editions: options.editions }),
    positions: positions ? [positions.entry] : [],
    maxPages,
    lang,
    messages: fromHere(options.messages),
    theme,
    customCss: fromHere(options.css),
    host,
    taken,
    showsProgress: true,
    decoder: options.encoding,
  });

  if (!positions) console.log('Solving the games…');
  const built = await scratchBuild(config).catch((error) => {
    throw positions ? withAdvice(error, positions.fitsOnePage) : error;
  });
  const written = await publish(built, out);
  const size = `${formatCount(written.files)} files, ${(written.bytes / 1e6).toFixed(1)} MB`;
  console.log(`Built ${formatCount(written.pages)} pages (${size}) in ${process.uptime().toFixed(1)} s: ${out}`);
}

export const buildCommand = newCommand('build', {
  description: 'write the default site, or a page for every board that follows from your positions',
  examples: [
    'build --out site',
    'build --out site --editions einstein/engine,einstein/puzzles',
    'build 0200-5000-000e-00b0-r --out duel --engine none --max-pages 25000',
    'build x23-4o6-789 --out draw --host-name "Games club" --home / --link "Imprint=/imprint/"',
  ],
  hasLook: true,
})
  .argument('[position...]', 'where play starts')
  .requiredOption(
    '--out <dir>',
    'the folder to write; files that Stillplay did not write there are left alone',
    parsePath,
  )
  .addOption(siteOption('where it will be published, for embed codes, the sitemap and the 404 page'))
  .addOption(editionsOption('only these editions of the default site, such as einstein/engine,tic-tac-toe/easy'))
  .addOption(engineOption())
  .addOption(new Option('--level <level>', 'easy makes the engine one that can be beaten').choices(BOARD_LEVELS))
  .option('--title <text>', "the pages' heading")
  .option('--max-pages <n>', `refuse to build more boards than this (default: ${PAGE_LIMIT})`, parseCount)
  .optionsGroup('The way home:')
  .option('--host-name <text>', "your site's name, for the top of each page")
  .option('--home <url>', 'where that name leads', checkedHref)
  .option('--link <label=url>', 'a link for the foot of each page; give it once for each', addLink)
  .action(build);
