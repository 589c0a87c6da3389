/** Trains the teacher and the opponent from nothing, and writes the weights of both. */

import { writeFileSync } from 'node:fs';
import { type Plan, train } from './training.ts';
import { teacherModule, weightsModule } from './weights-module.ts';

const PLAN: Plan = { seed: 1, games: 150_000, lessons: 600_000, steps: 120_000 };

const log = (message: string): void => console.log(`${process.uptime().toFixed(0).padStart(4)} s  ${message}`);

function write(file: string, source: string): void {
  writeFileSync(new URL(`../../${file}`, import.meta.url), source);
  log(`Wrote ${file}.`);
}

const { teacher, pupil } = train(PLAN, log);
write('src/lib/games/einstein/analysis/teacher-weights.ts', teacherModule(teacher));
write('src/lib/games/einstein/one-page/opponent/weights.ts', weightsModule(pupil));
