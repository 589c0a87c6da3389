import { afterAll, describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { einstein } from '../../../src/lib/games/einstein/game.ts';
import { ticTacToe } from '../../../src/lib/games/tic-tac-toe/game.ts';
import { promotion, takeAway } from '../../support/board-games.ts';
import { scratchFolder } from '../../support/command.ts';
import { missingFaces } from '../../support/fairness.ts';
import { fileOf, useBoards } from './board-session.ts';

const folder = scratchFolder(afterAll);
const RACE = '00000-02000-00000-000e0-00000-r';
const race = fileOf(folder, einstein, RACE, 1);

describe.each(installedEngines())('a single file in %s', (engine) => {
  const boards = useBoards(engine);
  async function open(address) {
    await boards.session.goto('about:blank');
    await boards.session.goto(address);
  }
  async function playOut() {
    while (!(await boards.isOver())) await boards.move();
  }
  const expectUnrolled = async () => expect(await boards.visible('[data-roll], [data-moves]')).toEqual(['Roll']);

  it('plays tic-tac-toe one board at a time, with hints that stay on', async () => {
    await open(fileOf(folder, ticTacToe, '123-456-789', 1));
    const opening = await boards.visible('table');
    expect(opening).toHaveLength(1);
    await boards.session.click('[data-hints]');
    await playOut();
    await boards.follow('.panel .button a');
    expect(await boards.visible('table')).toEqual(opening);
    expect(await boards.visible('[data-hint]')).toHaveLength(9);
  });

  it('rolls afresh after Start over, Back and Play again', async () => {
    await open(race);
    for (let round = 0; round < 3; round++) {
      await boards.roll();
      await boards.follow('nav a');
      await expectUnrolled();
    }
    await boards.move();
    await boards.follow('nav a');
    await expectUnrolled();
    await boards.move();
    await boards.leave(() => boards.session.back());
    await expectUnrolled();
    await playOut();
    await boards.follow('.panel .button a');
    await expectUnrolled();
    await playOut();
  });

  it("brings up every face on a board that is reached again and again, the engine's too", async () => {
    await open(race);
    const missing = await missingFaces(async (count) => {
      if (count > 0) await boards.follow('nav a');
      await boards.move();
      await boards.rollIfAsked();
      return (await boards.faces())[0];
    });
    expect(missing).toEqual([]);
  });

  it('opens at a roll of its first board, and at the addresses of other boards', async () => {
    for (const fragment of ['#roll-4', '#b0-roll-4']) {
      await open(race + fragment);
      expect([await boards.faces(), await boards.read('.face h2')]).toEqual([[4], ['You rolled 4']]);
    }
    await open(`${race}#b2`);
    expect(await boards.visible('[data-roll], [data-moves]')).toEqual(['Roll for Blue']);
  });

  it('keeps a fixed first roll through Start over', async () => {
    await open(fileOf(folder, einstein, RACE, 1, 5));
    expect(await boards.faces()).toEqual([5]);
    expect(await boards.move()).toBe(1);
    await boards.follow('nav a');
    expect([await boards.faces(), await boards.visible('[data-roll], .die > p')]).toEqual([[5], []]);
  });

  it('plays by buttons, and has the rules at hand in a frame', async () => {
    await boards.session.setViewport(500, 440);
    await open(fileOf(folder, takeAway, '6-0', 1));
    expect(await boards.visible('.rules p')).toEqual([]);
    await boards.session.click('.explain');
    expect(await boards.visible('.rules p')).toEqual(takeAway.rules);
    await boards.move('[data-moves] li:nth-child(2) a');
    expect(await boards.read('.score, .news')).toEqual([
      expect.stringMatching(/^Bob: Take \d\.$/),
      expect.stringMatching(/^\d left$/),
    ]);
    await boards.move('[data-moves] li:last-child a');
    expect(await boards.visible('.status h2')).toEqual(['You win']);
    await boards.session.setViewport(1000, 900);
  });

  it('looks the same whatever the id of its game', async () => {
    const looks = [];
    for (const id of ['plain', 'die', 'red']) {
      await open(fileOf(folder, { ...promotion, id }, 'pawn', null));
      const boxesUnder = (name) =>
        [...document.querySelectorAll(`[data-game=${name}], [data-game=${name}] *`)].map((element) => {
          const { color, backgroundColor } = getComputedStyle(element);
          return `${JSON.stringify(element.getBoundingClientRect())} ${color} ${backgroundColor}`;
        });
      looks.push(await boards.session.evaluate(boxesUnder, id));
    }
    expect(looks[0].length).toBeGreaterThan(10);
    expect(looks).toEqual(Array(3).fill(looks[0]));
  });
});
