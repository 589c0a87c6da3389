import { barePicture } from '../figures/picture/picture.ts';
import { KITS } from '../games/index.ts';
import { html } from '../markup/html.ts';
import { PALETTE } from '../styles/palette.ts';
import { speechOf } from '../text/speech.ts';
import { ENGLISH } from '../text/words.ts';

export const iconSvg = (): string =>
  html`
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
      <rect x="12" y="12" width="19" height="19" rx="5" fill="${PALETTE.blue.light}"/>
      <circle cx="11.5" cy="11.5" r="10.5" fill="${PALETTE.red.light}"/>
    </svg>`.source;

const SHARE_SLOTS = ['translate(90 57)', 'translate(690 105) scale(1.33)'];

/** What a link to the site looks like when shared: the first games' boards, side by side. */
export function shareSvg(): string {
  const boards = KITS.slice(0, SHARE_SLOTS.length).map(({ game, guide }, index) => {
    const board = barePicture(speechOf(game, ENGLISH), game.parse(guide.showcase));
    return html`<g transform="${SHARE_SLOTS[index]}">${board}</g>`;
  });
  return html`
    <svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">
      <rect width="1200" height="630" fill="${PALETTE.paper.light}"/>
      ${boards}
    </svg>`.source;
}
