/** The full Einstein game on one page, with CSS as its referee. `docs/full-game.md` explains how it works. */
export { engineEdition, twoPlayerEdition } from './full-game/editions.ts';
export { fullGameEmbed } from './full-game/embed.ts';
export { matchEdition } from './full-game/match.ts';
