import { readFileSync } from 'node:fs';
import { text as readStream } from 'node:stream/consumers';
import { Command, InvalidArgumentError, Option } from 'commander';
import { packageFile } from '../astro/package-files.ts';
import { PAGE_LIMIT } from '../core/enumerate.ts';

const POSITION_HELP = `
Positions:
  x23-4o6-789             tic-tac-toe: x, o, or an empty cell's number
  0200-5000-000e-00b0-r   Einstein: Red 1-6, Blue a-f, empty 0, then r or b to move
  -                       read the position from standard input
Rows may also be split by "/" or line breaks, "." is an empty cell, and a board's address will do.`;

const examples = (...lines: string[]) => `\nExamples:\n${lines.map((line) => `  stillplay ${line}`).join('\n')}`;

const engineOption = () =>
  new Option('--engine <side>', 'x, o, red, blue, or none for two players (default: the side not to move)');

function parseCount(text: string): number {
  if (/^[1-9][\d,_]*$/.test(text)) return Number(text.replace(/[,_]/g, ''));
  throw new InvalidArgumentError('Give a whole number, such as 50000.');
}

function parseAddress(text: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError('Give a full address, such as https://example.org/games/.');
}

function parsePath(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('Give a path.');
}

const positionText = async (argument: string) => (argument === '-' ? readStream(process.stdin) : argument);

/** Each command loads its own code, so that `solve` and `--help` never wait for Astro. */
export const program = new Command('stillplay')
  .description('Board games in plain HTML and CSS: tic-tac-toe and EinStein würfelt nicht!')
  .version(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version)
  .showHelpAfterError('Add --help for usage. A position with spaces needs quotes.')
  .addHelpText('afterAll', POSITION_HELP);

program
  .command('build')
  .description('write the default site, or a page for every board that follows from your positions')
  .argument('[position...]', 'where play starts')
  .requiredOption(
    '--out <dir>',
    'the folder to write; files that Stillplay did not write there are left alone',
    parsePath,
  )
  .option('--site <url>', 'where it will be published, for embed codes, the sitemap and the 404 page', parseAddress)
  .addOption(engineOption())
  .option('--title <text>', "the pages' heading")
  .option('--max-pages <n>', `refuse to build more boards than this (default: ${PAGE_LIMIT})`, parseCount)
  .addHelpText(
    'after',
    examples('build --out site', 'build 0200-5000-000e-00b0-r --out duel --engine none --max-pages 25000'),
  )
  .action(async (positions: string[], options) => {
    const { build } = await import('./build.ts');
    await build(await Promise.all(positions.map(positionText)), options);
  });

program
  .command('embed')
  .description('write one self-contained playable file, and print the iframe for it')
  .argument('<position>', 'where play starts')
  .requiredOption('--out <file.html>', 'the file to write', parsePath)
  .addOption(engineOption())
  .option('--title <text>', "the game's heading")
  .addHelpText('after', examples('embed x23-4o6-789 --out game.html --title "Can you hold the draw?"'))
  .action(async (position: string, options) =>
    (await import('./embed.ts')).embed(await positionText(position), options),
  );

program
  .command('diagram')
  .description('write a picture of a position, and print its alt text')
  .argument('<position>', 'the position to draw')
  .requiredOption('--out <file.svg|file.png>', 'the file to write', parsePath)
  .option('--title <text>', 'put before the alt text')
  .addHelpText('after', examples('diagram 130-60f-0ac-r --out start.png'))
  .action(async (position: string, options) =>
    (await import('./diagram.ts')).diagram(await positionText(position), options),
  );

program
  .command('solve')
  .description("print a position's exact value, its best moves, and how many boards follow from it")
  .argument('<position>', 'the position to solve')
  .option('--json', 'print JSON')
  .addHelpText('after', examples('solve 130-60f-0ac-r --json'))
  .action(async (position: string, options) =>
    (await import('./solve.ts')).solve(await positionText(position), options),
  );
