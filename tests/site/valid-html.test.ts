import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { filesIn, isBoardFile, readBuilt, siteFolder } from '../../scripts/built-site.ts';
import { seededRandom } from '../../src/lib/core/random.ts';
import { validationFaults } from '../support/validate.ts';

const SHARE_OF_BOARDS = process.env.CI ? 1 : 0.02;
const random = seededRandom(6);
const pages = filesIn(siteFolder).filter(
  (file) => file.endsWith('.html') && (!isBoardFile(file) || random() < SHARE_OF_BOARDS),
);

it(`passes html-validate's recommended rules on ${pages.length} pages`, { timeout: 900_000 }, async () => {
  for (const file of pages) {
    expect(validationFaults(readBuilt(file)), file).toEqual([]);
    // Lets the worker answer Vitest during a long run.
    await setImmediate();
  }
});
