import { CAPTURED, HOME_CORNER } from '../one-page/encoding.ts';
import { CORNER, codeAt, distanceOf, type FastBoard, MOVER, stepsFrom, WAITER } from './fast-board.ts';
import { movesNeeded, raceJudge } from './race.ts';
import type { Judge } from './search.ts';

const CODES = HOME_CORNER + 1;
const DISTANCES = 5;
/** From none to all six of the die's faces. */
const FACES = 7;
const GRADES = 40;

// Each kind of fact has its own run of numbers, and each side its own set of runs.
const PLACE = 0;
const NUMBER = PLACE + CODES * FACES;
const THREAT = NUMBER + 6 * DISTANCES;
const SACRIFICE = THREAT + DISTANCES * FACES * FACES;
const PACE = SACRIFICE + DISTANCES * FACES * FACES;
const PER_SIDE = PACE + GRADES;
const RACE = 2 * PER_SIDE;

export const FACT_COUNT = RACE + GRADES;
const MOST_FACTS = 12 * 4 + 3;

/** By slot, a bit for each face of the die that lets the stone move. */
const faces = new Uint8Array(12);
/** By side and cell, a bit for each face that lets the side move there. */
const reach = new Uint8Array(2 * CODES);
const BIT_COUNTS = Uint8Array.from({ length: 64 }, (_, bits) => bits.toString(2).replaceAll('0', '').length);

const countOf = (bits: number | undefined): number => BIT_COUNTS[bits ?? 0] ?? 0;

function survey(board: FastBoard, side: number, cells: number): void {
  for (let stone = 0; stone < 6; stone++) {
    const code = codeAt(board, side + stone);
    if (code === CAPTURED) continue;
    let bits = 1 << stone;
    for (let face = stone - 1; face >= 0 && board[side + face] === CAPTURED; face--) bits |= 1 << face;
    for (let face = stone + 1; face < 6 && board[side + face] === CAPTURED; face++) bits |= 1 << face;
    faces[side + stone] = bits;
    for (const step of stepsFrom(code)) reach[cells + code - step] = (reach[cells + code - step] ?? 0) | bits;
  }
}

/** Writes the facts that hold into `facts`, and returns how many there are. `race` is the mover's chance in the race. */
function listFacts(board: FastBoard, race: number, facts: Int32Array): number {
  reach.fill(0);
  survey(board, MOVER, 0);
  survey(board, WAITER, CODES);

  let count = 0;
  facts[count++] = RACE + Math.floor(race * GRADES);
  for (let half = 0; half < 2; half++) {
    const side = half === 0 ? MOVER : WAITER;
    const first = half * PER_SIDE;
    facts[count++] = first + PACE + Math.min(GRADES - 1, Math.floor(4 * movesNeeded(board, side)));
    for (let stone = 0; stone < 6; stone++) {
      const code = codeAt(board, side + stone);
      if (code === CAPTURED) continue;
      const distance = distanceOf(code);
      const mobility = countOf(faces[side + stone]);
      const threats = countOf(reach[(1 - half) * CODES + codeAt(board, CORNER) - code]);
      const sacrifices = countOf(reach[half * CODES + code]);
      const kind = (distance * FACES + mobility) * FACES;
      facts[count++] = first + PLACE + code * FACES + mobility;
      facts[count++] = first + NUMBER + stone * DISTANCES + distance;
      if (threats > 0) facts[count++] = first + THREAT + kind + threats;
      if (sacrifices > 0) facts[count++] = first + SACRIFICE + kind + sacrifices;
    }
  }
  return count;
}

// Arithmetic on runs of numbers inside flat arrays, where the networks spend their time.

export function dot(a: Float64Array, aStart: number, b: Float64Array, bStart: number, length: number): number {
  let sum = 0;
  for (let index = 0; index < length; index++) sum += (a[aStart + index] as number) * (b[bStart + index] as number);
  return sum;
}

export function addScaled(
  target: Float64Array,
  targetStart: number,
  source: Float64Array,
  sourceStart: number,
  length: number,
  scale: number,
): void {
  for (let index = 0; index < length; index++) {
    (target[targetStart + index] as number) += scale * (source[sourceStart + index] as number);
  }
}

/** Replaces negative numbers by 0, without a branch for the processor to guess wrong. */
function rectify(vector: Float64Array): void {
  for (let index = 0; index < vector.length; index++) {
    const value = vector[index] as number;
    vector[index] = (value + Math.abs(value)) / 2;
  }
}

export const UNITS = 48;

/** The race is often certain where the game is not, and odds of 0 could never be corrected. */
const DOUBT = 0.01;

export interface TeacherWeights {
  /** For each fact, what it adds to each unit. */
  readonly embeddings: Float64Array;
  /** What each unit adds to the logarithm of the odds. */
  readonly output: Float64Array;
}

export interface Teacher {
  readonly judge: Judge;
  /** The facts and the units behind its last judgement, which learning needs. */
  workings(): { readonly facts: Int32Array; readonly units: Float64Array };
}

export function createTeacher({ embeddings, output }: TeacherWeights): Teacher {
  const facts = new Int32Array(MOST_FACTS);
  const units = new Float64Array(UNITS);
  let factCount = 0;

  return {
    // The network only corrects the odds of the race, so it plays sensibly from its first game.
    judge(board) {
      const race = DOUBT + (1 - 2 * DOUBT) * raceJudge(board);
      factCount = listFacts(board, race, facts);
      units.fill(0);
      for (let fact = 0; fact < factCount; fact++) {
        addScaled(units, 0, embeddings, (facts[fact] ?? 0) * UNITS, UNITS, 1);
      }
      rectify(units);
      return race / (race + (1 - race) * Math.exp(-dot(units, 0, output, 0, UNITS)));
    },
    workings: () => ({ facts: facts.subarray(0, factCount), units }),
  };
}

/** A stored weight is a byte, counted from this. The first byte of its line gives the size of a step. */
export const MOST_STEPS = 127;

export function unpackWeights(packed: readonly string[]): TeacherWeights {
  const lines = packed.map(atob);
  const weights = new Float64Array(lines.length * UNITS);
  for (const [row, bytes] of lines.entries()) {
    const step = 0.5 ** bytes.charCodeAt(0);
    for (let unit = 0; unit < UNITS; unit++) {
      weights[row * UNITS + unit] = (bytes.charCodeAt(unit + 1) - MOST_STEPS) * step;
    }
  }
  return { embeddings: weights.slice(0, -UNITS), output: weights.slice(-UNITS) };
}
