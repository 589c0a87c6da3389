/** Prints the tables of docs/internals/opponent.md. */

import { formatCount } from '../../src/lib/core/errors.ts';
import { at } from '../../src/lib/core/lists.ts';
import { LEVELS, opponentMove } from '../../src/lib/games/einstein/one-page/opponent/index.ts';
import { chancesGivenUp, heldOutEndgames } from './exams.ts';
import { beginner, type Player, racePlayer, randomPlayer, winRate } from './players.ts';

const GAMES = 20_000;
const ENDGAMES = 1_000;

/** Used for nothing else: neither training nor the tuning of the levels has seen these games. */
const SEED = 90_210;

/** Standard errors in a 95% margin. */
const Z = 1.96;

interface Entrant {
  readonly name: string;
  readonly player: Player;
}

const levels: Entrant[] = LEVELS.map(({ id, name }) => ({
  name,
  player: (position, roll) => opponentMove(position, roll, id),
}));
const racers: Entrant[] = [1, 2, 3].map((plies) => ({ name: `race ${plies}`, player: racePlayer(plies) }));

const printRow = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

function printHead(title: string, ...columns: string[]): void {
  console.log(`\n${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}

const withMargin = (mean: number, variance: number, count: number, digits: number): string =>
  `${(100 * mean).toFixed(digits)} ± ${(100 * Z * Math.sqrt(variance / count)).toFixed(digits)}`;

function printMatch(entrant: Entrant, rival: Entrant): void {
  const rate = winRate(entrant.player, rival.player, GAMES, SEED);
  printRow(entrant.name, rival.name, withMargin(rate, rate * (1 - rate), GAMES, 1));
}

function printExam(name: string, losses: readonly number[]): void {
  const mean = losses.reduce((sum, loss) => sum + loss) / losses.length;
  const variance = losses.reduce((sum, loss) => sum + (loss - mean) ** 2, 0) / (losses.length - 1);
  const perfect = losses.filter((loss) => loss === 0).length / losses.length;
  printRow(name, withMargin(mean, variance, losses.length, 2), (100 * perfect).toFixed(1));
}

printHead(`${formatCount(GAMES)} games a row, with 95% margins`, 'Level', 'Against', 'Games won, %');
for (const level of levels) printMatch(level, { name: 'beginner', player: beginner });
for (const rival of [{ name: 'random', player: randomPlayer }, ...racers]) {
  printMatch(at(levels, levels.length - 1), rival);
}

printHead(`${formatCount(ENDGAMES)} held-out endgames`, 'Player', 'Chance given up, points a move', 'Best move, %');
const endgames = heldOutEndgames(ENDGAMES, SEED);
for (const { name, player } of [...levels, ...racers]) printExam(name, chancesGivenUp(player, endgames, SEED));
