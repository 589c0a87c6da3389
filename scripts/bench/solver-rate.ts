/** Prints how many positions a second one solver gets through. Arguments: `solve` or `analyse`, and a position. */
import { createSolver } from '../../src/lib/core/solver.ts';
import { createExactSolver } from '../../src/lib/games/einstein/analysis/exact.ts';
import { einstein } from '../../src/lib/games/einstein/game.ts';
import { parsePosition } from '../../src/lib/games/einstein/notation.ts';
import type { Position } from '../../src/lib/games/einstein/rules.ts';

function solveInFractions(start: Position): number {
  const solver = createSolver(einstein);
  solver.solve(start);
  return solver.size;
}

function solveInFloats(start: Position): number {
  const solver = createExactSolver(start);
  solver.of(start);
  return solver.size;
}

const [command, position = ''] = process.argv.slice(2);
const started = performance.now();
const solved = (command === 'solve' ? solveInFractions : solveInFloats)(parsePosition(position));
process.stdout.write(`${Math.round((1000 * solved) / (performance.now() - started))}\n`);
