import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { launch } from '../../../scripts/browsers/launch.ts';
import { serve } from '../../../scripts/browsers/server.ts';
import { scratchFolder } from '../../support/command.ts';
import { STYLES } from '../../support/figures.ts';

/** A browser, and a server for `files` and the figures' sheet, for the tests of the enclosing `describe`. */
export function useArticles(engine, files: () => Iterable<[string, string]>) {
  const folder = scratchFolder(afterAll);
  const context = {
    session: undefined,
    server: undefined,

    async open(file, width = 800, height = 700) {
      await context.session.setViewport(width, height);
      await context.session.goto('about:blank');
      await context.session.goto(context.server.address(file));
    },

    /** The text of each visible match, with single spaces. */
    visible: (selector) =>
      context.session.evaluate(
        (query) =>
          [...document.querySelectorAll(query)]
            .filter((element) => element.checkVisibility({ visibilityProperty: true }))
            .map((element) => element.textContent.replace(/\s+/g, ' ').trim()),
        selector,
      ),

    /** The box of the first visible match, in the viewport. */
    boxOf: (selector) =>
      context.session.evaluate(
        (query) =>
          [...document.querySelectorAll(query)]
            .find((element) => element.checkVisibility())
            .getBoundingClientRect()
            .toJSON(),
        selector,
      ),
  };
  beforeAll(async () => {
    for (const [file, contents] of [...files(), ['figures.css', STYLES.figures]]) {
      writeFileSync(join(folder, file), contents);
    }
    context.server = await serve(folder);
    context.session = await launch(engine);
  });
  afterAll(async () => {
    await context.session?.close();
    await context.server?.close();
  });
  return context;
}
