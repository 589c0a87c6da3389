import { describe, expect, it } from 'vitest';
import hexapawn from '../../../examples/host-site/src/hexapawn.ts';
import { findBoards } from '../../../src/lib/boards/solved-boards.ts';
import { checkGame } from '../../../src/lib/core/check.ts';
import { findPlace } from '../../../src/lib/site/position-links.ts';
import { sideLook } from '../../../src/lib/styles/look.ts';
import { takeAway } from '../../support/board-games.ts';
import { article, textOf } from '../../support/figures.ts';
import { planned } from '../../support/plans.ts';

const START = 'bbb-000-rrr-r';
const looksOf = (parts) =>
  [0, 1].map((side) => sideLook({ ...hexapawn, ...parts }, side)).map(({ colour, shape }) => `${colour} ${shape}`);

describe("a game's look", () => {
  it.each([
    [['Red', 'Yellow'], 'red disc', 'yellow square'],
    [['Blue', 'Red'], 'blue disc', 'red square'],
    [['Weiß', 'Die Schwarzen'], 'white disc', 'black square'],
    [['黑方', '红方'], 'black disc', 'red square'],
    [['Fred', 'Greenland'], 'red disc', 'blue square'],
    [['Ann', 'Red team'], 'blue disc', 'red square'],
    [['Red fox', 'Red hen'], 'red disc', 'blue square'],
    [['O', 'X'], 'red o', 'blue x'],
  ])('follows from the sides %j', (sides, ...looks) => expect(looksOf({ sides })).toEqual(looks));

  it('is what the game names, also in a picture', () => {
    const parts = { colours: ['green', 'yellow'], shapes: ['x', 'disc'] };
    const picture = (more) => article({ ownGames: [{ ...hexapawn, ...more }] }).figure('diagram', { position: START });
    expect(looksOf(parts)).toEqual(['green x', 'yellow disc']);
    expect(picture(parts)).toMatch(/rx="37" fill="var\(--stillplay-yellow.*M-24-24L24 24[^>]*stillplay-green/);
    expect(picture(parts)).toContain('cell-alt');
    expect(picture({ ...parts, plainBoard: true })).not.toMatch(/cell-alt|stillplay-(red|blue)/);
  });

  it.each([
    [{ colours: ['red', 'pink'] }, /colours \(two of red, blue, yellow/],
    [{ shapes: 'disc' }, /shapes \(two of disc, square, x, o\)/],
    [{ colours: ['red', 'red'], shapes: ['o', 'o'] }, /must differ in colour or shape/],
    [{ plainBoard: 'yes' }, /plainBoard \(true or false\)/],
  ])('is refused as %j', (parts, message) => expect(() => checkGame({ ...hexapawn, ...parts }, [])).toThrow(message));
});

describe('the easy level', () => {
  const boardsOf = (game, start, level) => findBoards({ game, starts: [game.parse(start)], engine: 1, level });
  const winnersIn = ({ game, graph }) => [...graph.boards.values()].map((state) => game.turn(state).winner);

  it('can be beaten where the strong one cannot', () => {
    expect(winnersIn(boardsOf(hexapawn, START, 'strong'))).not.toContain(0);
    expect(winnersIn(boardsOf(hexapawn, START, 'easy'))).toContain(0);
  });

  it('takes a win in one, prevents a loss in one, and otherwise slips', () => {
    const starts = ['3-1', '5-1', '6-1'].map(takeAway.parse);
    const { graph } = findBoards({ game: takeAway, starts, engine: 1, level: 'easy' });
    expect(starts.map((start) => graph.linksFrom(start)[0][0].target)).toEqual(['0-0', '4-0', '5-0']);
  });

  it("is a folder's option, which says so and stands in for no perfect engine", () => {
    const site = planned({ positions: [{ folder: 'own', starts: [START], game: hexapawn, level: 'easy' }] });
    expect(site.render('own/index')).toContain('can be beaten');
    const boards = boardsOf(hexapawn, START, 'easy');
    expect(findPlace({ game: hexapawn, state: boards.starts[0] }, 1, [], [{ folder: 'own', boards }])).toBeUndefined();
  });

  it("is a playable's property, which needs an engine", () => {
    const { figure, files } = article({ ownGames: [hexapawn] });
    figure('playable', { position: START, level: 'easy' });
    expect(textOf([...files.values()][0])).toContain('You win');
    expect(() => figure('playable', { position: START, level: 'easy', engine: 'none' })).toThrow(/No engine plays/);
  });
});
