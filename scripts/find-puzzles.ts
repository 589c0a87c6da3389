import { writeGeneratedModule } from './generated-module.ts';
import { findPuzzles } from './puzzle-search.ts';

writeGeneratedModule(
  'src/lib/games/einstein/puzzles/collection.ts',
  'npm run puzzles',
  `import type { Puzzle } from './puzzle.ts';\n\nexport const PUZZLES: readonly Puzzle[] = ${JSON.stringify(findPuzzles())};\n`,
);
