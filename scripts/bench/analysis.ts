import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatCount } from '../../src/lib/core/errors.ts';
import { at, range } from '../../src/lib/core/lists.ts';
import { seededRandom } from '../../src/lib/core/random.ts';
import { makePosition } from '../../src/lib/games/einstein/notation.ts';
import { projectRoot } from '../built-site.ts';
import { playGame, randomPlayer } from '../opponent/players.ts';
import { atMost, type Figure, FOR_COMPARISON, median, timeProcess } from './figure.ts';

/** 174,955 positions can follow from the first, and twelve million from the second. */
const SMALL = '02000-50000-00000-0000e-000b0-r';
const LARGE = '10000-03000-005a0-000d0-0000f-r';
/** It looks small enough to solve, so the solver spends its whole budget before the estimate takes over. */
const OUTGROWING = '04200-00000-0000d-000fb-00ae0-r';
const OPENING = '12300-45000-6000a-000bc-00def-r';
const PLIES = 25;
const ROUNDS = 5;
const LEAST_RATIO = 20;

/** Each in a process of its own, as under the command. */
function positionsASecond(command: 'solve' | 'analyse', position: string): number {
  const args = ['--import', 'tsx', 'scripts/bench/solver-rate.ts', command, position];
  return Number(execFileSync(process.execPath, args, { cwd: projectRoot, encoding: 'utf8' }));
}

/** The two take turns, so that a busy spell on the machine slows both. */
function compareSolvers(): Figure[] {
  const rounds = range(ROUNDS).map(() => [positionsASecond('solve', SMALL), positionsASecond('analyse', LARGE)]);
  const fractions = median(rounds.map((round) => at(round, 0)));
  const floats = median(rounds.map((round) => at(round, 1)));
  const ratio = floats / fractions;
  return [
    { measure: 'Positions a second, `solve`', result: formatCount(fractions), ...FOR_COMPARISON },
    {
      measure: 'Positions a second, `analyse`',
      result: `${formatCount(floats)}, ${ratio.toFixed(1)}x`,
      limit: `At least ${LEAST_RATIO}x`,
      isMet: ratio >= LEAST_RATIO,
    },
  ];
}

/** The first of some seeded games of that length between random players. */
function recordOfGame(): string {
  const random = seededRandom(1);
  const games = range(100).map((game) => playGame(randomPlayer, randomPlayer, game, random));
  const plies = games.find(({ length }) => length === PLIES) ?? [];
  return [at(plies, 0).position, ...plies.map(({ next }) => next)].map(makePosition).join('\n');
}

export function benchAnalysis(scratch: string): Figure[] {
  const time = (...args: string[]) => timeProcess(['build/lib/cli/main.js', ...args], projectRoot);
  const tenths = (seconds: number) => Math.ceil(10 * seconds) / 10;
  const record = join(scratch, 'game.txt');
  writeFileSync(record, recordOfGame());

  const exact = time('analyse', LARGE);
  const worst = time('analyse', OUTGROWING);
  const replay = time('replay', record, '--analyse', '--out', join(scratch, 'replay.html'));
  return [
    ...compareSolvers(),
    atMost(`Exact analysis of \`${LARGE}\`, time`, tenths(exact.seconds), 15, ' s'),
    atMost('The same, peak memory', Math.round(exact.megabytes), 1000, ' MB'),
    atMost(`\`${OUTGROWING}\`, which outgrows the solver, against that`, tenths(worst.seconds / exact.seconds), 3, 'x'),
    atMost('The same, peak memory', Math.round(worst.megabytes), 600, ' MB'),
    atMost('Estimate of the opening', tenths(time('analyse', OPENING).seconds), 2, ' s'),
    atMost(`\`replay --analyse\`, ${PLIES} plies`, tenths(replay.seconds), 30, ' s'),
  ];
}
