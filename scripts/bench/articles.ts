import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { at, range } from '../../src/lib/core/lists.ts';
import { pick, seededRandom } from '../../src/lib/core/random.ts';
import { moveGroups } from '../../src/lib/core/types.ts';
import { FIGURE_KINDS } from '../../src/lib/figures/figure.ts';
import { einstein } from '../../src/lib/games/einstein/game.ts';
import { projectRoot } from '../built-site.ts';
import { type Figure, timeProcess } from './figure.ts';

/** Positions a few moves into different games of 3x3 Einstein, so that no figure can reuse another's analysis. */
function positions(count: number): string[] {
  const random = seededRandom(1);
  const found = new Set<string>();
  while (found.size < count) {
    let state = einstein.parse('130-60f-0ac-r');
    for (const _ of range(3)) {
      const moves = moveGroups(einstein.turn(state)).flat();
      if (moves.length > 0) state = pick(random, moves).next;
    }
    if (einstein.turn(state).kind !== 'over') found.add(einstein.name(state));
  }
  return [...found];
}

/** The kinds take turns. */
function fence(position: string, index: number): string {
  const kind = at(FIGURE_KINDS, index % FIGURE_KINDS.length);
  if (kind === 'worksheet') return `\`\`\`stillplay ${kind}\n${position}#roll-1\n\`\`\`\n`;
  const [[move] = []] = moveGroups(einstein.turn(einstein.parse(position)));
  const rest = kind === 'replay' && move ? `1:${einstein.name(move.next)}\nanalyse: true` : 'roll: 1';
  return `\`\`\`stillplay ${kind}\n${position}\n${rest}\ncaption: Figure *${index}*\nmarkdown: true\n\`\`\`\n`;
}

/** The first build, and a second that finds Astro's cache filled. */
function secondsToBuild(root: string, text: string): number[] {
  mkdirSync(join(root, 'src/pages'), { recursive: true });
  symlinkSync(join(projectRoot, 'node_modules'), join(root, 'node_modules'));
  writeFileSync(
    join(root, 'astro.config.mjs'),
    `import stillplay from ${JSON.stringify(join(projectRoot, 'build/lib/index.js'))};
    export default { cacheDir: 'cache', integrations: [stillplay({ editions: [] })] };`,
  );
  writeFileSync(join(root, 'src/pages/index.md'), text);
  return range(2).map(() => timeProcess(['node_modules/.bin/astro', 'build', '--silent'], root).seconds);
}

/** The first moves of different full games, which only the estimator can judge. */
function replays(count: number): string {
  const random = seededRandom(1);
  const games = range(count).map(() => {
    let state = einstein.parse('12300-45000-6000a-000bc-00def-r');
    const record = [einstein.name(state)];
    for (const _ of range(4)) {
      state = pick(random, moveGroups(einstein.turn(state)).flat()).next;
      record.push(einstein.name(state));
    }
    return `\`\`\`stillplay replay\n${record.join(' ')}\nanalyse: true\n\`\`\`\n`;
  });
  return games.join('\n');
}

const ratioOf = (one: number, other: number): string =>
  `${(one / other).toFixed(1)}x (${one.toFixed(1)} s against ${other.toFixed(1)} s)`;

export function benchArticles(scratch: string): Figure[] {
  const [few = 0, many = 0] = [10, 100].map((count) =>
    at(secondsToBuild(join(scratch, `article-${count}`), positions(count).map(fence).join('\n')), 0),
  );
  const [first = 0, second = 0] = secondsToBuild(join(scratch, 'replays'), replays(51));
  return [
    {
      measure: 'An article of 100 figures of all kinds, against one of 10',
      result: ratioOf(many, few),
      limit: '12x',
      isMet: many / few <= 12,
    },
    {
      measure: 'An article of 51 analysed replays, built again',
      result: ratioOf(second, first),
      limit: '0.5x',
      isMet: second / first <= 0.5,
    },
  ];
}
