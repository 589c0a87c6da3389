import { diagramMarkup, PALETTE } from '../figures/diagram.ts';
import { einstein } from '../games/einstein/game.ts';
import { ticTacToe } from '../games/tic-tac-toe/game.ts';
import { html } from '../markup/html.ts';

export const SHOWCASE_POSITION = '10300-05000-0640a-00b0c-000ef-r';

export const iconSvg = (): string =>
  html`
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
      <rect x="12" y="12" width="19" height="19" rx="5" fill="${PALETTE.blue}"/>
      <circle cx="11.5" cy="11.5" r="10.5" fill="${PALETTE.red}"/>
    </svg>`.source;

/** What a link to the site looks like when shared: both boards, side by side. */
export const shareSvg = (): string =>
  html`
    <svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">
      <rect width="1200" height="630" fill="${PALETTE.paper}"/>
      <g transform="translate(90 57)">${diagramMarkup(einstein, einstein.parse(SHOWCASE_POSITION))}</g>
      <g transform="translate(690 105) scale(1.33)">${diagramMarkup(ticTacToe, ticTacToe.parse('x2o-4xo-78x'))}</g>
    </svg>`.source;
