/** The files in `src/pages`. Each is routed by its own name below the prefix, and they report their progress. */

import { channel } from 'node:diagnostics_channel';
import { fileStem, type Hosting } from '../page/addresses.ts';
import type { Output, Page } from '../page/site.ts';
import type { SiteSpec } from '../site/plan.ts';

/** They write the plan's pages and style sheets. */
const PLAN_ROUTES = ['[...page].html.ts', '[...sheet].css.ts'];

/** A sitemap must give full addresses, so it needs the site's own. */
const homeRoutes = ({ origin }: Hosting) => [
  '404.astro',
  'how-it-works.astro',
  'example-article.astro',
  ...(origin ? ['sitemap.xml.ts'] : []),
];

/** Each has a route, which gives way to a public file of the host's. */
export const PICTURES = ['icon.svg', 'share.png'];

/** On the dev server, `dev-files.ts` stands in for all but the home's routes. */
export const routeFiles = (
  hosting: Hosting,
  hasHome: boolean,
  isDevServer: boolean,
  pictures: readonly string[],
): string[] => [
  ...(isDevServer ? [] : [...PLAN_ROUTES, ...pictures.map((file) => `${file}.ts`)]),
  ...(hasHome ? homeRoutes(hosting) : []),
];

/** Every file that those routes write, from the prefix. */
export const plannedFiles = ({ pages, assets }: Output, hosting: Hosting, hasHome: boolean): string[] => [
  ...pages.map(({ path }) => `${fileStem(hosting, path)}.html`),
  ...assets.map(({ path }) => path),
  ...PICTURES,
  ...(hasHome ? homeRoutes(hosting) : []).map((file) => file.replace(/\.ts$/, '').replace(/\.astro$/, '.html')),
];

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** Found by name, so it also joins the command to the copy of this module that Astro bundles. */
export const progressChannel = channel('stillplay:progress');

export interface RoutedFile extends Omit<Page, 'render'> {
  render(): string | Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>;
}

/** A plan's files as the routes see them, whichever process renders them. */
export type RoutedOutput = Readonly<Record<keyof Output, readonly RoutedFile[]>>;

export interface PlanRequest {
  readonly spec: SiteSpec;
  /** The answer, if the command has a process that renders. */
  output?: Promise<RoutedOutput>;
}

export const planRequests = channel('stillplay:plan-requests');
