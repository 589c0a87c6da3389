/** The files in `src/pages`. Each is routed by its own name, below the prefix. */
import { fileStem, type Hosting } from '../site/addresses.ts';
import type { Output } from '../site/site.ts';

/** They write the plan's pages and style sheets. */
const PLAN_ROUTES = ['[...page].html.ts', '[...sheet].css.ts'];
const PICTURE_ROUTES = ['icon.svg.ts', 'share.png.ts'];
const HOME_ROUTES = ['404.astro', 'how-it-works.astro', 'example-article.astro', 'sitemap.xml.ts'];

/** On the dev server, `dev-files.ts` stands in for all but the home's routes. */
export const routeFiles = (hasHome: boolean, isDevServer: boolean): string[] => [
  ...(isDevServer ? [] : [...PLAN_ROUTES, ...PICTURE_ROUTES]),
  ...(hasHome ? HOME_ROUTES : []),
];

/** Every file that those routes write, from the prefix. */
export const plannedFiles = ({ pages, assets }: Output, hosting: Hosting, hasHome: boolean): string[] => [
  ...pages.map(({ path }) => `${fileStem(hosting, path)}.html`),
  ...assets.map(({ path }) => path),
  ...[...PICTURE_ROUTES, ...(hasHome ? HOME_ROUTES : [])].map((file) =>
    file.replace(/\.ts$/, '').replace(/\.astro$/, '.html'),
  ),
];
