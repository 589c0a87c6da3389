/**
 * Finds the fewest boards that a perfect tic-tac-toe engine needs, as a 0/1 program: one variable for each board,
 * and for each built board and each move of the player, at least one best reply must lead to a built board.
 */
import loadHighs from 'highs';
import { createSolver } from '../src/lib/core/solver.ts';
import { moveGroups, type Side } from '../src/lib/core/types.ts';
import { ticTacToe as game } from '../src/lib/games/tic-tac-toe/game.ts';
import { EMPTY_GRID, type Grid, O, X } from '../src/lib/games/tic-tac-toe/rules.ts';
import { writeTable } from './write-table.ts';

const solver = createSolver(game);
const highs = await loadHighs();

/** The boards of which the player may see one next, once `grid` has arisen. */
function boardsAfter(grid: Grid, engine: Side): Grid[] {
  const turn = game.turn(grid);
  if (turn.kind !== 'choose' || turn.side !== engine) return [grid];
  return solver.bestMoves(engine, turn.moves).map(({ next }) => next);
}

function fewestBoards(engine: Side): string[] {
  const candidates = new Map<string, Grid>();
  const variable = (name: string) => `b${name.replaceAll('-', '')}`;
  const anyOf = (grids: Grid[]) => {
    for (const grid of grids) candidates.set(game.name(grid), grid);
    return grids.map((grid) => variable(game.name(grid))).join(' + ');
  };

  const constraints = [`${anyOf(boardsAfter(EMPTY_GRID, engine))} >= 1`];
  for (const [name, grid] of candidates) {
    for (const move of moveGroups(game.turn(grid)).flat()) {
      constraints.push(`${anyOf(boardsAfter(move.next, engine))} - ${variable(name)} >= 0`);
    }
  }
  const variables = [...candidates.keys()].map(variable);
  const program = ['Minimize', variables.join(' + '), 'Subject To', ...constraints, 'Binary', ...variables, 'End'];

  const solution = highs.solve(program.join('\n'));
  if (solution.Status !== 'Optimal') throw new Error(`HiGHS proved no optimum: ${solution.Status}.`);
  const built = [...candidates.keys()].filter((name) => (solution.Columns[variable(name)]?.Primal ?? 0) > 0.5);
  console.log(`The engine as ${game.sides[engine]} needs ${built.length} of ${candidates.size} candidate boards.`);
  return built.sort();
}

writeTable('games/tic-tac-toe/fewest-boards.json', { x: fewestBoards(X), o: fewestBoards(O) });
