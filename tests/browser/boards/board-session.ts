import { afterAll, beforeAll } from 'vitest';
import { launch } from '../../../scripts/browsers/launch.ts';
import { serve } from '../../../scripts/browsers/server.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { siteFolder } from '../../../scripts/built-site.ts';

/** A browser and the built site, for the tests of the enclosing `describe`, with the steps that a player takes. */
export function useBoards(engine) {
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

    /** Waits out the moment after loading in which the die ignores presses. */
    async dieReady() {
      await context.session.waitFor(() =>
        [...document.querySelectorAll('[data-roll]')].some(
          (control) => control.checkVisibility() && getComputedStyle(control).pointerEvents !== 'none',
        ),
      );
      await sleep(40);
    },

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
