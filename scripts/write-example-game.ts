/** Analyses the example article's game again, and stores the findings beside its record. */

import type { Findings, Memory } from '../src/lib/analysis/odds.ts';
import { reviewWith } from '../src/lib/analysis/review.ts';
import { parseRecord } from '../src/lib/einstein.ts';
import { analystFor } from '../src/lib/figures/context.ts';
import EXAMPLE from '../src/lib/figures/example/played-game.json' with { type: 'json' };
import { writeTable } from './write-table.ts';

const record = parseRecord(EXAMPLE.record);
const findings: Record<string, Findings> = {};
const cache: Memory = (key, find) => (findings[key] ??= find());
reviewWith(analystFor(record.game, { cache }), record);

writeTable('figures/example/played-game.json', { record: EXAMPLE.record, findings });
