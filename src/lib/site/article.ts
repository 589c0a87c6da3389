/** A page of the site that is made of figures, such as a lesson, in the language of its folder. */
import { FIGURES_SHEET, type FigureContext, linkedSheet } from '../figures/context.ts';
import type { Content } from '../markup/html.ts';
import { fileLink, type PagePath, pageLink } from '../page/addresses.ts';
import { ARTICLES_SHEET, type Shell, wholePage } from '../page/shell.ts';
import type { Page, Site } from '../page/site.ts';
import { siteContext } from './whereabouts.ts';

export interface Article {
  /** For `renderFigure`. Its `playLink` finds a position in the editions that this language has. */
  readonly context: FigureContext;
  /** The `href` of another page of this language. */
  link(to: PagePath): string;
}

function articleAt(site: Site, path: PagePath): Article {
  return {
    link: (to) => pageLink(site.hosting, path, to),
    context: {
      ...siteContext(site, path),
      ownGames: [],
      place: path,
      sheet: null,
      warn(message) {
        throw new Error(`${path}: ${message}`);
      },
    },
  };
}

/** `main` gives the page's `main` element, and runs only when the page is rendered. */
export function articlePage(
  site: Site,
  shell: Pick<Shell, 'path' | 'title' | 'description' | 'rules'>,
  main: (article: Article) => Content,
): Page {
  const { path } = shell;
  const head = linkedSheet(fileLink(site.top, site.folder + path, FIGURES_SHEET));
  return {
    path,
    isEntry: true,
    render: () => wholePage(site, { ...shell, styleSheets: [ARTICLES_SHEET], head }, main(articleAt(site, path))),
  };
}
