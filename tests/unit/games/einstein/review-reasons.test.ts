import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { compile } from '../../../../src/lib/circuit/evaluate.ts';
import { computedWires } from '../../../../src/lib/circuit/expression.ts';
import { printDeclarations, printRegistration } from '../../../../src/lib/circuit/print.ts';
import { range } from '../../../../src/lib/core/lists.ts';
import { pick, seededRandom } from '../../../../src/lib/core/random.ts';
import { makePosition, parsePosition } from '../../../../src/lib/games/einstein/notation.ts';
import { pageOdds } from '../../../../src/lib/games/einstein/one-page/opponent/index.ts';
import {
  REASON_INPUTS,
  REASON_NUMBERS,
  REVIEW_REASONS,
  reason,
  reasonInputs,
} from '../../../../src/lib/games/einstein/puzzles/reason-kinds.ts';
import { GONE, hasArrived, legalMoves, NUMBERS, winner } from '../../../../src/lib/games/einstein/rules.ts';
import { wordsFor } from '../../../../src/lib/text/languages.ts';
import { playedTurns, scatteredTurns } from './one-page/opponent/positions.ts';

const outputs = [reason, ...REASON_NUMBERS];
const run = compile(REASON_INPUTS, outputs);

function reasonOf({ position, played, better }) {
  const values = run(reasonInputs(position, played, better));
  const kind = REVIEW_REASONS[values[0] - 1];
  const numbers = kind?.slots.map(({ slot, wire }) => [slot, values[outputs.indexOf(wire)]]);
  return kind && { kind, numbers: Object.fromEntries(numbers) };
}

// All of this counts through the rules, with none of the formulas that make the claims.
const facesWith = (position, side, test) =>
  NUMBERS.filter((roll) => legalMoves({ ...position, toMove: side }, roll).some(test)).length;
const moving = (position, side, number) => facesWith(position, side, ({ stone }) => stone === number);
const cellOf = (position, side, stone) => position.stones[side][stone - 1];
const survivors = (position, side) => NUMBERS.filter((stone) => cellOf(position, side, stone) !== GONE);
const stepsFrom = ({ size }, cell, side) =>
  Math.max(...[cell % size, Math.floor(cell / size)].map((way) => (side ? way : size - 1 - way)));
const turnsOf = (position, side, stone) =>
  (6 * stepsFrom(position, cellOf(position, side, stone), side)) / moving(position, side, stone);
const quickest = (position, side) =>
  Math.min(...survivors(position, side).map((stone) => turnsOf(position, side, stone)));
const runners = (position, side) =>
  survivors(position, side).filter((stone) => turnsOf(position, side, stone) === quickest(position, side));

/** For each sentence, the numbers that the position bears out, once all else that it says is checked. */
function truthsOf({ position, played, better }, { theme }, { stone }) {
  const [own, rival] = [position.toMove, 1 - position.toMove];
  function lesserDanger(isFatal) {
    const [faces, now] = [played, better].map(({ next }) => facesWith(next, rival, (move) => isFatal(move.next)));
    expect(now).toBeLessThan(faces);
    return { faces, now };
  }
  function inherited({ to, next }, side) {
    expect(played.to).not.toBe(better.to);
    expect(runners(next, side)).toContain(stone);
    expect(moving(next, side, stone)).toBeGreaterThan(moving(position, side, stone));
    return { victim: position.stones[side].indexOf(to) + 1, stone, faces: moving(next, side, stone) };
  }
  const danger = ({ next }, runner) => facesWith(next, rival, ({ to }) => to === cellOf(next, own, runner));
  return {
    'review.why.wins': () => {
      expect([winner(better.next), hasArrived(better.next, own)]).toEqual([own, theme === 'race']);
      return {};
    },
    'review.why.lastStone': () => lesserDanger((next) => survivors(next, own).length === 0),
    'review.why.corner': () => lesserDanger((next) => hasArrived(next, rival)),
    'review.why.takeOwn': () => inherited(better, own),
    'review.why.speedsUp': () => {
      expect(quickest(played.next, rival)).toBeLessThan(quickest(position, rival));
      return inherited(played, rival);
    },
    'review.why.takesRunner': () => {
      expect(runners(position, rival)).toContain(stone);
      expect(survivors(played.next, rival)).toContain(stone);
      expect(stepsFrom(position, better.to, rival)).toBeLessThanOrEqual(2);
      return { stone: position.stones[rival].indexOf(better.to) + 1 };
    },
    'review.why.reach': () => {
      expect(runners(played.next, own)).toContain(stone);
      const dangers = runners(better.next, own).map((runner) => danger(better, runner));
      expect(Math.min(...dangers)).toBeLessThan(danger(played, stone));
      return { stone, faces: danger(played, stone) };
    },
    'review.why.race': () => {
      const [otherwise, turns] = [played, better].map(({ next }) => Math.round(quickest(next, own)));
      expect(turns).toBeLessThan(otherwise);
      return { otherwise, turns };
    },
  };
}

function randomGame(start, random) {
  const turns = [];
  for (let position = parsePosition(start); winner(position) === null; ) {
    const roll = pick(random, NUMBERS);
    turns.push({ position, roll });
    position = pick(random, legalMoves(position, roll)).next;
  }
  return turns;
}

/** Any two moves of one roll, whichever is really the better. */
function pairsOf(turns, random) {
  return turns.flatMap(({ position, roll }) => {
    const moves = legalMoves(position, roll);
    const [played, better] = [pick(random, moves), pick(random, moves)];
    return winner(played.next) === null ? [{ position, played, better }] : [];
  });
}

/** Every move that the page's network thinks costs 10 points or more. */
function mistakesOf({ position, roll }) {
  const odds = pageOdds(position, roll);
  const moveTo = (next) => legalMoves(position, roll).find((move) => makePosition(move.next) === makePosition(next));
  return odds
    .filter(({ value }) => Math.round(100 * Math.abs(value - odds[0].value)) >= 10)
    .map((each) => ({ position, played: moveTo(each.position), better: moveTo(odds[0].position) }));
}

describe('the reason for a mistake', () => {
  const random = seededRandom(3);
  const small = range(100).flatMap(() =>
    ['130-60f-0ac-r', '1230-450a-60bc-0def-b'].flatMap((start) => randomGame(start, random)),
  );
  const pairs = pairsOf([...playedTurns(60, 1), ...scatteredTurns(3000, 2), ...small], random);
  const given = pairs.map((pair) => ({ pair, ...reasonOf(pair) })).filter(({ kind }) => kind);

  it('claims only what can be counted on the board, in every kind and on every size', () => {
    for (const { pair, kind, numbers } of given) {
      expect(numbers, `${kind.id} in ${makePosition(pair.position)}`).toEqual(truthsOf(pair, kind, numbers)[kind.id]());
      expect(kind.slots.filter(({ slot, most }) => !(numbers[slot] >= 0 && numbers[slot] <= most))).toEqual([]);
    }
    expect(new Set(given.map(({ kind }) => kind)).size).toBe(REVIEW_REASONS.length);
  });

  it('is never given for a move against itself', () => {
    expect(given.filter(({ pair }) => pair.played === pair.better)).toEqual([]);
  });

  it('is there for at least six in ten of the moves that cost 10 points', () => {
    const mistakes = playedTurns(30, 4).flatMap(mistakesOf);
    expect(mistakes.length).toBeGreaterThan(200);
    expect(mistakes.filter(reasonOf).length / mistakes.length).toBeGreaterThanOrEqual(0.6);
  });

  it.each(['en', 'de', 'zh'])('has just its slots in %s', (lang) => {
    for (const { id, slots } of REVIEW_REASONS) {
      const text = wordsFor(lang).say(id, Object.fromEntries(slots.map(({ slot }) => [slot, `<${slot}>`])));
      expect(text).not.toMatch(/undefined|[{}]/);
      for (const { slot } of slots) expect(text).toContain(`<${slot}>`);
    }
  });

  it('prints in 3,000 bytes gzipped, under names of its own', () => {
    const wires = computedWires(outputs);
    const css = wires.map((wire) => printRegistration(wire)).join('') + printDeclarations(wires);
    expect(gzipSync(css).length).toBeLessThanOrEqual(3000);
    expect(wires.filter(({ name }) => !name.startsWith('why-'))).toEqual([]);
  });
});
