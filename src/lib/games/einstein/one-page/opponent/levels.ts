/** The opponent's levels, weakest first. */
export const LEVELS = [
  { id: 'easy', name: 'Easy' },
  { id: 'medium', name: 'Medium' },
  { id: 'strong', name: 'Strong' },
] as const;

export type LevelId = (typeof LEVELS)[number]['id'];

/** How far whim sways each level: points of score for each point of whim. Tuned by matches against the beginner. */
export const WHIMSY: Record<LevelId, number> = { easy: 29, medium: 14, strong: 0 };
