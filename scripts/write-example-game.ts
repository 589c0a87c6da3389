/** Analyses the example article's game again, and stores the review beside its record. */

import { storeReview } from '../src/lib/analysis/review.ts';
import { parseRecord, review } from '../src/lib/einstein.ts';
import EXAMPLE from '../src/lib/figures/example/played-game.json' with { type: 'json' };
import { writeTable } from './write-table.ts';

const record = parseRecord(EXAMPLE.record);

writeTable('figures/example/played-game.json', { ...EXAMPLE, review: storeReview(record, review(record)) });
