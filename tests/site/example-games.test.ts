import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { projectRoot } from '../../scripts/built-site.ts';
import { commandFolder } from '../support/command.ts';
import { SCRIPTING } from '../support/pages.ts';
import { validationFaults } from '../support/validate.ts';

const { run, read } = commandFolder(afterAll);

async function runWith(game, args, input = '') {
  const { status, stdout, stderr } = await run(
    [...args, '--game', join(projectRoot, `examples/host-site/src/${game}.ts`)],
    input,
  );
  expect(status, stderr).toBe(0);
  return stdout;
}

describe('the example games, through the command', () => {
  it('makes Nim playable, with its rules and labels', async () => {
    await runWith('nim', ['embed', '3-4-5-r', '--out', 'nim.html']);
    const page = read('nim.html');
    for (const words of ['Take 2 from heap 1', 'Whoever takes the last counter wins.', 'Heaps: 3, 4, 5.']) {
      expect(page).toContain(words);
    }
    expect(page).not.toMatch(SCRIPTING);
    expect(validationFaults(page)).toEqual([]);
  });

  it('finds the one move that leaves a nim-sum of zero', async () => {
    const { value, best } = JSON.parse(await runWith('nim', ['solve', '3-4-5-r', '--json']));
    expect(value).toBe(1);
    expect(best).toMatchObject([{ move: 'Take 2 from heap 1', position: '1-4-5-b' }]);
  });

  it('makes Piggy bank playable, with its buttons and its score', async () => {
    await runWith('piggy-bank', ['embed', '7-7-0-r', '--out', 'bank.html']);
    const page = read('bank.html');
    for (const words of ['Roll on', 'Hold 2', 'Bust', 'Red 7, Blue 7, 2 at stake.']) expect(page).toContain(words);
    expect(validationFaults(page)).toEqual([]);
  });

  it('replays a record of its labels', async () => {
    const record = '0-0-0-r 3:roll-on 4:hold-7 {Safe.} 6:bust';
    expect(JSON.parse(await runWith('piggy-bank', ['replay', '-', '--json'], record))).toMatchObject({
      positions: ['0-0-0-r', '0-0-3-r', '7-0-0-b', '8-0-0-r'],
      rolls: [3, 4, 6],
    });
  });
});
