/** What surrounds every page's `main`: the head, the masthead and the foot. */
import { documentMarkup, NO_ICON } from '../markup/document.ts';
import { attribute, type Content, html } from '../markup/html.ts';
import { absoluteAddress, fileLink, type PagePath, pageLink } from './addresses.ts';
import type { LanguageFolder, Site } from './site.ts';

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

/** The `href` of a page by its path from the top of the whole site, which may be in another language. */
export const linkFromTop = ({ top, folder }: Site, from: PagePath, to: PagePath): string =>
  pageLink(top, folder + from, to);

function entryMetadata(site: Site, { path, title }: Shell, description: string): Content {
  const { top, folder } = site;
  const address = absoluteAddress(site.hosting, path);
  const image = top.origin ? top.origin + top.root + SHARE_IMAGE_FILE : fileLink(top, folder + path, SHARE_IMAGE_FILE);
  const alternates = site.versionsOf(path).map(({ words, folder: other }) => {
    const href = absoluteAddress(top, other + path) ?? linkFromTop(site, path, other + path);
    return html`<link rel="alternate" hreflang="${words.lang}" href="${href}">`;
  });
  return html`
    <link rel="icon" href="${fileLink(top, folder + path, ICON_FILE)}" type="image/svg+xml">
    ${alternates}
    <meta name="description" content="${description}">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:image" content="${image}">
    ${address && html`<meta property="og:url" content="${address}">`}
    <meta name="twitter:card" content="summary_large_image">`;
}

function homeLink({ hosting, home, host, words }: Site, path: PagePath): Content {
  if (host.home) return html`<a class="home host" href="${host.home}">${host.name ?? words.say('site.home')}</a>`;
  if (home)
    return html`<a class="home" href="${pageLink(hosting, path, home)}">${host.name ?? words.say('site.name')}</a>`;
  return host.name && html`<b class="home">${host.name}</b>`;
}

function languageSwitch(site: Site, path: PagePath): Content {
  const choices = site.versionsOf(path).filter(({ folder }) => folder !== site.folder);
  const link = ({ words: { lang, say }, folder }: LanguageFolder) =>
    html` <a href="${linkFromTop(site, path, folder + path)}" lang="${lang}" hreflang="${lang}">${say('language.name')}</a>`;
  return (
    choices.length > 0 &&
    html`<details class="languages"><summary>${site.words.say('language.name')}</summary><p>${choices.map(link)}</p></details>`
  );
}

function masthead(site: Site, { path, rules, hasRulesInNewTab }: Shell): Content {
  const target = attribute('target', hasRulesInNewTab && '_blank');
  const parts = [
    homeLink(site, path),
    rules && html` <a href="${pageLink(site.hosting, path, rules)}"${target}>${site.words.say('site.rules')}</a>`,
    languageSwitch(site, path),
  ];
  return parts.some(Boolean) && html`<header>${parts}</header>`;
}

const foot = ({ host: { links = [] } }: Site): Content =>
  links.length > 0 &&
  html`<footer class="foot">${links.map(({ label, href }) => html`<a href="${href}">${label}</a> `)}</footer>`;

export function wholePage(site: Site, shell: Shell, main: Content): string {
  const { path, description, styleSheets } = shell;
  const { words, host } = site;
  const title = host.name ? words.say('site.hostedTitle', { title: shell.title, host: host.name }) : shell.title;
  const head = [
    styleSheets.map((sheet) => html`<link rel="stylesheet" href="${fileLink(site.hosting, path, sheet)}">`),
    description ? entryMetadata(site, shell, description) : NO_ICON,
    shell.head,
  ];
  return documentMarkup({ words, title }, head, [masthead(site, shell), main, foot(site)]);
}
