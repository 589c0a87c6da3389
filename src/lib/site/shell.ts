import { documentMarkup, NO_ICON } from '../markup/document.ts';
import { attribute, type Content, html } from '../markup/html.ts';
import { absoluteAddress, fileLink, type PagePath, pageLink } from './addresses.ts';
import type { Site } from './site.ts';

export const BOARDS_SHEET = 'stillplay.css';
export const ARTICLES_SHEET = 'articles.css';
const ICON_FILE = 'icon.svg';
const SHARE_IMAGE_FILE = 'share.png';

export interface Shell {
  readonly path: PagePath;
  readonly title: string;
  /** Given for entry pages, which also get an icon and a share image. */
  readonly description?: string | undefined;
  /** Paths from the site's root. */
  readonly styleSheets: readonly string[];
  /** The page that explains this game. */
  readonly rules?: PagePath | undefined;
  readonly hasRulesInNewTab?: boolean;
  /** More for the `head` element. */
  readonly head?: Content;
}

function entryMetadata({ hosting }: Site, { path, title }: Shell, description: string): Content {
  const address = absoluteAddress(hosting, path);
  const image = hosting.origin
    ? hosting.origin + hosting.root + SHARE_IMAGE_FILE
    : fileLink(hosting, path, SHARE_IMAGE_FILE);
  return html`
    <link rel="icon" href="${fileLink(hosting, path, ICON_FILE)}" type="image/svg+xml">
    <meta name="description" content="${description}">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:image" content="${image}">
    ${address && html`<meta property="og:url" content="${address}">`}
    <meta name="twitter:card" content="summary_large_image">`;
}

/** A whole page of the site: head, masthead, then `main`. */
export function wholePage(site: Site, shell: Shell, main: Content): string {
  const { path, title, description, styleSheets, rules } = shell;
  const { lang, say } = site.words;
  const link = (to: PagePath) => pageLink(site.hosting, path, to);
  const head = [
    styleSheets.map((sheet) => html`<link rel="stylesheet" href="${fileLink(site.hosting, path, sheet)}">`),
    description ? entryMetadata(site, shell, description) : NO_ICON,
    shell.head,
  ];
  const homeLink = site.home && html`<a class="home" href="${link(site.home)}">${say('site.name')}</a>`;
  const rulesLink =
    rules &&
    html` <a href="${link(rules)}"${attribute('target', shell.hasRulesInNewTab && '_blank')}>${say('site.rules')}</a>`;
  return documentMarkup({ lang, title }, head, [
    (homeLink || rulesLink) && html`<header>${homeLink}${rulesLink}</header>`,
    main,
  ]);
}
