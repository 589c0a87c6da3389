/** A page of the site that is made of figures, such as a lesson, in the language of its folder. */
import { FIGURES_SHEET, linkedSheet } from '../figures/context.ts';
import type { Content } from '../markup/html.ts';
import { fileLink, type PagePath, pageLink } from '../page/addresses.ts';
import { ARTICLES_SHEET, type Shell, wholePage } from '../page/shell.ts';
import type { Page, Site } from '../page/site.ts';

/** `main` runs only when the page is rendered. It is handed the `href` of any other page of this language. */
export function articlePage(
  site: Site,
  shell: Pick<Shell, 'path' | 'title' | 'description' | 'rules'>,
  main: (link: (to: PagePath) => string) => Content,
): Page {
  const { path } = shell;
  const head = linkedSheet(fileLink(site.top, site.folder + path, FIGURES_SHEET));
  const link = (to: PagePath) => pageLink(site.hosting, path, to);
  return {
    path,
    isEntry: true,
    render: () => wholePage(site, { ...shell, styleSheets: [ARTICLES_SHEET], head }, main(link)),
  };
}
