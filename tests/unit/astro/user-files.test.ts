import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { announceFiles, watchForClashes } from '../../../src/lib/astro/clashes.ts';
import { loadColours } from '../../../src/lib/astro/colours.ts';
import { readOptions } from '../../../src/lib/astro/options.ts';
import { openProject } from '../../../src/lib/astro/project.ts';
import { scratchFolder } from '../../support/command.ts';
import { writeAll } from '../../support/host-site.ts';

const rootWith = (files) => pathToFileURL(join(writeAll(scratchFolder(onTestFinished), files), '/'));

describe("a project's files", () => {
  const words = { messages: 'words.ts' };

  it.each([
    [{ games: ['nim.ts'] }, '', /"games\[0\]": There is no file .*nim.ts/],
    [{ positions: [{ folder: 'a', start: '1', game: 'nim.ts' }] }, '', /"positions\[0\].game": There is no file/],
    [{ lang: 'tlh' }, '', /"lang": There is no language "tlh"/],
    [words, 'export const de = {};', /"messages": .*words.ts has no default export/],
    [words, '\nexport default {', /words.ts:2: Expected/],
    [words, 'throw new Error("Oh")', /words.ts failed as it was loaded: Error: Oh/],
    [words, 'export default { en: { nonsense: "" } };', /no message "nonsense"/],
    [words, 'export default { fr: { "site.rules": "Règles" } };', /"fr" lacks the message "/],
  ])('are refused at once for %j with %j', async (options, text, message) => {
    const root = rootWith({ 'words.ts': text });
    await expect(openProject(readOptions(options), { root })).rejects.toThrow(message);
  });
});

describe("a host's file", () => {
  function plan(files, pathname) {
    const root = rootWith(files);
    const routes = [{ pathname, entrypoint: 'page.astro' }];
    const finish = watchForClashes({ root, publicDir: new URL('public/', root) }, 'games', routes);
    onTestFinished(() => finish(root, new Map()));
    announceFiles(['duel/index.html', 'duel/x23-4o6-789.html', 'icon.svg']);
  }

  it.each([
    [{ 'public/games/icon.svg': '' }, '/', 'your public/games/icon.svg and'],
    [{ 'public/games/Duel/index.html': '' }, '/', 'would be at /games/duel.'],
    [{}, '/games/duel/x23-4o6-789', 'your page.astro and'],
  ])('stops the build before our pages are written: %j, or a page at %s', (files, pathname, message) =>
    expect(() => plan(files, pathname)).toThrow(message),
  );

  it('may stand beside ours', () => expect(() => plan({ 'public/games/duel/photo.jpg': '' }, '/games')).not.toThrow());
});

describe("a picture's colours", () => {
  const coloursOf = (css) => loadColours(new URL('own.css', rootWith({ 'own.css': css })));

  it('follow what a style sheet sets for the whole page, in each scheme', () => {
    const { light, dark } = coloursOf(`
      :root { --brand: hsl(0 100% 20%); --stillplay-red: var(--brand); --stillplay-blue: light-dark(#123456, rgb(1, 2, 3)) }
      .aside::after { content: "}"; --stillplay-red: lime }
      @media (prefers-color-scheme: dark) { html { --brand: oklch(0% 0 0) } }`);
    expect([light.red, light.blue, dark.red, dark.blue]).toEqual(['#600', '#123456', '#000', '#010203']);
    expect(dark.paper).not.toBe(light.paper);
  });

  it('are refused if only a browser could work them out', () =>
    expect(() => coloursOf(':root { --stillplay-red: var(--elsewhere) }')).toThrow('cannot use --stillplay-red'));
});
