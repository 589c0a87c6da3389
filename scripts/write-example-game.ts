/** Analyses the example article's game again, and stores the review beside its record. */

import { storeReview } from '../src/lib/analysis/review.ts';
import { parseRecord, review } from '../src/lib/einstein.ts';
import { EXAMPLE_RECORD } from '../src/lib/figures/example/played-game.ts';
import { writeGeneratedModule } from './generated-module.ts';

const record = parseRecord(EXAMPLE_RECORD);

/** Finer than any figure that is shown. */
const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(6)) : value);

writeGeneratedModule(
  'src/lib/figures/example/played-game.ts',
  'npm run example-game',
  `import type { StoredReview } from '../../analysis/review.ts';

export const EXAMPLE_RECORD = \`${EXAMPLE_RECORD}\`;

export const EXAMPLE_REVIEW: StoredReview = ${JSON.stringify(storeReview(record, review(record)), rounded)};
`,
);
