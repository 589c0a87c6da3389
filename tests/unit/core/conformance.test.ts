import { describe, expect, it } from 'vitest';
import hexapawn from '../../../examples/host-site/src/hexapawn.ts';
import { createSolver } from '../../../src/lib/core/solver.ts';
import { einstein } from '../../../src/lib/games/einstein/game.ts';
import { ticTacToe } from '../../../src/lib/games/tic-tac-toe/game.ts';
import { checkGame } from '../../../src/lib/index.ts';
import { sprint } from '../../support/toy-games.ts';

describe('the conformance check', () => {
  it.each([
    { game: ticTacToe, start: '123-456-789', states: 5478 },
    { game: einstein, start: '000a0-00000-04000-00ce0-00000-r', states: 1475 },
    { game: einstein, start: '12300-45000-6000a-000bc-00def-r', states: 6000 },
    { game: hexapawn, start: 'bbb-000-rrr-r', states: 135 },
  ])('passes $game.title from $start', ({ game, start, states }) => {
    expect(checkGame(game, [game.parse(start)], 6000)).toBe(states);
  });

  const start = sprint.parse('00-0');
  const choose = (moves) => ({ kind: 'choose', side: 0, moves });
  const circling = { ...sprint, turn: ({ places, side }) => choose([{ to: 0, next: { places, side: 1 - side } }]) };

  it.each([
    ['a cycle', circling, 'has a cycle: 00-0 → 00-1 → 00-0'],
    [
      'two states under one name',
      { ...sprint, name: ({ places }) => `${places.join('')}-0` },
      'two states under one name',
    ],
    ['a name that is no file name', { ...sprint, name: () => '../up' }, 'A name is a file name'],
    ['a turn without moves', { ...sprint, turn: () => choose([]) }, 'offers no move'],
    ['a move off the board', { ...sprint, turn: (next) => choose([{ to: 99, next }]) }, 'off the board'],
    ['an odd die', { ...sprint, turn: () => ({ kind: 'roll', side: 0, faces: [[]] }) }, 'Give it six'],
    ['a ragged board', { ...sprint, board: () => ({ columns: 2, cells: [null] }) }, 'full rectangle'],
    ['a missing part', { ...sprint, board: undefined }, 'lacks a valid board'],
    [
      'a changed state',
      { ...sprint, turn: (state) => sprint.turn(Object.assign(state, { side: 1 })) },
      'changes the state',
    ],
  ])('finds %s', (_, game, message) => expect(() => checkGame(game, [structuredClone(start)])).toThrow(message));

  it('shares its cycle error with the solver', () => {
    expect(() => createSolver(circling).solve(start)).toThrow('has a cycle');
  });
});
