import { describe, expect, it } from 'vitest';
import { gridMarkup } from '../../../src/lib/boards/drawing/board.ts';
import { hintsIn } from '../../../src/lib/boards/solved-boards.ts';
import { createSolver } from '../../../src/lib/core/solver.ts';
import { moveGroups } from '../../../src/lib/core/types.ts';
import { einstein } from '../../../src/lib/games/einstein/game.ts';
import { ticTacToe } from '../../../src/lib/games/tic-tac-toe/game.ts';
import { speechOf } from '../../../src/lib/text/speech.ts';
import { ENGLISH, percentIn } from '../../../src/lib/text/words.ts';
import { pagesOf, promotion, relay, takeAway } from '../../support/board-games.ts';
import { moveLinksIn } from '../../support/pages.ts';
import { validationFaults } from '../../support/validate.ts';

describe('hints', () => {
  function hints(game, name, group = 0) {
    const turn = game.turn(game.parse(name));
    const all = hintsIn(ENGLISH, createSolver(game), turn.side, moveGroups(turn)[group], turn.kind === 'roll');
    return all.map(({ text, kind, isStarred }) => `${text}${isStarred ? '★' : ''} ${kind}`);
  }

  it('star only the move that wins at once, where others are as certain', () => {
    expect(hints(einstein, '00000-0000f-00000-00010-00000-r').join()).toMatch(/^[^★]*★[^★]*$/);
  });

  it('count the moves to a win or a loss', () => {
    expect(hints(ticTacToe, 'xx3-oo6-789').slice(0, 3)).toEqual(['Win in 1 good', 'Draw even', 'Loss in 1 bad']);
    expect(hints(ticTacToe, 'x2o-4o6-78x')[3]).toBe('Win in 2 good');
  });

  it.each([
    ['aaaa-b', 'Win in 4 good'],
    ['abbbba-b', 'Win in 2 good'],
    ['abbb-b', 'Loss in 3 bad'],
    ['aaab-b', 'Loss in 1 bad'],
  ])("count only the winner's moves where turns go %s", (order, hint) => {
    expect(hints(relay, order)).toEqual([hint]);
  });

  it("give the mover's chance where there is a die", () => {
    expect(hints(einstein, '0200-5000-000e-00b0-r', 1)).toEqual(['38.9% even', '46.6% even', '47.2%★ good']);
  });

  it('never praise a certain loss', () => {
    expect(hints(einstein, '0a100-00000-00000-00000-00000-r')).toEqual(['0% bad', '0% bad', '0% bad']);
  });

  it('never round to a certainty', () => {
    expect([0, 1e-5, 1 - 1e-5, 1].map((chance) => percentIn(ENGLISH, chance))).toEqual(['0%', '0.1%', '99.9%', '100%']);
  });
});

describe('a drawn board', () => {
  it('needs no solver, and so can show the 5x5 opening', () => {
    const board = einstein.board(einstein.parse('12300-45000-6000a-000bc-00def-r'));
    const rows = gridMarkup(speechOf(einstein, ENGLISH), board).source.split('</tr>');
    expect(rows.slice(1, 6).map((row) => row.replace(/<.*?>/g, ''))).toEqual([
      '5Red 1Red 2Red 3..',
      '4Red 4Red 5...',
      '3Red 6...Blue 1',
      '2...Blue 2Blue 3',
      '1..Blue 4Blue 5Blue 6',
    ]);
  });
});

describe("the pages of a game of one's own", () => {
  it('tease a lost player without walking the whole tree', () => {
    let turns = 0;
    function turn(state) {
      turns++;
      return takeAway.turn(state);
    }
    expect(pagesOf({ ...takeAway, turn }, '57-0', 1).get('52-0')).toContain('“');
    expect(turns).toBeLessThan(1000);
  });

  it('can do without teasing', () => {
    expect(pagesOf({ ...takeAway, teasing: false }, '8-0', 1).get('8-0')).not.toContain('“');
  });

  it('carry the score and the rules, as text', () => {
    const page = pagesOf(takeAway, '8-0', 1).get('4-0');
    expect(page).toContain('>4 left<');
    expect(page).toContain('<p>Take &lt;one&gt; to three.</p><p>The last one wins.</p>');
  });

  it("tell apart the engine's replies that belong to no cell", () => {
    const pages = pagesOf(takeAway, '8-0', 1);
    const replies = moveLinksIn(pages.get('8-0'))
      .get('')
      .map((address) => new RegExp(`data-text="([^"]*)"><i id="${address.split('#')[1]}"`).exec(pages.get('4-0'))[1]);
    expect(replies).toEqual(['Bob: Take 3.', 'Bob: Take 2.', 'Bob: Take 1.']);
  });

  it("show each of the engine's moves in a row", () => {
    const pages = pagesOf(relay, 'abbba-b', 1);
    const said = [...pages].slice(1).map(([, page]) => page.match(/Bob: Step \d/g));
    expect(said).toEqual([null, ['Bob: Step 4', 'Bob: Step 3'], ['Bob: Step 2'], null]);
  });

  it('offer as buttons the moves that their cell cannot tell apart', () => {
    expect(
      pagesOf(promotion, 'pawn', null)
        .get('pawn')
        .match(/<li class="button">/g),
    ).toHaveLength(3);
  });

  it('are valid', () => {
    const pages = [pagesOf(takeAway, '5-0', 1), pagesOf(relay, 'abbba-b', 1), pagesOf(promotion, 'pawn', null)];
    expect(pages.flatMap((folder) => [...folder.values()].flatMap(validationFaults))).toEqual([]);
  });
});
