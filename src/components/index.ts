export { default as AnswerKey } from './AnswerKey.astro';
export { default as Diagram } from './Diagram.astro';
export { default as Editions } from './Editions.astro';
export { default as Layout } from './Layout.astro';
export { default as Playable } from './Playable.astro';
export { default as Puzzle } from './Puzzle.astro';
export { default as Replay } from './Replay.astro';
export { default as Tree } from './Tree.astro';
