import { afterAll, describe, expect, it } from 'vitest';
import { commandFolder } from '../support/command.ts';

const { run, refuses } = commandFolder(afterAll);

describe('stillplay solve', () => {
  it('prints the canonical position, its value and its boards', async () => {
    const { stdout } = await run(['solve', '-', '--json'], '. c . . .\n.....\n.3...\n...d4\n.e...\nRED\n');
    expect(JSON.parse(stdout)).toMatchObject({
      position: '0c000-00000-03000-000d4-0e000-r',
      value: 0.6875,
      boards: 1288,
    });
  });

  it('names the best moves', async () => {
    expect((await run(['solve', 'xx3-oo6-789'])).stdout).toMatch(/X wins.*top right \(Win in 1\)/s);
  });

  it('keeps to the roll of a pasted address', async () => {
    const { stdout } = await run(['solve', 'https://example.org/0c000-00000-03000-000d4-0e000-r.html#roll-4']);
    expect(new Set(stdout.match(/roll \d/g))).toEqual(new Set(['roll 4']));
  });

  it.each([
    [['solve', '110-60f-0ac-r'], /Duplicate stone/],
    [['solve', '12300-45000-6000a-000bc-00def-r'], /solver's limit.*an estimate.*stillplay analyse.*stillplay embed/s],
    [['solve', '10000-03000-005a0-000d0-0000f-r'], /the exact chance of every move: stillplay analyse 10000-03000-/],
    // Only a 5x5 position can be played on one page.
    [['solve', '1230-450a-60bc-0def-r'], /stillplay analyse 1230-450a-60bc-0def-r\n$/],
  ])('refuses %j', refuses);
});
