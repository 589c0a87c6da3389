import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { projectRoot } from '../../scripts/built-site.ts';
import { commandFolder } from '../support/command.ts';
import { SCRIPTING } from '../support/pages.ts';
import { validationFaults } from '../support/validate.ts';

const { run, read } = commandFolder(afterAll);

async function embed(game, start) {
  const file = join(projectRoot, `examples/host-site/src/${game}.ts`);
  const { status, stderr } = await run(['embed', start, '--game', file, '--out', `${game}.html`]);
  expect(status, stderr).toBe(0);
  return read(`${game}.html`);
}

describe('the example games, through the command', () => {
  it('makes Nim playable, with its rules and labels', async () => {
    const page = await embed('nim', '3-4-5-r');
    for (const words of ['Take 2 from heap 1', 'Whoever takes the last counter wins.', 'Heaps: 3, 4, 5.']) {
      expect(page).toContain(words);
    }
    expect(page).not.toMatch(SCRIPTING);
    expect(validationFaults(page)).toEqual([]);
  });

  it('makes Piggy bank playable, with its buttons and its score', async () => {
    const page = await embed('piggy-bank', '7-7-0-r');
    for (const words of ['Roll on', 'Hold 2', 'Bust', 'Red 7, Blue 7.', '2 and 1 make 3 at stake.'])
      expect(page).toContain(words);
    expect(page).not.toMatch(/class="score">[^<]*stake/);
    expect(validationFaults(page)).toEqual([]);
  });
});
