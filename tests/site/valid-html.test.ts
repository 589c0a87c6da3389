import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { filesIn, readBuilt, siteFolder } from '../../scripts/built-site.ts';
import { seededRandom } from '../../src/lib/core/random.ts';
import { validationFaults } from '../support/validate.ts';

/** Validating every page takes half an hour. */
const SHARE_OF_THE_REST = process.env.STILLPLAY_VALIDATE === 'all' ? 1 : 0.01;

const PARTICULARS = /(?<= (?:href|action|id|for|form|title|content|aria-label|data-[a-z-]+)=")[^"]+|\d+/g;

const pages = filesIn(siteFolder).filter((file) => file.endsWith('.html'));
const seenRuns = new Set();

/** Whether three tags follow each other here as on no earlier page, whatever their numbers, addresses and words. */
function hasNewMarkup(page) {
  const tags = page.replace(PARTICULARS, '').match(/<[^>]*>/g);
  const before = seenRuns.size;
  for (let last = 2; last < tags.length; last++) seenRuns.add(tags[last - 2] + tags[last - 1] + tags[last]);
  return seenRuns.size > before;
}

it("passes html-validate's recommended rules on every kind of markup", { timeout: 1_800_000 }, async () => {
  const random = seededRandom(6);
  for (const file of pages) {
    const page = readBuilt(file);
    if (!hasNewMarkup(page) && random() >= SHARE_OF_THE_REST) continue;
    expect(validationFaults(page), file).toEqual([]);
    // Lets the worker answer Vitest during a long run.
    await setImmediate();
  }
  expect(seenRuns.size).toBeGreaterThan(100);
});

it('repeats no id on any page', () => {
  const repeats = pages.filter((file) => {
    const ids = readBuilt(file).match(/ id="[^"]*"/g) ?? [];
    return new Set(ids).size < ids.length;
  });
  expect(repeats.slice(0, 10)).toEqual([]);
});
