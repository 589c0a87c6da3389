import type { Network, Unit } from '../../src/lib/games/einstein/one-page/opponent/network.ts';

const printUnits = (units: readonly Unit[]): string => units.map((unit) => `    [${unit.join(', ')}],`).join('\n');

/** The text of `weights.ts`. */
export const weightsModule = ({ merits, faults }: Network): string =>
  `// Written by \`npm run opponent:train\`. Do not edit.

import type { Network } from './network.ts';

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
