import { compare, type Fraction } from '../core/fraction.ts';
import { at } from '../core/lists.ts';
import { chanceFor } from '../core/solver.ts';
import { otherSide } from '../core/types.ts';
import type { Boards } from './solved-boards.ts';

/** One of several puzzles in a folder: a board and a roll, with the player to move. */
export interface Chapter {
  readonly title: string;
  /** The name of its first board. */
  readonly start: string;
  readonly roll: number;
}

/** How good a puzzle's first move was. */
export interface Verdict {
  readonly chapter: Chapter;
  readonly isRight: boolean;
  readonly chance: Fraction;
  readonly best: Fraction;
}

export interface Chapters {
  readonly list: readonly Chapter[];
  /** Every chapter that leads to a board. Play can merge, so there may be several. */
  ownersOf(name: string): readonly Chapter[];
  /** On the first moves that lead to a board. */
  verdictsAt(name: string): readonly Verdict[];
}

function append<Item>(lists: Map<string, Item[]>, name: string, item: Item): void {
  lists.set(name, [...(lists.get(name) ?? []), item]);
}

export function chaptersOf<State>({ graph, solver, engineSide }: Boards<State>, list: readonly Chapter[]): Chapters {
  const linksFrom = (name: string) => graph.linksFrom(graph.boards.get(name) as State);
  const player = otherSide(engineSide ?? 1);
  const owners = new Map<string, Chapter[]>();
  const verdicts = new Map<string, Verdict[]>();
  for (const chapter of list) {
    const reached = new Set([chapter.start]);
    for (const name of reached) {
      append(owners, name, chapter);
      for (const { target } of linksFrom(name).flat()) reached.add(target);
    }
    const rated = at(linksFrom(chapter.start), chapter.roll - 1).map(({ move, target }) => ({
      target,
      chance: chanceFor(player, solver.solve(move.next)),
    }));
    const best = rated.reduce((a, b) => (compare(b.chance, a.chance) > 0 ? b : a)).chance;
    for (const { target, chance } of rated) {
      append(verdicts, target, { chapter, isRight: compare(chance, best) === 0, chance, best });
    }
  }
  return { list, ownersOf: (name) => owners.get(name) ?? [], verdictsAt: (name) => verdicts.get(name) ?? [] };
}
