/** The opponent's levels, weakest first. */
export const LEVELS = [
  { id: 'easy', name: 'Easy' },
  { id: 'medium', name: 'Medium' },
  { id: 'strong', name: 'Strong' },
] as const;

export type LevelId = (typeof LEVELS)[number]['id'];
