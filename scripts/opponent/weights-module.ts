import { packWeights } from '../../src/lib/games/einstein/analysis/packed-weights.ts';
import type { TeacherWeights } from '../../src/lib/games/einstein/analysis/teacher-network.ts';
import type { Network, Unit } from '../../src/lib/games/einstein/one-page/opponent/judgement.ts';

const HEADER = '// Written by `npm run opponent:train`. Do not edit.';

const printUnits = (units: readonly Unit[]): string => units.map((unit) => `    [${unit.join(', ')}],`).join('\n');

/** The text of `weights.ts`. */
export const weightsModule = ({ merits, faults }: Network): string =>
  `${HEADER}

import type { Network } from './judgement.ts';

// biome-ignore format: one unit to a line
export const NETWORK: Network = {
  merits: [
${printUnits(merits)}
  ],
  faults: [
${printUnits(faults)}
  ],
};
`;

/** The text of `teacher-weights.ts`. Without the type, its declaration file would repeat the whole string. */
export const teacherModule = (weights: TeacherWeights): string =>
  `${HEADER}

export const TEACHER_WEIGHTS: string = \`
${packWeights(weights)}
\`;
`;
