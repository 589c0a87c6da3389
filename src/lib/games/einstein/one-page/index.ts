/** The full Einstein game on one page, with CSS as its referee. `docs/full-game.md` explains how it works. */
export { engineEdition, twoPlayerEdition } from './pages.ts';
export { fullGameEmbed } from './standalone.ts';
export { matchEdition } from './view/match.ts';
