import { describe, expect, it } from 'vitest';
import hexapawn from '../../../examples/host-site/src/hexapawn.ts';
import nim from '../../../examples/host-site/src/nim.ts';
import piggyBank from '../../../examples/host-site/src/piggy-bank.ts';
import { checkGame } from '../../../src/lib/authoring.ts';
import { ONE, ZERO } from '../../../src/lib/core/fraction.ts';
import { createSolver } from '../../../src/lib/core/solver.ts';
import { einstein } from '../../../src/lib/games/einstein/game.ts';
import { readPosition } from '../../../src/lib/games/read-position.ts';
import { ticTacToe } from '../../../src/lib/games/tic-tac-toe/game.ts';
import { sprint } from '../../support/toy-games.ts';

describe('the conformance check', () => {
  it.each([
    { game: ticTacToe, start: '123-456-789', states: 5478 },
    { game: einstein, start: '000a0-00000-04000-00ce0-00000-r', states: 1475 },
    { game: einstein, start: '12300-45000-6000a-000bc-00def-r', states: 6000 },
    { game: hexapawn, start: 'bbb-000-rrr-r', states: 135 },
    { game: nim, start: '3-4-5-r', states: 232 },
    { game: piggyBank, start: '0-0-0-r', states: 1094 },
  ])('passes $game.title from $start', ({ game, start, states }) => {
    expect(checkGame(game, [game.parse(start)], 6000)).toBe(states);
  });

  const start = sprint.parse('00-0');
  const choose = (moves) => ({ kind: 'choose', side: 0, moves });
  const ending = (turn) => ({ ...sprint, turn: () => turn });
  const offering = (...moves) =>
    ending(choose(moves.map((move, index) => ({ ...move, next: sprint.parse(`3${index}-1`) }))));
  const drawing = (board) => ({ ...sprint, board: (state) => ({ ...sprint.board(state), ...board }) });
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
    ['a missing winner', ending({ kind: 'over' }), 'Sprint in 00-0 has undefined as its winner'],
    ['a winner by name', ending({ kind: 'over', winner: 'Hare' }), '"Hare" as its winner'],
    ['a third side', ending({ kind: 'choose', side: 2, moves: [] }), '2 as the side to move'],
    ['an unknown kind', ending({ kind: 'done' }), 'kind is "done"'],
    ['no turn', ending(undefined), 'kind is undefined'],
    ['a roll without faces', ending({ kind: 'roll', side: 0 }), 'roll without faces'],
    ['a move to nowhere', ending(choose([{ to: 0 }])), 'move without next'],
    ['a button without a label', offering({}), 'neither a cell nor a label'],
    ['a label that is no text', offering({ label: 7 }), 'labelled 7'],
    ['two moves on one cell', offering({ to: 1 }, { to: 1 }), 'two moves on cell 1, to 30-1 and to 31-1'],
    ['two moves with one label', offering({ label: 'Pass' }, { to: 1, label: 'Pass' }), 'two moves labelled "Pass"'],
    ['a piece of no side', drawing({ cells: [{ label: '' }, null, null, null] }), 'piece whose side is undefined'],
    ['a status that is no text', drawing({ status: 3 }), '3 as its status'],
    ['rules in one string', { ...sprint, rules: 'Run.' }, 'lacks a valid rules'],
    ['a switch that is text', { ...sprint, teasing: 'no' }, 'lacks a valid teasing'],
    ['a nameless cell', { ...sprint, cellName: () => undefined }, 'returns undefined from cellName'],
    ['a missing part', { ...sprint, board: undefined }, 'lacks a valid board'],
    [
      'a changed state',
      { ...sprint, turn: (state) => sprint.turn(Object.assign(state, { side: 1 })) },
      'changes the state',
    ],
  ])('finds %s', (_, game, message) => expect(() => checkGame(game, [structuredClone(start)])).toThrow(message));

  it.each(['name', 'parse', 'turn', 'board', 'explainRoll'])('names the game and the state when %s throws', (part) => {
    const game = { ...sprint, [part]: () => JSON.parse('') };
    expect(() => checkGame(game, [start])).toThrow(/^Sprint .*(00-0|"places":\[0,0\]).*JSON/);
  });

  it('names them too in a state that the check never saw', () => {
    const faulty = { ...sprint, turn: (state) => (state.places[0] === 2 ? state.moves.all : sprint.turn(state)) };
    const { game, state } = readPosition('00-0', { game: faulty });
    expect(() => createSolver(game).solve(state)).toThrow(
      /^Sprint threw in turn, for 2\d-\d: .*conformance.test.ts:\d+/,
    );
  });

  it('allows 500 moves and no more, whichever line it walks first', () => {
    const countdown = {
      ...sprint,
      name: String,
      parse: Number,
      board: () => ({ columns: 2, cells: [null, null] }),
      turn: (left) =>
        left <= 0
          ? { kind: 'over', winner: 0 }
          : choose([2, 1].map((step) => ({ to: step - 1, next: Math.max(0, left - step) }))),
    };
    expect(checkGame(countdown, [500])).toBe(501);
    expect(createSolver(countdown).solve(500).plies).toBe(250);
    expect(() => checkGame(countdown, [501])).toThrow('past 500 moves');
  });

  it('has a Nim in which the side to move wins unless the nim-sum is zero', () => {
    const solver = createSolver(nim);
    for (const name of ['3-4-5-r', '1-4-5-r', '1-2-3-r', '2-2-1-r']) {
      const state = nim.parse(name);
      expect(solver.solve(state).value).toEqual(state.heaps.reduce((sum, heap) => sum ^ heap) ? ONE : ZERO);
    }
  });

  it('shares its cycle error with the solver', () => {
    expect(() => createSolver(circling).solve(start)).toThrow('has a cycle');
  });
});
