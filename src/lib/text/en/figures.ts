/** Diagrams, puzzles and replays in an article. */
export const FIGURES = {} as const;
