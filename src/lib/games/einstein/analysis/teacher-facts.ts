/** What the teacher sees of a board: a short list of numbered facts, out of a few thousand. */

import { CAPTURED, HOME_CORNER } from '../one-page/encoding.ts';
import { type Board, CORNER, codeAt, distanceOf, MOVER, stepsFrom, WAITER } from './fast-board.ts';
import { movesNeeded } from './race.ts';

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
export const MOST_FACTS = 12 * 4 + 3;

/** By slot, a bit for each face of the die that lets the stone move. */
const faces = new Uint8Array(12);
/** By side and cell, a bit for each face that lets the side move there. */
const reach = new Uint8Array(2 * CODES);
const BIT_COUNTS = Uint8Array.from({ length: 64 }, (_, bits) => bits.toString(2).replaceAll('0', '').length);

const countOf = (bits: number | undefined): number => BIT_COUNTS[bits ?? 0] ?? 0;

function survey(board: Board, side: number, cells: number): void {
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
export function listFacts(board: Board, race: number, facts: Int32Array): number {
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
