import { describe, expect, it } from 'vitest';
import { analysedPuzzle, findBookPuzzles, findEndgames, twinKey } from '../../../../scripts/puzzle-search.ts';
import { chanceOf } from '../../../../src/lib/analysis/odds.ts';
import { analyse, einstein, GONE, makePosition, parsePosition } from '../../../../src/lib/einstein.ts';
import { BOOK_ENTRIES, ENDGAMES, puzzleOfEntry } from '../../../../src/lib/games/einstein/puzzles/book.ts';
import {
  difficultyOf,
  dilemmasOf,
  leastLossOf,
  PUZZLE_THEMES,
} from '../../../../src/lib/games/einstein/puzzles/dilemma.ts';
import { hintFor, reasonsFor, reasonText } from '../../../../src/lib/games/einstein/puzzles/reasons.ts';
import { wordsFor } from '../../../../src/lib/text/languages.ts';

const book = BOOK_ENTRIES.map((entry) => ({ ...entry, turns: dilemmasOf(puzzleOfEntry(entry)) }));
const turns = book.flatMap((entry) => entry.turns);
const endgameOf = ({ position }) => ENDGAMES.find((endgame) => endgame.position === position);
const count = (isCounted) => book.filter(isCounted).length;

describe('the twelve endgames', () => {
  const turnsOf = (endgame) => dilemmasOf(puzzleOfEntry(endgame));

  it('are what the seeded search finds', { tags: 'thorough' }, () => {
    const graded = ENDGAMES.map((each) => [each.position, each.roll, difficultyOf(leastLossOf(turnsOf(each)))]);
    expect(findEndgames().map(Object.values)).toEqual(graded);
  });

  it('are puzzles of the book, whose one answer is not the obvious move', () => {
    expect(ENDGAMES.flatMap(turnsOf).map(({ isObvious }) => isObvious)).toEqual(Array(12).fill(false));
  });
});

describe('the book', () => {
  it('begins as the seeded search does', { tags: 'thorough' }, () => {
    const [first, second] = findBookPuzzles(ENDGAMES.map(({ position }) => parsePosition(position)));
    for (const found of [first, second]) expect(BOOK_ENTRIES).toContainEqual(expect.objectContaining(found));
  });

  it('has enough puzzles for Blue, middle games and lines', () => {
    expect(book.length).toBeGreaterThanOrEqual(120);
    expect(count(({ position }) => position.endsWith('-b'))).toBeGreaterThanOrEqual(40);
    expect(count(({ position }) => position.slice(0, -2).replace(/[-0]/g, '').length >= 8)).toBeGreaterThanOrEqual(30);
    expect(count((entry) => entry.turns.length > 1)).toBeGreaterThanOrEqual(20);
  });

  it.each(PUZZLE_THEMES)('sets %s from easy to hard, each puzzle with a reason of that theme', (theme) => {
    const set = book.filter((entry) => entry.theme === theme);
    const losses = set.map((entry) => leastLossOf(entry.turns));
    for (const [index, loss] of losses.slice(1).entries()) expect(loss).toBeLessThan(losses[index] + 1e-5);
    expect([...new Set(losses.map(difficultyOf))]).toEqual(['easy', 'medium', 'hard']);
    for (const entry of set) expect(reasonsFor(entry.turns[0]).map((reason) => reason.theme)).toContain(theme);
  });

  it('has no two turns alike by mirror, colour or numbering', () => {
    const twins = [
      '01200-00000-000a0-00000-00000-r',
      '00000-10000-20000-00a00-00000-r',
      '00000-00000-01000-00000-00ba0-b',
      '06500-00000-000f0-00000-00000-r',
    ];
    expect(new Set(twins.map((name) => twinKey(parsePosition(name)))).size).toBe(1);
    expect(new Set(turns.map(({ position }) => twinKey(position))).size).toBe(turns.length);
  });

  it('has one clearly best move in every turn', () => {
    for (const entry of book) {
      const least = endgameOf(entry) ? 0.025 : entry.findings[0].isExact ? 0.04 : 0.07;
      for (const { lead } of entry.turns) expect(lead, entry.position).toBeGreaterThan(least - 1e-5);
    }
  });

  const nearly = (_, value) => (typeof value === 'number' ? expect.closeTo(value, 5) : value);

  it('holds what the exact solver finds, wherever that reaches', { tags: 'thorough', timeout: 240_000 }, () => {
    for (const { findings, ...source } of BOOK_ENTRIES.filter((entry) => entry.findings[0].isExact)) {
      expect(analysedPuzzle(source).findings, source.position).toEqual(JSON.parse(JSON.stringify(findings), nearly));
    }
  });

  // Each wrong answer's threat would take an estimate of its own, so only the chances are checked.
  it('holds the chances that `analyse` estimates, elsewhere', { tags: 'thorough', timeout: 240_000 }, () => {
    for (const entry of BOOK_ENTRIES.filter(({ findings }) => !findings[0].isExact)) {
      const { side, steps } = puzzleOfEntry(entry);
      const { isExact, moves } = analyse(entry.position, { roll: entry.roll });
      expect(isExact, entry.position).toBe(false);
      expect(moves.map(({ position, value }) => [position, chanceOf(side, value)])).toEqual(
        steps[0].ranking.map(({ move, chance }) => [makePosition(move.next), expect.closeTo(chance, 5)]),
      );
    }
  });
});

describe('a reason', () => {
  // All of this counts through `einstein.turn`, with none of the helpers that made the claims.
  const facesOf = (position, side) => einstein.turn({ ...position, toMove: side }).faces;
  const facesWith = (position, side, test) => facesOf(position, side).filter((moves) => moves.some(test)).length;
  const moving = (position, side, number) => facesWith(position, side, ({ stone }) => stone === number);
  const cellOf = (position, side, stone) => position.stones[side][stone - 1];
  const survivors = (position, side) => [1, 2, 3, 4, 5, 6].filter((stone) => cellOf(position, side, stone) !== GONE);
  const stepsFrom = (cell, side) => Math.max(...[cell % 5, Math.floor(cell / 5)].map((way) => (side ? way : 4 - way)));
  const stepsOf = (position, side, stone) => stepsFrom(cellOf(position, side, stone), side);
  const turnsOf = (position, side, stone) => (6 * stepsOf(position, side, stone)) / moving(position, side, stone);
  const quickest = (position, side) =>
    Math.min(...survivors(position, side).map((stone) => turnsOf(position, side, stone)));
  const arrives = (side) => (move) => stepsFrom(move.to, side) === 0;

  /** For each kind of claim, the numbers that the position bears out. `before` is the claim that it follows. */
  function truthsOf({ position, roll, best, tempting }, { stone, victim }, before) {
    const [own, rival] = [position.toMove, 1 - position.toMove];
    const dangers = {
      'book.why.lastStone': (next) => facesWith(next, rival, (move) => survivors(move.next, own).length === 0),
      'book.why.corner': (next) => facesWith(next, rival, arrives(rival)),
      'book.why.reach': (next, runner) => facesWith(next, rival, (move) => cellOf(move.next, own, runner) === GONE),
    };
    const safety = (runner) => {
      if (runner) expect(turnsOf(best.next, own, runner)).toBe(quickest(best.next, own));
      const faces = dangers[before.id](best.next, runner);
      expect(faces).toBeLessThan(before.numbers.faces);
      return faces;
    };
    const now = () => ({ faces: safety(before.numbers.stone) });
    const guard = (next, runner) => {
      const approaches = facesOf(next, rival)
        .flat()
        .filter((move) => move.stone === runner && stepsFrom(move.to, rival) === 1);
      return Math.min(...approaches.map((move) => facesWith(move.next, own, ({ to }) => to === move.to)));
    };
    const otherGuard = () => ({ faces: guard(tempting.next, before.numbers.stone) });
    const inherited = (from, move, side) => ({
      victim: from.stones[side].indexOf(move.to) + 1,
      stone,
      faces: moving(move.next, side, stone),
      before: moving(from, side, stone),
    });
    // The other side's stones stand aside, with one left in a corner from which it cannot be taken or win.
    const twoRolls = (next) => {
      const stones = own
        ? [[0, GONE, GONE, GONE, GONE, GONE], next.stones[1]]
        : [next.stones[0], [24, GONE, GONE, GONE, GONE, GONE]];
      const ways = (move) => (arrives(own)(move) ? 6 : facesWith(move.next, own, arrives(own)));
      return facesOf({ ...next, stones }, own).reduce((sum, moves) => sum + Math.max(...moves.map(ways)), 0);
    };
    return {
      'book.why.choice': () => {
        expect(cellOf(position, own, roll)).toBe(GONE);
        return {
          roll,
          stone: best.stone,
          spared: facesOf(position, own)[roll - 1].find((move) => move.stone !== best.stone).stone,
        };
      },
      'book.why.lastStone': () => ({ faces: dangers['book.why.lastStone'](tempting.next) }),
      'book.why.corner': () => ({ faces: dangers['book.why.corner'](tempting.next) }),
      'book.why.reach': () => {
        expect(turnsOf(tempting.next, own, stone)).toBe(quickest(tempting.next, own));
        return { stone, faces: dangers['book.why.reach'](tempting.next, stone) };
      },
      'book.why.nowNone': now,
      'book.why.nowFewer': now,
      'book.why.newRunner': () => ({ stone, faces: safety(stone) }),
      'book.why.guard': () => ({ stone, faces: guard(best.next, stone) }),
      'book.why.unguarded': otherGuard,
      'book.why.lessGuarded': otherGuard,
      'book.why.takeOwn': () => inherited(position, best, own),
      'book.why.speedsUp': () => {
        expect(quickest(tempting.next, rival)).toBeLessThan(quickest(position, rival));
        return inherited(position, tempting, rival);
      },
      'book.why.offer': () => {
        const capture = facesOf(best.next, rival)
          .flat()
          .find((move) => cellOf(move.next, own, victim) === GONE);
        return inherited(best.next, capture, own);
      },
      'book.why.takesRunner': () => ({
        stone: position.stones[rival].indexOf(best.to) + 1,
        steps: stepsFrom(best.to, rival),
        faces: moving(position, rival, stone),
      }),
      'book.why.twoRolls': () => ({ ways: twoRolls(best.next), otherwise: twoRolls(tempting.next) }),
      'book.why.race': () => ({
        stone,
        steps: stepsOf(best.next, own, stone),
        faces: moving(best.next, own, stone),
        turns: Math.round(turnsOf(best.next, own, stone)),
        otherwise: Math.round(quickest(tempting.next, own)),
      }),
    };
  }

  it('is there for every turn, and claims only what can be counted on the board', () => {
    for (const turn of turns) {
      const claims = reasonsFor(turn).flatMap((reason) => reason.claims);
      const name = makePosition(turn.position);
      expect(claims, name).not.toEqual([]);
      for (const [index, { id, numbers }] of claims.entries()) {
        expect(numbers, `${id} in ${name}`).toEqual(truthsOf(turn, numbers, claims[index - 1])[id]());
        const saysNone = ['book.why.nowNone', 'book.why.unguarded'].includes(id);
        if (id !== 'book.why.newRunner') expect(numbers.faces === 0).toBe(saysNone);
      }
    }
  });

  it('says whose each stone is', () => {
    for (const turn of turns) {
      const text = reasonText(wordsFor('en'), turn).replace(/your runner, the|of the 36/g, '');
      expect(text).not.toMatch(/\bthe \d/i);
    }
  });

  it('follows a hint that the position bears out', () => {
    const stones = (position, side) => survivors(position, side).length;
    const bearsOut = ({ position, roll, best, tempting }) => {
      const [own, rival] = [position.toMove, 1 - position.toMove];
      const moves = facesOf(position, own)[roll - 1];
      const takes = (from, side) => (move) => stones(move.next, side) < stones(from, side);
      return {
        'book.which-stone.idea': new Set(moves.map(({ stone }) => stone)).size === 2,
        'book.counting-faces.idea': facesWith(tempting.next, rival, takes(tempting.next, own)) > 0,
        'book.losing-makes-faster.idea': moves.some(takes(position, rival)),
        'book.hint.offer': facesWith(best.next, rival, takes(best.next, own)) > 0,
        'book.take-your-own.idea': takes(position, own)(best),
        'book.race.idea': !arrives(own)(best),
        'book.guard-corner.idea': survivors(position, rival).some((stone) => stepsOf(position, rival, stone) <= 2),
        'book.last-stone.idea': stones(tempting.next, own) === 1,
      };
    };
    for (const { theme, position, turns } of book) {
      expect(bearsOut(turns[0])[hintFor(theme, turns[0])], position).toBe(true);
    }
  });

  it.each(['en', 'de', 'zh'])('fills every slot in %s', (lang) => {
    for (const turn of turns) expect(reasonText(wordsFor(lang), turn)).not.toMatch(/undefined|NaN|[{}]| {2}| [,.]/);
  });

  it('names the tempting move and the other side', () => {
    const {
      turns: [turn],
    } = book.find(({ position }) => position === ENDGAMES[0].position);
    expect(reasonText(wordsFor('en'), turn)).toMatch(/^After 3 to d2, Blue could step into your corner on/);
  });
});
