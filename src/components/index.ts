export { default as Diagram } from './Diagram.astro';
export { default as Playable } from './Playable.astro';
