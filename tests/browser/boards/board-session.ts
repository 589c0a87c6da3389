import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect } from 'vitest';
import { launch } from '../../../scripts/browsers/launch.ts';
import { serve } from '../../../scripts/browsers/server.ts';
import { siteFolder } from '../../../scripts/built-site.ts';
import { singleFile } from '../../../src/lib/boards/single-file.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { loadStyles } from '../../../src/lib/files/user-modules.ts';
import { ENGLISH } from '../../../src/lib/text/words.ts';
import { solved } from '../../support/board-games.ts';

/** Writes the single file of a position, and gives its address. */
export function fileOf(folder, game, start, engine, roll?) {
  const path = join(folder, `${game.id}-${start}-${roll}.html`);
  const options = { title: game.title, styles: loadStyles(), words: ENGLISH, roll };
  writeFileSync(path, singleFile(solved(game, start, engine), options));
  return pathToFileURL(path).href;
}

/** A browser and the built site, for the tests of the enclosing `describe`, with the steps that a player takes. */
export function useBoards(engine) {
  const random = seededRandom(7);
  const context = {
    session: undefined,
    server: undefined,

    open: (file) => context.session.goto(context.server.address(file)),
    address: () => context.session.evaluate(() => location.href),

    /** Does something that leaves the board, and waits for the next one. */
    async leave(action) {
      const before = await context.address();
      await action();
      await context.session.waitFor((old) => location.href !== old && document.readyState === 'complete', before);
    },
    follow: (selector) => context.leave(() => context.session.click(selector)),

    /** The text of each visible match. */
    visible: (selector) =>
      context.session.evaluate(
        (query) =>
          [...document.querySelectorAll(query)]
            .filter((element) => element.checkVisibility({ visibilityProperty: true }))
            .map((element) => element.textContent),
        selector,
      ),

    /** What a sighted player reads in each visible match: its own text, or else what CSS writes from `data-text`. */
    read: (selector) =>
      context.session.evaluate(
        (query) =>
          [...document.querySelectorAll(query)]
            .filter((element) => element.checkVisibility({ visibilityProperty: true }))
            // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
            .map((element) => (element.dataset.text ?? '') + element.innerText),
        selector,
      ),

    /** Whether this browser has `random()`, and so rolls on arrival. */
    rollsOnArrival: () => context.session.evaluate(() => CSS.supports('animation-delay', 'random(0ms, 1ms)')),

    /**
     * Skips the moment after a board appears in which its clock picks no face, and as long again as a hand might take.
     * A test that only waited would be so punctual that it could miss a face for ever. A stopped clock stays as it is.
     */
    dieReady: () =>
      context.session.waitFor(
        (ms) => {
          const clocks = [...document.querySelectorAll('.game, main')]
            .filter((element) => element.checkVisibility())
            .flatMap((element) => element.getAnimations())
            .filter(({ playState, pending }) => playState === 'running' && !pending);
          for (const clock of clocks) clock.currentTime += ms;
          return clocks.length > 0;
        },
        200 + 1000 * random(),
      ),

    /** The faces on show, once there is one. */
    faces: () =>
      context.session.waitFor(() => {
        const groups = [...document.querySelectorAll('[data-moves]')];
        const shown = groups.filter((group) => group.checkVisibility({ visibilityProperty: true }));
        return shown.length > 0 && shown.map((group) => Number(group.dataset.moves));
      }),

    async roll() {
      await context.dieReady();
      await context.session.click('[data-roll]');
      return context.faces();
    },

    isOver: async () => /win|lose|draw/.test((await context.visible('.status h2')).join()),

    /** Rolls if the board waits for that. Gives the number of presses that it took. */
    async rollIfAsked() {
      if ((await context.visible('[data-roll]')).length === 0) return 0;
      expect(await context.roll()).toHaveLength(1);
      return 1;
    },

    /** Makes the first move on offer, after a roll if need be. Gives the number of presses that it took. */
    async move(selector = '[data-moves] a') {
      const rolls = await context.rollIfAsked();
      await context.follow(selector);
      return rolls + 1;
    },
  };
  beforeAll(async () => {
    context.server = await serve(siteFolder);
    context.session = await launch(engine);
  });
  afterAll(async () => {
    await context.session?.close();
    await context.server?.close();
  });
  return context;
}
