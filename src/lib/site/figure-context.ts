/** What a site that holds Stillplay's pages offers to the figures in it. */

import { FIGURES_SHEET, type FigureContext, linkedSheet, type PositionLink } from '../figures/context.ts';
import type { EditionId } from '../games/index.ts';
import { fileLink, type PagePath, pageLink, rootedAddress } from '../page/addresses.ts';
import type { Site } from '../page/site.ts';
import type { Plan } from './plan.ts';
import { findPlace } from './whereabouts.ts';

export interface SiteOffer {
  readonly site: Site;
  /** Called only by a figure that looks for a page, since planning solves every edition. */
  plan(): Plan;
  readonly editions: readonly EditionId[];
  /** The article's path, if it is one of Stillplay's own pages. Links then start from there, not from the root. */
  readonly from?: PagePath | undefined;
}

export function siteContext({
  site,
  plan,
  editions,
  from,
}: SiteOffer): Pick<FigureContext, 'words' | 'sheet' | 'pageOf' | 'playLink'> {
  const { hosting, words } = site;
  const link = (page: PagePath) => (from ? pageLink(hosting, from, page) : rootedAddress(hosting, page));

  const boardLink: PositionLink = (position, engine) => {
    const page = plan().findPage(position, engine);
    return page && link(page) + (position.roll ? `#roll-${position.roll}` : '');
  };
  return {
    words,
    sheet: linkedSheet(from ? fileLink(hosting, from, FIGURES_SHEET) : hosting.root + FIGURES_SHEET),
    pageOf: (position, engine, lang) => (lang === words.lang ? boardLink(position, engine, lang) : undefined),
    playLink(position, engine, lang) {
      const board = boardLink(position, engine, lang);
      const place = board ? undefined : findPlace(position, engine, editions);
      return place ? link(place.page) + place.suffix : board;
    },
  };
}
