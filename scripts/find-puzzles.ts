/** Runs both searches, analyses what they find, and writes the endgames and the book. */
import { at } from '../src/lib/core/lists.ts';
import { parsePosition } from '../src/lib/games/einstein/notation.ts';
import { dilemmasOf, leastLossOf, PUZZLE_THEMES } from '../src/lib/games/einstein/puzzles/dilemma.ts';
import { writeGeneratedModule } from './generated-module.ts';
import { analysedPuzzle, findBookPuzzles, findEndgames, themesOf } from './puzzle-search.ts';

const endgames = findEndgames();
const found = Array.from(findBookPuzzles(endgames.map(({ position }) => parsePosition(position))), (puzzle, index) => {
  console.log(index + 1, puzzle.theme, puzzle.position, puzzle.line ?? '');
  return puzzle;
});

/** Finer than any figure that is shown. */
const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(6)) : value);

const entries = [...endgames.map(({ position, roll }) => ({ theme: undefined, position, roll })), ...found]
  .map((source) => {
    const puzzle = analysedPuzzle(source);
    const dilemmas = dilemmasOf(puzzle);
    const theme = source.theme ?? at(themesOf(at(dilemmas, 0)).reverse(), 0);
    return { entry: { ...source, theme, findings: puzzle.findings }, loss: leastLossOf(dilemmas) };
  })
  .sort((a, b) => PUZZLE_THEMES.indexOf(a.entry.theme) - PUZZLE_THEMES.indexOf(b.entry.theme) || b.loss - a.loss)
  .map(({ entry }) => `  ${JSON.stringify(entry, rounded)},\n`);

writeGeneratedModule(
  'src/lib/games/einstein/puzzles/entries.ts',
  'npm run puzzles',
  `import type { BookEntry, Endgame } from './dilemma.ts';

export const ENDGAMES: readonly Endgame[] = ${JSON.stringify(endgames)};

/** By theme, and then from easy to hard. A puzzle's place is its address. */
// biome-ignore format: one puzzle to a line
export const BOOK_ENTRIES: readonly BookEntry[] = [
${entries.join('')}];
`,
);
