import { describe, expect, it } from 'vitest';
import { enumerate } from '../../../src/lib/core/enumerate.ts';
import { createSolver } from '../../../src/lib/core/solver.ts';
import { moveGroups } from '../../../src/lib/core/types.ts';
import { ticTacToe as game } from '../../../src/lib/games/tic-tac-toe/game.ts';
import { easyEngine, FEWEST_BOARDS } from '../../../src/lib/games/tic-tac-toe/kit.ts';
import { EMPTY_GRID, O, X } from '../../../src/lib/games/tic-tac-toe/rules.ts';

const movesOf = (grid) => moveGroups(game.turn(grid)).flat();

describe('tic-tac-toe', () => {
  it('has 5,478 positions, 958 of them final, and 255,168 games', () => {
    const boards = [...enumerate({ game, starts: [EMPTY_GRID] }).boards.values()];
    const games = (grid) => movesOf(grid).reduce((sum, { next }) => sum + games(next), 0) || 1;
    expect(boards).toHaveLength(5478);
    expect(boards.filter((grid) => game.turn(grid).kind === 'over')).toHaveLength(958);
    expect(games(EMPTY_GRID)).toBe(255168);
  });

  it('marks the winning line', () => {
    expect(game.board(game.parse('x2o-4xo-78x')).decisive).toEqual([0, 4, 8]);
  });
});

describe.each([
  { side: O, size: 221 },
  { side: X, size: 62 },
])("the minimiser's $size boards", ({ side, size }) => {
  const planned = FEWEST_BOARDS[side];
  const solver = createSolver(game);

  it('hold a best reply to every move, and nothing else', () => {
    const reached = new Set();
    const visit = (grid) => {
      const turn = game.turn(grid);
      const isEngine = turn.kind === 'choose' && turn.side === side;
      const options = isEngine ? solver.bestMoves(side, turn.moves).map(({ next }) => next) : [grid];
      const board = options.find((option) => planned.has(game.name(option)));
      expect(board, `a page after ${game.name(grid)}`).toBeDefined();
      expect(game.turn(board).winner).not.toBe(1 - side);
      reached.add(game.name(board));
      for (const { next } of movesOf(board)) visit(next);
    };
    visit(EMPTY_GRID);
    expect(planned.size).toBe(size);
    expect(reached).toEqual(planned);
  });
});

describe('the easy engine', () => {
  const reply = (text) => game.name(easyEngine.choose(movesOf(game.parse(text)), () => false).next);

  it('wins when it can, and otherwise blocks', () => {
    expect(reply('xx3-oo6-x89')).toBe('xx3-ooo-x89');
    expect(reply('x23-xo6-789')).toBe('x23-xo6-o89');
  });

  it('can be beaten', () => {
    const { boards } = enumerate({ game, starts: [EMPTY_GRID], engine: easyEngine });
    expect([...boards.values()].some((grid) => game.turn(grid).winner === X)).toBe(true);
  });
});
