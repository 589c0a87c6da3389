import type { Analyst } from '../../../analysis/analyst.ts';
import { einstein } from '../game.ts';
import type { Position } from '../rules.ts';
import { countReachable } from './census.ts';
import { estimateAfter } from './estimate.ts';
import { createExactSolver } from './exact.ts';

export const einsteinAnalyst: Analyst<Position> = {
  game: einstein,
  solve: createExactSolver,
  estimator: {
    sizeOf: countReachable,
    estimate: estimateAfter,
  },
};
