import { afterAll, expect, it } from 'vitest';
import { commandFolder } from '../support/command.ts';

const { run, refuses } = commandFolder(afterAll);
const SITE = ['--site', 'https://example.org/games'];

it('prints an address, and reads its own back with the roll', async () => {
  const words = '?3746#at:~:text=key87&text=r4b3&text=b1d5&text=b3c2&text=b5d2&text=roll4&text=blueturn&end\n';
  const first = await run(['link', '000a0-00000-04000-00ce0-00000-b', '--roll', '4', ...SITE]);
  expect(first).toEqual({
    status: 0,
    stdout: `https://example.org/games/einstein/engine-red-link.html${words}`,
    stderr: '',
  });
  const second = await run(['link', '-', '--engine', 'none', ...SITE], first.stdout);
  expect(second.stdout).toBe(`https://example.org/games/einstein/two-player-link.html${words}`);
});

it("keeps to a site's editions and format", async () => {
  const args = ['link', '000a0-00000-04000-00ce0-00000-b', '--engine', 'none', '--format', 'directory', ...SITE];
  const { stdout } = await run([...args, '--editions', 'Einstein/two-player.html, tic-tac-toe']);
  expect(stdout).toContain('https://example.org/games/einstein/two-player-link/?');
});

it.each([
  [['link', 'x23-4o6-789', '--editions', 'einstein', ...SITE], /That needs the edition tic-tac-toe\/engine\./],
  [['link', 'xx3-oo6-789', ...SITE], /no page for xx3-oo6-789 with the engine as O\. It has one with --engine none\./],
  [['link', 'x23-4o6-789', '--roll', '3', ...SITE], /no die is rolled.*Leave the roll out/],
])('refuses %j', refuses);

it('takes the address of a puzzle in the book', async () => {
  const { stdout } = await run(['link', 'race/#p3', '--site', 'https://example.org/']);
  expect(stdout).toMatch(/^https:\/\/example.org\/einstein\//);
});
