/** Puzzles as board pages: which boards of a folder belong to which, and where each answer arrives. */
import { solverAnalyst } from '../analysis/odds.ts';
import { examinerOf, type PuzzleStep, setPuzzle, type Verdict, verdictOn } from '../analysis/puzzle.ts';
import { at, groupBy } from '../core/lists.ts';
import type { Words } from '../text/words.ts';
import type { Boards } from './solved-boards.ts';

/** One of a folder's puzzles, each of which has one move to find and is then played out. */
export interface FolderPuzzle {
  readonly title: string;
  /** The name of its first board. */
  readonly start: string;
  readonly roll: number;
}

export interface PuzzleBoards {
  readonly list: readonly FolderPuzzle[];
  /** Every puzzle that leads to a board. Play can merge, so there may be several. */
  ownersOf(name: string): readonly FolderPuzzle[];
  /** On the answers that lead to a board. */
  verdictsAt(name: string): readonly { readonly puzzle: FolderPuzzle; readonly verdict: Verdict }[];
}

/** The move to find, judged by the solver that the folder has filled. */
export function stepToFind<State>({ game, solver }: Boards<State>, start: string, roll: number): PuzzleStep<State> {
  return at(setPuzzle({ game, state: game.parse(start), roll }, examinerOf(solverAnalyst(game, solver))).steps, 0);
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
  const answered = list.flatMap((puzzle) => {
    const step = stepToFind(boards, puzzle.start, puzzle.roll);
    return at(linksFrom(puzzle.start), puzzle.roll - 1).map(({ move, target }) => {
      const place = step.answers.findIndex((answer) => game.name(answer.move.next) === game.name(move.next));
      return { target, puzzle, verdict: verdictOn(words, step, at(step.answers, place)) };
    });
  });
  const [owners, verdicts] = [groupBy(owned, ({ name }) => name), groupBy(answered, ({ target }) => target)];
  return {
    list,
    ownersOf: (name) => owners.get(name)?.map(({ puzzle }) => puzzle) ?? [],
    verdictsAt: (name) => verdicts.get(name) ?? [],
  };
}
