import { describe, expect, it } from 'vitest';
import hexapawn from '../../../examples/host-site/src/hexapawn.ts';
import nim from '../../../examples/host-site/src/nim.ts';
import piggyBank from '../../../examples/host-site/src/piggy-bank.ts';
import { analyseWith } from '../../../src/lib/analysis/odds.ts';
import { printout, reportOf } from '../../../src/lib/analysis/report.ts';
import { toNumber } from '../../../src/lib/core/fraction.ts';
import { areMirrorImages } from '../../../src/lib/core/mirrors.ts';
import { createSolver } from '../../../src/lib/core/solver.ts';
import { analystFor } from '../../../src/lib/figures/context.ts';
import { growTree, nodesIn, treeReport } from '../../../src/lib/figures/tree/game-tree.ts';
import { readPosition } from '../../../src/lib/games/read-position.ts';
import { article, ENDGAME, textOf } from '../../support/figures.ts';

const OPENING = '12300-45000-6000a-000bc-00def-r';

function grow(text, { roll, game, ...options } = {}) {
  const position = { ...readPosition(text, { game }), roll };
  return growTree(analystFor(position.game), position, options);
}
function report(text, options) {
  const tree = grow(text, options);
  return treeReport(tree.game, tree);
}
/** The moves of a report, with their replies in brackets and a star on the best. */
const outline = ({ children }) =>
  children
    .map((child) => `${child.move}${child.isBest ? '*' : ''}${child.children[0] ? `(${outline(child)})` : ''}`)
    .join(' ');

describe('a game tree', () => {
  it.each([
    ['x23-4o6-789', undefined],
    ['100-3a0-00b-r', undefined],
    ['1-2-3-r', nim],
    ['6-7-0-r', piggyBank],
  ])("has every move from %s, and the solver's values", (text, own) => {
    const tree = grow(text, { depth: 2, game: own });
    const { game } = tree;
    const solver = createSolver(game);
    for (const { state, value } of nodesIn(tree)) expect(value).toBeCloseTo(toNumber(solver.solve(state).value), 9);
    const turn = game.turn(tree.state);
    const nexts = new Set((turn.moves ?? turn.faces.flat()).map(({ next }) => game.name(next)));
    expect(
      treeReport(game, tree)
        .children.map(({ position }) => position)
        .sort(),
    ).toEqual([...nexts].sort());
  });

  it('groups moves by roll, and shows the rolls averaging to the chance', () => {
    const text = textOf(article().figure('tree', { position: ENDGAME }));
    expect(text).toContain('(100% + 100% + 83.3% + 83.3% + 2 × 55.3%) ÷ 6 = 79.5%');
    expect(text).toContain(
      'Red rolls 4 · 83.3% 3 to d1, takes Red 1 · 83.3% · Best 5 to c4 · 55.3% 5 to d4 · 55.3% 5 to d5, takes Blue 2 · 33.3% Red rolls 5, 6',
    );
    expect(report(ENDGAME).children.find(({ move }) => move === '3d1')).toMatchObject({
      rolls: [2, 3, 4],
      bestFor: [3, 4],
    });
  });

  it('joins the rolls whose best moves are the same', () => {
    const { forks, value } = grow(ENDGAME, { best: true });
    expect(forks.map(({ rolls }) => rolls.join())).toEqual(['1,2', '3,4', '5,6']);
    expect(value).toBeCloseTo(grow(ENDGAME).value, 12);
    expect(grow(ENDGAME, { best: true, moves: ['4:3d1/6a4'] }).forks).toHaveLength(4);
  });

  it('keeps to a roll, to the best moves, or to named lines', () => {
    expect(outline(report(ENDGAME, { roll: 4 }))).toBe('3d1* 5c4 5d4 5d5');
    expect(report(ENDGAME, { roll: 4 }).value).toBeCloseTo(5 / 6);
    expect(outline(report(ENDGAME, { roll: 4, best: true, moves: ['5D5?'] }))).toBe('3d1* 5d5');
    expect(outline(report('123-456-789', { moves: ['1/2/5', '1/5', '5'] }))).toBe('1*(5* 2(5*)) 5*');
    expect(textOf(article().figure('tree', { position: ENDGAME, moves: '4:5d5' }))).toMatch(
      /Red rolls 4 · 83.3% 5 to d5, takes Blue 2 · 33.3% Best, but not shown: 3 to d1, takes Red 1 Red rolls 5, 6 · 55.3% Best, but/,
    );
  });

  it('leads with a named move among the best', () =>
    expect(outline(report('123-456-789', { best: true, fold: true, moves: ['5'] }))).toBe('5* 1* 2*'));

  it('calls the quickest win the best', () => expect(outline(report('xo3-ox6-789', { best: true }))).toBe('9*'));

  it('folds mirror images, as in the known counts of tic-tac-toe', () => {
    const { children } = report('123-456-789', { depth: 2, fold: true });
    expect(children.map((child) => [child.move, child.mirrors, child.children.length])).toEqual([
      ['1', ['3', '7', '9'], 5],
      ['2', ['4', '6', '8'], 5],
      ['5', undefined, 2],
    ]);
  });

  it('folds only what the rules treat alike', () => {
    const alike = (a, b) => areMirrorImages(hexapawn, hexapawn.parse(a), hexapawn.parse(b));
    expect([alike('bbb-r00-0rr-b', 'bbb-00r-rr0-b'), alike('b00-00r-000-r', '000-00r-b00-r')]).toEqual([true, false]);
    expect(outline(report('100-000-00a-r', { fold: true, roll: 1 })).split(' ')).toHaveLength(2);
  });

  it.each([
    ['xo3-4x6-789', { depth: 2 }],
    ['100-3a0-00b-r', { depth: 3 }],
    ['63500-41000-2000e-000fb-00adc-r', { roll: 4, depth: 2 }],
  ])('gives each move of %s the value and the rank that analysis does', (text, options) => {
    const tree = grow(text, options);
    const { game } = tree;
    for (const { state, forks } of nodesIn(tree)) {
      for (const { rolls, branches } of forks) {
        const { moves, choices } = reportOf({ game, state, roll: rolls[0] }, analyseWith(analystFor(game), state));
        const valued = branches.map((branch) => ({ position: game.name(branch.state), value: branch.value }));
        expect(moves).toMatchObject(valued);
        expect(choices[0].best).toEqual(valued.filter((_, index) => branches[index].isBest).map((it) => it.position));
      }
    }
  });

  it('stars the slowest loss alone, as the printout does', () => {
    const { game, state } = readPosition('xo3-4x6-789');
    const text = printout({ game, state }, analyseWith(analystFor(game), state));
    expect([text.match(/best/g).length, text.match(/loses sooner/g).length]).toEqual([1, 5]);
    expect(outline(report('xo3-4x6-789'))).toBe('9* 3 4 6 7 8');
  });

  it("says so when an estimated move's replies average to another number", () => {
    const position = '63500-41000-2000e-000fb-00adc-r';
    expect(textOf(article().figure('tree', { position, roll: 4, depth: 2 }))).toContain('Estimated one move further');
  });

  it('opens its best line, or as the writer says', () => {
    const opened = (open) =>
      article()
        .figure('tree', { position: 'xo3-4x6-78o', depth: 3, open })
        .match(/<details open/g)?.length;
    expect([opened(undefined), opened(false), opened(true)]).toEqual([2, undefined, 25]);
  });

  it.each([
    [{ position: '123-456-789', depth: 9 }, /more than 600 boards.*Lower the depth/],
    [{ position: '123-456-789', depth: 9, best: true }, /more than 600 boards/],
    [{ position: OPENING, depth: 4 }, /more than 600 boards/],
    [{ position: OPENING, depth: 3, best: true }, /too early to solve.*20 positions/],
    [{ position: '123-456-789', depth: 1e9 }, /12 moves deep at most/],
    [{ position: '123-456-789', depth: 0 }, /"depth"\. Give a whole number, from 1/],
    [{ position: '123-456-789', roll: 2 }, /no die is rolled/],
    [{ position: '123-456-789', moves: '5/5' }, /"5" is no move in 123-4x6-789\. Choose from 1, 2, 3, 4, 6/],
    [{ position: '123-456-789', moves: '1:5' }, /"1:5" is no move/],
    [{ position: ENDGAME, roll: 1, moves: '4:5d5' }, /"4:5d5" is no move .* Choose from 1e1\./],
  ])('refuses %j', (properties, message) => expect(() => article().figure('tree', properties)).toThrow(message));

  it('is one board when the game is over', () =>
    expect(report('xxx-oo6-789')).toEqual({ position: 'xxx-oo6-789', value: 1, children: [] }));
});

it('says how soon each move wins or loses, as the hints do', () => {
  const text = textOf(article().figure('tree', { position: 'xo3-4x6-789', moves: '9/7 9/6 3/9', depth: 2 }));
  expect(text).toMatch(/bottom right · Loss in 2 .*bottom left · Win in 2 /);
  expect(text).toMatch(/top right · Loss in 1 .*bottom right · Win in 1 /);
});
