/** Trains the opponent from nothing and writes its weights. */

import { writeFileSync } from 'node:fs';
import { type Plan, train } from './training.ts';
import { weightsModule } from './weights-module.ts';

const PLAN: Plan = { seed: 1, games: 150_000, lessons: 600_000, steps: 120_000 };
const WEIGHTS = 'src/lib/games/einstein/one-page/opponent/weights.ts';

const log = (message: string): void => console.log(`${process.uptime().toFixed(0).padStart(4)} s  ${message}`);

writeFileSync(new URL(`../../${WEIGHTS}`, import.meta.url), weightsModule(train(PLAN, log)));
log(`Wrote ${WEIGHTS}.`);
