import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { filesIn, isBoardFile, readBuilt, siteFolder } from '../../scripts/built-site.ts';
import { createSolver } from '../../src/lib/core/solver.ts';
import { moveGroups } from '../../src/lib/core/types.ts';
import { einstein } from '../../src/lib/games/einstein/game.ts';
import { ENDGAMES } from '../../src/lib/games/einstein/puzzles/book.ts';
import { legalMoves } from '../../src/lib/games/einstein/rules.ts';
import { ticTacToe } from '../../src/lib/games/tic-tac-toe/game.ts';
import { formatPercent } from '../../src/lib/text/words.ts';
import { moveLinksIn, referencesIn, snippetIn } from '../support/pages.ts';

const boardFiles = filesIn(siteFolder).filter(isBoardFile);
const boardsIn = (folder) => boardFiles.filter((file) => file.startsWith(`${folder}/`));
const nameIn = (address) => basename(address.split('#')[0], '.html');

describe.each([
  { folder: 'tic-tac-toe/engine', game: ticTacToe, engine: 1 },
  { folder: 'tic-tac-toe/engine-first', game: ticTacToe, engine: 0 },
  { folder: 'tic-tac-toe/easy', game: ticTacToe, engine: 1, isFallible: true },
  { folder: 'tic-tac-toe/two-player', game: ticTacToe, engine: null },
  { folder: 'einstein/3x3', game: einstein, engine: 1 },
  { folder: 'einstein/4x4', game: einstein, engine: 1 },
  { folder: 'einstein/endgames', game: einstein, engine: 1 },
])('$folder', ({ folder, game, engine, isFallible }) => {
  const solver = createSolver(game);
  const enginesNext = (moves) =>
    (isFallible ? moves : solver.bestMoves(engine, moves)).map(({ next }) => game.name(next));

  /** For each link that a group should hold, the boards that it may lead to. */
  function expectedLinks(turn, moves) {
    if (turn.side === engine) return [enginesNext(moves)];
    return moves.map(({ next }) => {
      const after = game.turn(next);
      return after.kind === 'choose' && after.side === engine ? enginesNext(after.moves) : [game.name(next)];
    });
  }

  it('offers exactly the legal moves on every page, and the engine a best one', () => {
    const faulty = boardsIn(folder).filter((file) => {
      const turn = game.turn(game.parse(nameIn(file)));
      const groups = moveGroups(turn);
      const offered = moveLinksIn(readBuilt(file));
      const isRight = (moves, face) => {
        const names = offered.get(turn.kind === 'roll' ? `${face + 1}` : '').map(nameIn);
        const expected = expectedLinks(turn, moves);
        return names.length === expected.length && expected.every((any) => names.some((name) => any.includes(name)));
      };
      return offered.size !== groups.length || !groups.every(isRight);
    });
    expect(boardsIn(folder).length).toBeGreaterThan(60);
    expect(faulty.slice(0, 10)).toEqual([]);
  });
});

describe('the boards', () => {
  it('are as few as can be', () => {
    expect(boardsIn('tic-tac-toe/engine')).toHaveLength(221);
    expect(boardsIn('tic-tac-toe/engine-first')).toHaveLength(62);
    expect(boardsIn('tic-tac-toe/two-player')).toHaveLength(5478);
    expect(boardsIn('einstein/3x3').length).toBeLessThanOrEqual(7915);
    expect(boardsIn('einstein/4x4').length).toBeLessThanOrEqual(2863);
  });

  it('keep every address that has been published', () => {
    const published = gunzipSync(readFileSync(new URL('../fixtures/published-boards.txt.gz', import.meta.url)));
    const [pinned, built] = [new Set(published.toString().trim().split('\n')), new Set(boardFiles)];
    expect([...pinned].filter((file) => !built.has(file)).slice(0, 10), 'dropped').toEqual([]);
    expect([...built].filter((file) => !pinned.has(file)).slice(0, 10), 'new: run `npm run pin`').toEqual([]);
  });

  /** What the page that an address leads to says of the engine's last move. */
  function newsAt(folder, address) {
    const [file, fragment] = address.split('#');
    const all = [
      ...readBuilt(`${folder}/${file}`).matchAll(/<p class="news[^"]*"(?: data-text="(.*?)")?[^>]*>(.*?)<\/p>/g),
    ];
    const shown = all.filter(([, text, inside]) => text === undefined || inside.includes(`id="${fragment}"`));
    return shown.map(([, text, inside]) => text ?? inside.replace(/<.*?>/g, ''));
  }

  it("say the engine's very reply, whichever way the player came", () => {
    for (const file of boardsIn('tic-tac-toe/engine')) {
      const before = ticTacToe.parse(nameIn(file));
      for (const address of moveLinksIn(readBuilt(file)).get('') ?? []) {
        const cell = ticTacToe.parse(nameIn(address)).findIndex((mark, index) => mark === 1 && before[index] !== 1);
        if (cell >= 0) expect(newsAt('tic-tac-toe/engine', address)).toEqual([`O played ${ticTacToe.cellName(cell)}.`]);
      }
    }
    expect(newsAt('tic-tac-toe/engine-first', 'index.html')).toEqual(['X played top right.']);
    expect(readBuilt('tic-tac-toe/engine-first/index.html')).toContain('You are O.');
  });

  it.each(['einstein/4x4', 'einstein/endgames'])("say in %s what the engine's link has just played", (folder) => {
    const links = boardsIn(folder)
      .filter((file) => file.endsWith('-b.html'))
      .flatMap((file) => [...new Set(readBuilt(file).match(/<li class="button engines.*?<\/li>/g))]);
    const faulty = links.filter((link) => {
      const played = `Blue played ${/">([^<]+)<\/a>/.exec(link)[1]}.`;
      // A real die's fragment has no room for the move.
      return referencesIn(link).some(
        (address) => !address.includes('#die') && newsAt(folder, address).join() !== played,
      );
    });
    expect(links.length).toBeGreaterThan(500);
    expect(faulty.slice(0, 3)).toEqual([]);
  });

  it.each(['tic-tac-toe/easy', 'einstein/endgames'])('prefetch in %s exactly what can come next', (folder) => {
    for (const file of boardsIn(folder)) {
      const page = readBuilt(file);
      const next = new Set([...moveLinksIn(page).values()].flat().map(nameIn));
      expect((page.match(/<link rel="prefetch".*?>/g) ?? []).flatMap(referencesIn).map(nameIn)).toEqual([...next]);
    }
  });

  it('tease exactly the players who are certain to lose', () => {
    const solver = createSolver(ticTacToe);
    const teased = boardsIn('tic-tac-toe/engine').filter((file) => readBuilt(file).includes('“'));
    const lost = boardsIn('tic-tac-toe/engine').filter((file) => {
      const { value, plies } = solver.solve(ticTacToe.parse(nameIn(file)));
      return value.numerator === 0n && plies > 0;
    });
    expect(lost.length).toBeGreaterThan(0);
    expect(teased).toEqual(lost);
  });

  it('offer the six layouts of the small board', () => {
    const starts = referencesIn(readBuilt('einstein/3x3/index.html')).filter(isBoardFile);
    expect(new Set(starts).size).toBe(6);
    for (const start of starts) expect(start).toMatch(/^[136]{2}0-[136]0f-0ac-r\.html$/);
  });

  it('start each puzzle at its roll, and leave its answer to the book', () => {
    const index = readBuilt('einstein/endgames/index.html');
    for (const { position, roll } of ENDGAMES) expect(referencesIn(index)).toContain(`${position}.html#roll-${roll}`);
    const inBook = [...index.matchAll(/href="\.\.\/(puzzles\/[^"#]+)#(p\d+)"/g)].map(
      ([, set, id]) => new RegExp(`id="${id}"[^>]* data-puzzle="([^"]*)`).exec(readBuilt(`einstein/${set}`))[1],
    );
    expect(inBook).toEqual(ENDGAMES.map(({ position, roll }) => `${position}#roll-${roll}`));
    expect(index.replace(/<[^>]*>/g, '')).not.toMatch(/\d%/);
  });

  it.each(ENDGAMES.map((puzzle, index) => [index + 1, puzzle]))(
    'answer each first move of puzzle %i, and let it end as no other puzzle',
    (number, { position, roll }) => {
      const read = (address) => readBuilt(`einstein/endgames/${address.split('#')[0]}`);
      const solver = createSolver(einstein);
      const moves = legalMoves(einstein.parse(position), roll);
      const rated = moves.map((move) => ({
        chance: solver.solve(move.next).value,
        isBest: solver.bestMoves(0, moves).includes(move),
      }));
      const best = formatPercent(rated.find(({ isBest }) => isBest).chance);
      const answers = moveLinksIn(read(`${position}.html`)).get(`${roll}`);
      const retry = `href="${position}.html#roll-${roll}"`;
      for (const [index, { isBest, chance }] of rated.entries()) {
        const verdict = new RegExp(`id="${answers[index].split('#')[1]}".*?(data-verdict.*?)</div>`).exec(
          read(answers[index]),
        )[1];
        expect(verdict).toContain(isBest ? '"right"' : '"wrong"');
        for (const part of [formatPercent(chance), best, `${retry}>Try again`]) expect(verdict).toContain(part);
        expect(verdict).toContain(number < ENDGAMES.length ? `href="${ENDGAMES[number].position}.html` : 'All puzzles');
      }

      const reached = new Set(answers);
      for (const address of reached) {
        const page = read(address);
        const moves = [...moveLinksIn(page).values()].flat();
        for (const move of moves) reached.add(move);
        expect(/<h1>.*<\/h1>/.exec(page)[0]).toContain(`>Einstein puzzle ${number}<`);
        if (moves.length > 0) continue;
        // An ending cannot know whether the dice or a mistake led to it.
        expect(page).not.toContain('dice');
        const isShared = page.includes('data-owner');
        const ending = isShared ? page.slice(page.indexOf(`id="${address.split('#')[1]}"`)) : page;
        expect(/href="[^"]*"(?=>Try again)/.exec(ending)[0]).toBe(retry);
      }
    },
  );

  it('offer their own embed code', () => {
    expect(snippetIn(readBuilt('tic-tac-toe/engine/x23-4o6-789.html'))).toMatch(
      /^<iframe src="x23-4o6-789.html" title="Tic-tac-toe, perfect engine" height="\d+" loading="lazy"/,
    );
  });
});
