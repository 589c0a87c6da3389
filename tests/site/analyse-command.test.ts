import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { projectRoot } from '../../scripts/built-site.ts';
import { commandFolder } from '../support/command.ts';

const { run, refuses } = commandFolder(afterAll);

const json = async (...args) => JSON.parse((await run(['analyse', ...args, '--json'])).stdout);

describe('stillplay analyse', () => {
  it('solves twelve million positions exactly', async () => {
    const { value, isExact, moves } = await json('10000-03000-005a0-000d0-0000f-r');
    expect([value.toFixed(5), isExact]).toEqual(['0.43888', true]);
    // These figures come from a program that shares no code with this project.
    expect(Object.fromEntries(moves.map(({ move, value }) => [move, value.toFixed(5)]))).toEqual({
      '1 to b5': '0.20688',
      '1 to a4': '0.19923',
      '1 to b4, takes Red 3': '0.13917',
      '3 to c4': '0.37877',
      '3 to b3': '0.41026',
      '3 to c3, takes Red 5': '0.06806',
      '5 to d3, takes Blue 1': '0.53529',
      '5 to c2': '0.38379',
      '5 to d2, takes Blue 4': '0.24383',
    });
    expect(moves).toHaveLength(9);
    expect(moves.find(({ move }) => move === '3 to b3').rolls).toEqual([2, 3, 4]);
  });

  it('estimates one roll on request, as it did in another process', async () => {
    const args = ['0c000-00000-03000-000d4-0e000-b', '--estimate', '--roll', '4'];
    const [report, again] = await Promise.all([json(...args), json(...args)]);
    expect(report).toMatchObject({ isExact: false, roll: 4, value: report.moves[0].value });
    expect(report.moves.map(({ rolls }) => rolls)).toEqual([[4], [4], [4]]);
    expect(again).toEqual(report);
  });

  it("prints the board, and each roll's moves as the mover sees them", async () => {
    const { stdout, stderr } = await run(['analyse', '0c000-00000-03000-000d4-0e000-b']);
    expect(stdout).toContain('  2  .   .   .   B4  R4\n');
    expect(stdout).toContain("Blue's chance of winning is 65.7% (exact)");
    expect(stdout).toMatch(
      /Roll 1, 2 or 3 \(luck \+34\.3\)\n +3 to a5 +100% +best +c0000-00000-03000-000d4-0e000-r\n\n/,
    );
    expect(stdout).toMatch(/Roll 4 .*\n +4 to c3 +31\.9% +best.*\n +4 to .. +31\.3% +-0\.7/);
    expect(stderr).toBe('');
  });

  it("analyses a game of one's own, exactly even when asked for an estimate", async () => {
    const game = join(projectRoot, 'tests/support/toy-games.ts');
    const report = await json('12-0', '--game', game, '--estimate');
    expect(report).toMatchObject({ game: 'sprint', value: expect.closeTo(1 / 3, 12), isExact: true });
  });

  it.each([[['analyse', 'x23-4o6-789', '--roll', '3'], /no die is rolled/]])('refuses %j', refuses);
});
