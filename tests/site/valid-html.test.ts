import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { filesIn, isBoardFile, readBuilt, siteFolder } from '../../scripts/built-site.ts';
import { seededRandom } from '../../src/lib/core/random.ts';
import { validationFaults } from '../support/validate.ts';

const NUMBERS_AND_POSITIONS = /[\da-fxo-]+r?\.html|\d+/g;
const LABELS_AND_ADDRESSES = /(?<= (?:href|action|id|for|form|title|content|aria-label|data-[a-z-]+)=")[^"]+|\d+/g;

const pages = filesIn(siteFolder).filter((file) => file.endsWith('.html'));
const onePageGames = pages.filter((file) => !isBoardFile(file) && readBuilt(file).includes(' data-board'));

/** The files in which three tags follow each other as in no earlier one, but for what is ignored. */
function withNewMarkup(files, ignored) {
  const runs = new Set();
  return files.filter((file) => {
    const tags = readBuilt(file)
      .replace(ignored, '')
      .match(/<[^>]*>/g);
    const before = runs.size;
    for (let last = 2; last < tags.length; last++) runs.add(tags[last - 2] + tags[last - 1] + tags[last]);
    return runs.size > before;
  });
}

async function expectValid(files) {
  expect(files).not.toEqual([]);
  for (const file of new Set(files)) {
    expect.soft(validationFaults(readBuilt(file)).slice(0, 5), file).toEqual([]);
    // Lets the worker answer Vitest during a long run.
    await setImmediate();
  }
}

describe("html-validate's recommended rules pass", () => {
  const kindsOfGame = () => withNewMarkup(onePageGames, LABELS_AND_ADDRESSES);

  it('on each board with new markup, and on one in a hundred of the rest', () => {
    const random = seededRandom(6);
    const boards = pages.filter(isBoardFile);
    return expectValid([...withNewMarkup(boards, NUMBERS_AND_POSITIONS), ...boards.filter(() => random() < 0.01)]);
  });

  it('on every other page, the one-page games apart', () =>
    expectValid(pages.filter((file) => !isBoardFile(file) && !onePageGames.includes(file))));

  // One of these takes as long as a hundred boards.
  it('on each one-page game with new markup', () => expectValid(kindsOfGame()));

  it('on each that has only new labels or addresses', { tags: 'thorough' }, () => {
    const done = kindsOfGame();
    return expectValid(withNewMarkup(onePageGames, NUMBERS_AND_POSITIONS).filter((file) => !done.includes(file)));
  });

  it.runIf(process.env.STILLPLAY_VALIDATE === 'all')('on every page', { tags: 'thorough' }, () => expectValid(pages));
});

it('finds a fault that is put into a page', () => {
  const faulty = readBuilt('index.html').replace('</main>', '<span><p>Block</p></span></main>');
  expect(validationFaults(faulty).join()).toContain('element-permitted-content');
});

it('repeats no id on any page', () => {
  const repeats = pages.filter((file) => {
    const ids = readBuilt(file).match(/ id="[^"]*"/g) ?? [];
    return new Set(ids).size < ids.length;
  });
  expect(repeats.slice(0, 10)).toEqual([]);
});
