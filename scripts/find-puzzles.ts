/** Runs both searches, analyses what they find, and writes the endgames and the book. */
import { at } from '../src/lib/core/lists.ts';
import { dilemmasOf, leastLossOf } from '../src/lib/games/einstein/book/dilemma.ts';
import { THEMES } from '../src/lib/games/einstein/book/reasons.ts';
import { parsePosition } from '../src/lib/games/einstein/notation.ts';
import { readPuzzle } from '../src/lib/games/read-puzzle.ts';
import { writeGeneratedModule } from './generated-module.ts';
import { findBookPuzzles, findEndgames, themesOf } from './puzzle-search.ts';

const endgames = findEndgames();
const found = findBookPuzzles(endgames.map(({ position }) => parsePosition(position)));

/** Finer than any figure that is shown. */
const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(6)) : value);

const entries = [...endgames.map(({ position, roll }) => ({ theme: undefined, position, roll })), ...found]
  .map((source) => {
    const puzzle = readPuzzle(source);
    const dilemmas = dilemmasOf(puzzle);
    const theme = source.theme ?? at(themesOf(at(dilemmas, 0)).reverse(), 0);
    return { entry: { ...source, theme, findings: puzzle.findings }, loss: leastLossOf(dilemmas) };
  })
  .sort((a, b) => THEMES.indexOf(a.entry.theme) - THEMES.indexOf(b.entry.theme) || b.loss - a.loss)
  .map(({ entry }) => `  ${JSON.stringify(entry, rounded)},\n`);

writeGeneratedModule(
  'src/lib/games/einstein/puzzles/collection.ts',
  'npm run puzzles',
  `export const PUZZLES = ${JSON.stringify(endgames)} as const;\n`,
);
writeGeneratedModule(
  'src/lib/games/einstein/book/entries.ts',
  'npm run puzzles',
  `import type { StepFindings } from '../../../analysis/puzzle.ts';
import type { PuzzleTheme } from './reasons.ts';

export interface BookEntry {
  readonly theme: PuzzleTheme;
  readonly position: string;
  readonly roll: number;
  /** The moves of both sides, as in a record, if the reader has to find more than one. */
  readonly line?: string;
  readonly findings: readonly StepFindings[];
}

/** By theme, and then from easy to hard. A puzzle's place is its address. */
// biome-ignore format: one puzzle to a line
export const BOOK_ENTRIES: readonly BookEntry[] = [
${entries.join('')}];
`,
);
