import { describe, expect, it } from 'vitest';
import { readOptions } from '../../../src/lib/astro/options.ts';
import { EDITION_IDS } from '../../../src/lib/games/index.ts';

const puzzle = { folder: 'puzzle', start: 'x23-4o6-789' };

describe("the integration's options", () => {
  it('have defaults', () => {
    expect(readOptions()).toEqual({
      prefix: 'games',
      articles: {},
      editions: ['tic-tac-toe/engine', 'einstein/engine'],
      positions: [],
      maxPages: 20000,
      theme: 'auto',
      host: {},
      games: [],
    });
  });

  it('forgive slashes around a folder, and take "all"', () => {
    const { prefix, editions } = readOptions({ prefix: '/play/here/', editions: 'all' });
    expect(prefix).toBe('play/here');
    expect(editions).toEqual(EDITION_IDS);
  });

  it.each([
    [{ edition: [] }, /no option "edition". It takes prefix, editions/],
    [{ editions: ['chess'] }, /"editions\[0\]". .*tic-tac-toe\/engine/],
    [{ prefix: '../up' }, /"prefix". Give letters/],
    [{ theme: 'sepia' }, /"theme". .*dark/],
    [{ host: { title: 'Club' } }, /no option "host.title". It takes name, home, links/],
    [{ host: { links: [{ label: 'a', href: '/', to: '/' }] } }, /"host.links\[0\].to". It takes label, href/],
    [{ host: { home: ' Java\tScript:alert(1)' } }, /"host.home": Cannot link to/],
    [{ host: { links: [{ label: 'a', href: 'data:text/html,a' }] } }, /"host.links\[0\].href": Cannot link to/],
    [{ host: { home: 'example.org' } }, /"host.home": .*Write https:\/\/example.org/],
    [{ maxPages: 0 }, /"maxPages"/],
    [{ positions: [{ folder: 'a' }] }, /"positions\[0\].start"/],
    [{ positions: [{ ...puzzle, side: 'x' }] }, /"positions\[0\].side". It takes folder, start/],
    [{ positions: [{ ...puzzle, start: 'xx3-456-789' }] }, /"positions\[0\].start": Impossible counts/],
    [{ positions: [{ ...puzzle, engine: 'red' }] }, /"positions\[0\].engine": .*Choose x, o or none/],
    [{ positions: [puzzle, puzzle] }, /"positions\[1\].folder": "puzzle" is already in use/],
    [{ positions: [{ ...puzzle, folder: 'tic-tac-toe/engine' }] }, /already in use/],
  ])('name the field that is wrong in %j', (options, message) => expect(() => readOptions(options)).toThrow(message));
});
