/** What the untimed pages and the match share, as pages of a site. */
import type { Side } from '../../../core/types.ts';
import { type Content, html } from '../../../markup/html.ts';
import { pageLink } from '../../../page/addresses.ts';
import type { Asset, Site } from '../../../page/site.ts';
import { BLUE, GONE, NUMBERS, RED } from '../rules.ts';
import { generatedSheet } from './assembly.ts';
import { BOARD_SIZE, mostPlies } from './encoding.ts';
import type { AddOn, HostedPage, SHEETS, SheetSetup } from './setup.ts';
import { readyCells } from './view/placing.ts';

/** In a new tab, because leaving the page may end its game. */
export const RULES_LINK = { rules: 'einstein/rules', hasRulesInNewTab: true };

export const MOST_PLIES = mostPlies({ size: BOARD_SIZE, stones: [readyCells(RED), readyCells(BLUE)], toMove: RED });

/** A game from the opening. The opponent takes the ready layout, and the players place their own stones. */
export function openingSetup({ words }: Site, engine: Side | null, addOns: readonly AddOn[]): SheetSetup {
  const cells = (side: Side) => (side === engine ? readyCells(side) : NUMBERS.map(() => GONE));
  const placers = ([RED, BLUE] as const).filter((side) => side !== engine);
  return { words, stones: [cells(RED), cells(BLUE)], placers, engine, isTimed: false, addOns };
}

export const styleSheet = (site: Site, path: string, written: keyof typeof SHEETS, setup: SheetSetup): Asset => ({
  path,
  render: () => site.styles.games[written] + generatedSheet(setup),
});

/** Links to the prerendered games, which work in any browser. */
export function smallBoardLinks({ site, path }: HostedPage): Content {
  const { say } = site.words;
  const links = [3, 4].flatMap((size) => {
    const edition = `einstein/${size}x${size}`;
    const href = pageLink(site.hosting, path, `${edition}/index`);
    return site.hasEdition(edition) ? html`<li><a href="${href}">${say('onePage.smallBoard', { size })}</a></li>` : [];
  });
  return links.length > 0 && html`<p>${say('onePage.smallBoards')}</p><ul>${links}</ul>`;
}
