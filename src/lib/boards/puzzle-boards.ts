/** Puzzles as board pages: which boards of a folder belong to which, and where each answer arrives. */
import { type PuzzleStep, type Verdict, verdictOn } from '../analysis/puzzle.ts';
import { groupBy } from '../core/lists.ts';
import type { Words } from '../text/words.ts';
import type { Boards } from './solved-boards.ts';

/** One of a folder's puzzles, each of which has one move to find and is then played out. */
export interface FolderPuzzle {
  readonly title: string;
  /** The name of its first board. */
  readonly start: string;
  readonly roll: number;
  readonly step: PuzzleStep;
}

export interface PuzzleBoards {
  readonly list: readonly FolderPuzzle[];
  /** Every puzzle that leads to a board. Play can merge, so there may be several. */
  ownersOf(name: string): readonly FolderPuzzle[];
  /** On the answers that lead to a board. */
  verdictsAt(name: string): readonly { readonly puzzle: FolderPuzzle; readonly verdict: Verdict }[];
}

export function puzzleBoardsOf<State>(
  boards: Boards<State>,
  words: Words,
  list: readonly FolderPuzzle[],
): PuzzleBoards {
  const { game, graph } = boards;
  const linksFrom = (name: string) => graph.linksFrom(graph.boards.get(name) as State);
  const owned = list.flatMap((puzzle) => {
    const reached = new Set([puzzle.start]);
    for (const name of reached) for (const { target } of linksFrom(name).flat()) reached.add(target);
    return [...reached].map((name) => ({ name, puzzle }));
  });
  const answered = list.flatMap((puzzle) =>
    puzzle.step.answers.map((answer) => {
      return { target: game.name(answer.move.next as State), puzzle, verdict: verdictOn(words, puzzle.step, answer) };
    }),
  );
  const [owners, verdicts] = [groupBy(owned, ({ name }) => name), groupBy(answered, ({ target }) => target)];
  return {
    list,
    ownersOf: (name) => owners.get(name)?.map(({ puzzle }) => puzzle) ?? [],
    verdictsAt: (name) => verdicts.get(name) ?? [],
  };
}
