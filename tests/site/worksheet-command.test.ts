import { afterAll, expect, it } from 'vitest';
import { commandFolder } from '../support/command.ts';
import { validationFaults } from '../support/validate.ts';

const { run, read } = commandFolder(afterAll);

it('writes a worksheet that needs no other file', async () => {
  await run(['worksheet', 'race.html#p3', 'xx3-oo6-789', '--lang', 'de', '--out', 'sheet.html']);
  const page = read('sheet.html');
  expect(page.match(/ data-puzzle=|class="stillplay-entry"|<title>Arbeitsblatt/g)).toHaveLength(5);
  expect(page).not.toContain('rel="stylesheet"');
  expect(validationFaults(page)).toEqual([]);
});

it("takes a puzzle's address as the position of other commands", async () => {
  const { stdout } = await run(['link', 'race/#p3', '--site', 'https://example.org/']);
  expect(stdout).toMatch(/^https:\/\/example.org\/einstein\//);
});
