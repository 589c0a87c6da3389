/** Runs both searches, analyses what they find, and writes the endgames and the book. */
import { at } from '../src/lib/core/lists.ts';
import { parsePosition } from '../src/lib/games/einstein/notation.ts';
import { dilemmasOf, leastLossOf, PUZZLE_THEMES } from '../src/lib/games/einstein/puzzles/dilemma.ts';
import { analysedPuzzle, findBookPuzzles, findEndgames, themesOf } from './puzzle-search.ts';
import { writeTable } from './write-table.ts';

const endgames = findEndgames();
const found = Array.from(findBookPuzzles(endgames.map(({ position }) => parsePosition(position))), (puzzle, index) => {
  console.log(index + 1, puzzle.theme, puzzle.position, puzzle.line ?? '');
  return puzzle;
});

const entries = [...endgames.map(({ position, roll }) => ({ theme: undefined, position, roll })), ...found]
  .map((source) => {
    const puzzle = analysedPuzzle(source);
    const dilemmas = dilemmasOf(puzzle);
    const theme = source.theme ?? at(themesOf(at(dilemmas, 0)).reverse(), 0);
    return { entry: { ...source, theme, findings: puzzle.findings }, loss: leastLossOf(dilemmas) };
  })
  .sort((a, b) => PUZZLE_THEMES.indexOf(a.entry.theme) - PUZZLE_THEMES.indexOf(b.entry.theme) || b.loss - a.loss)
  .map(({ entry }) => entry);

writeTable('games/einstein/puzzles/entries.json', {
  endgames: endgames.map(({ position }) => position),
  book: entries,
});
