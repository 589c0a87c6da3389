import type { GamePosition } from '../core/types.ts';
import { barePicture } from '../figures/picture/picture.ts';
import { KITS } from '../games/index.ts';
import { html } from '../markup/html.ts';
import { ICON_FILE, SHARE_IMAGE_FILE } from '../page/shell.ts';
import { PALETTE } from '../styles/palette.ts';
import { speechOf } from '../text/speech.ts';
import { ENGLISH } from '../text/words.ts';

export const PICTURES = [ICON_FILE, SHARE_IMAGE_FILE];

export const iconSvg = (): string =>
  html`
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
      <rect x="12" y="12" width="19" height="19" rx="5" fill="${PALETTE.blue.light}"/>
      <circle cx="11.5" cy="11.5" r="10.5" fill="${PALETTE.red.light}"/>
    </svg>`.source;

const SHARE = { width: 1200, height: 630, board: 520, gap: 60 };

/** What a link to the site looks like when shared: these positions side by side, or else the first games' boards. */
export function shareSvg(
  positions: readonly GamePosition[] = KITS.slice(0, 2).map(({ game, guide }) => ({
    game,
    state: game.parse(guide.showcase),
  })),
): string {
  const { width, height, board, gap } = SHARE;
  const left = (width - positions.length * (board + gap) + gap) / 2;
  const boards = positions.map(({ game, state }, index) => {
    const picture = barePicture(speechOf(game, ENGLISH), state);
    const box = html`x="${left + index * (board + gap)}" y="${(height - board) / 2}" width="${board}" height="${board}"`;
    return html`<svg ${box} viewBox="0 0 ${picture.width} ${picture.height}">${picture.markup}</svg>`;
  });
  return html`
    <svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
      <rect width="${width}" height="${height}" fill="${PALETTE.paper.light}"/>
      ${boards}
    </svg>`.source;
}
