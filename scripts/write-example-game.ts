import { parseRecord, review } from '../src/lib/einstein.ts';
import { storeReview } from '../src/lib/figures/replay/stored-review.ts';
import { playExampleGame } from './example-game.ts';
import { writeGeneratedModule } from './generated-module.ts';

const text = playExampleGame();
const record = parseRecord(text);

/** Finer than any figure that is shown. */
const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(6)) : value);

writeGeneratedModule(
  'src/lib/figures/example/played-game.ts',
  'npm run example-game',
  `import type { StoredReview } from '../replay/stored-review.ts';

export const EXAMPLE_RECORD = \`${text}\`;

export const EXAMPLE_REVIEW: StoredReview = ${JSON.stringify(storeReview(record, review(record)), rounded)};
`,
);
