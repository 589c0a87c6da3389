/** The network that taught the one-page opponent. It is far too large for a style sheet, but not for analysis. */
import { raceJudge } from './race.ts';
import type { Judge } from './search.ts';
import { listFacts, MOST_FACTS } from './teacher-facts.ts';
import { addScaled, dot, rectify } from './vectors.ts';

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
