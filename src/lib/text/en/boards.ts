/** Board pages, their hints, and the endgame puzzles. */
export const BOARDS = {} as const;
