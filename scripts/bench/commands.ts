/** How long each small command takes, against Node doing nothing. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/lib/core/lists.ts';
import { projectRoot } from '../built-site.ts';
import { atMost, type Figure, FOR_COMPARISON, median, timeProcess } from './figure.ts';

const HELD_TO_LIMIT = 'diagram x23-4o6-789 --out a.svg';

const COMMANDS = [
  HELD_TO_LIMIT,
  'diagram x23-4o6-789 --out a.png',
  'embed x23-4o6-789 --out game.html',
  'replay game.txt --out replay.html',
  'tree x23-4o6-789 --out tree.html',
  'solve x23-4o6-789',
  'analyse x23-4o6-789',
  'link x23-4o6-789 --site https://example.org/',
  '--help',
];

export function benchCommands(scratch: string): Figure[] {
  writeFileSync(join(scratch, 'game.txt'), '123-456-789 5 1 9 3 2 8');
  const seconds = (...args: string[]) => timeProcess(args, scratch).seconds;
  const main = join(projectRoot, 'build/lib/cli/main.js');
  return COMMANDS.map((command) => {
    const ratios = range(9).map(() => seconds(main, ...command.split(' ')) / seconds('--eval', ''));
    const figure = atMost(`\`${command}\`, against bare Node`, Math.ceil(10 * median(ratios)) / 10, 6, 'x');
    return command === HELD_TO_LIMIT ? figure : { ...figure, ...FOR_COMPARISON };
  });
}
