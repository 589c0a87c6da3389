/** In the order of the lessons, whose addresses they share. */
export const PUZZLE_THEMES = [
  'which-stone',
  'counting-faces',
  'losing-makes-faster',
  'take-your-own',
  'race',
  'guard-corner',
  'last-stone',
] as const;

export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];
