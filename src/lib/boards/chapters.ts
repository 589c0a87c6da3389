import type { Boards } from './solved-boards.ts';

/** One of several games in a folder, such as a puzzle. */
export interface Chapter {
  readonly title: string;
  /** The name of its first board, and the part of that board at which it begins. */
  readonly start: string;
  readonly part: string;
}

/** For each board's name, the first chapter that leads to it. */
export function chaptersByBoard({ graph }: Boards, chapters: readonly Chapter[]): Map<string, Chapter> {
  const owners = new Map(chapters.map((chapter) => [chapter.start, chapter]));
  for (const [name, chapter] of owners) {
    for (const { target } of graph.linksFrom(graph.boards.get(name)).flat()) {
      if (!owners.has(target)) owners.set(target, chapter);
    }
  }
  return owners;
}
