/** What surrounds every page's `main`: the head, the masthead and the foot. */
import { type DocumentInfo, documentMarkup, NO_ICON, selfContainedDocument } from '../markup/document.ts';
import { attribute, type Content, classes, html } from '../markup/html.ts';
import { absoluteAddress, fileLink, type PagePath, pageLink, rootedAddress, type Site } from './site.ts';

export const BOARDS_SHEET = 'stillplay.css';
export const ARTICLES_SHEET = 'articles.css';
export const ICON_FILE = 'icon.svg';
export const SHARE_IMAGE_FILE = 'share.png';

export interface Shell extends Pick<DocumentInfo, 'keepsScale'> {
  readonly path: PagePath;
  readonly title: string;
  /** The full address of a host's own page, which `path` cannot tell. */
  readonly address?: string | undefined;
  /** Given for entry pages, which also get an icon and a share image. */
  readonly description?: string | undefined;
  /** Paths from the site's root. */
  readonly styleSheets: readonly string[];
  /** The page that explains this game. */
  readonly rules?: PagePath | undefined;
  /** For a page that holds a running game: the rules and the other languages then open in a new tab. */
  readonly hasRulesInNewTab?: boolean;
  /** Places in the page that a change of language keeps. Each has hidden links, which the page's sheet shows in turn. */
  readonly fragments?: readonly string[];
  /** `false` for a game that the site's share image does not show. */
  readonly hasShareImage?: boolean | undefined;
  /** More for the `head` element. */
  readonly head?: Content;
}

/** The `href` of a page by its path from the top of the whole site, which may be in another language. */
export const linkFromTop = ({ top, folder }: Site, from: PagePath, to: PagePath): string =>
  pageLink(top, folder + from, to);

function entryMetadata(site: Site, shell: Shell, description: string): Content {
  const { top, folder } = site;
  const { path, title, address = absoluteAddress(site.hosting, path), hasShareImage = true } = shell;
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
    ${address && html`<meta property="og:url" content="${address}">`}
    ${hasShareImage && html`<meta property="og:image" content="${image}"><meta name="twitter:card" content="summary_large_image">`}`;
}

function homeLink({ home, host, words }: Site, link: (to: PagePath) => string): Content {
  if (host.home) {
    return html`<a${classes('home', !host.isAtHome && 'host')} href="${host.home}">${host.name ?? words.say('site.home')}</a>`;
  }
  if (home) return html`<a class="home" href="${link(home)}">${host.name ?? words.say('site.name')}</a>`;
  return host.name && html`<b class="home">${host.name}</b>`;
}

function languageSwitch(site: Site, { path, fragments = [] }: Shell, target: Content): Content {
  const choices = site.versionsOf(path).filter(({ folder }) => folder !== site.folder);
  const links = [undefined, ...fragments].map((id) =>
    choices.map(
      ({ words: { lang, say }, folder }) =>
        html` <a href="${linkFromTop(site, path, folder + path)}${id && `#${id}`}" lang="${lang}"${target}${id && html` hidden`}>${say('language.name')}</a>`,
    ),
  );
  const note = target && html` <small>${site.words.say('site.language.newTab')}</small>`;
  return (
    choices.length > 0 &&
    html`<details class="languages"><summary>${site.words.say('site.language')}</summary><p>${links}${note}</p></details>`
  );
}

function masthead(site: Site, shell: Shell): Content {
  const { path, rules, hasRulesInNewTab } = shell;
  const target = attribute('target', hasRulesInNewTab && '_blank');
  const parts = [
    homeLink(site, (to) => pageLink(site.hosting, path, to)),
    rules && html` <a href="${pageLink(site.hosting, path, rules)}"${target}>${site.words.say('site.rules')}</a>`,
    languageSwitch(site, shell, target),
  ];
  return parts.some(Boolean) && html`<header>${parts}</header>`;
}

const foot = ({ host: { links = [] } }: Site): Content =>
  links.length > 0 &&
  html`<footer class="foot">${links.map(({ label, href }) => html`<a href="${href}">${label}</a> `)}</footer>`;

const hostedTitle = ({ words, host }: Site, title: string): string =>
  host.name && host.name !== title ? words.say('site.hostedTitle', { title, host: host.name }) : title;

/**
 * A page that a host serves at any depth, so it links from the root. It carries its styles in case that is wrong, and
 * links them in case a content policy forbids that.
 */
export function pageForAnyAddress(site: Site, title: string, main: Content): string {
  const sheet = html`<link rel="stylesheet" href="${site.hosting.root}${ARTICLES_SHEET}">`;
  const body = [
    sheet,
    html`<header>${homeLink(site, (to) => rootedAddress(site.hosting, to))}</header>`,
    main,
    foot(site),
  ];
  return selfContainedDocument({ words: site.words, title: hostedTitle(site, title) }, site.styles.articles, body);
}

export function shellParts(site: Site, shell: Shell) {
  const { path, description, styleSheets } = shell;
  const head = [
    styleSheets.map((sheet) => html`<link rel="stylesheet" href="${fileLink(site.hosting, path, sheet)}">`),
    description ? entryMetadata(site, shell, description) : NO_ICON,
    shell.head,
  ];
  return { title: hostedTitle(site, shell.title), head, masthead: masthead(site, shell), foot: foot(site) };
}

export function wholePage(site: Site, shell: Shell, main: Content): string {
  const { title, head, masthead, foot } = shellParts(site, shell);
  return documentMarkup({ words: site.words, title, keepsScale: shell.keepsScale }, head, [masthead, main, foot]);
}
