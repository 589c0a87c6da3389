/** Pages of prose, and among them those that lead to a game's editions. */
import type { BoardFolder } from '../boards/board-pages.ts';
import { stillBoard } from '../boards/still-board.ts';
import type { AnyGame } from '../core/types.ts';
import { FIGURES_SHEET, linkedSheet } from '../figures/context.ts';
import { KITS } from '../games/index.ts';
import type { Edition, GameKit } from '../games/kit.ts';
import type { EditionLink } from '../games/teaching.ts';
import { type Content, classes, type Html, html } from '../markup/html.ts';
import { ARTICLES_SHEET, linkFromTop, type Shell, wholePage } from '../page/shell.ts';
import { fileLink, type Page, type PagePath, pageLink, type Site } from '../page/site.ts';
import { speechOf } from '../text/speech.ts';

type Link = (to: PagePath) => string;

/** `main` runs only when the page is rendered. It is handed the `href` of any other page of this language. */
export function articlePage(
  site: Site,
  shell: Pick<Shell, 'path' | 'title' | 'description' | 'rules' | 'fragments'>,
  main: (link: Link) => Content,
  hasFigures = true,
): Page {
  const { path } = shell;
  const head = hasFigures && linkedSheet(fileLink(site.top, site.folder + path, FIGURES_SHEET));
  const link = (to: PagePath) => pageLink(site.hosting, path, to);
  const render = () => wholePage(site, { ...shell, styleSheets: [ARTICLES_SHEET], head }, main(link));
  return { path, isEntry: true, render };
}

/**
 * Progress between visits. A link that only success offers leads to an address of its own, and a tick is a link to the
 * same address, coloured by `:visited`. Nobody can follow a tick, which would make it true.
 */
export const tick = (href: string): Html => html`<a class="tick" href="${href}" hidden inert></a>`;

export const entryOf = (id: string, edition: Edition | undefined): PagePath =>
  edition && 'entry' in edition ? edition.entry : `${id}/index`;

export const rulesPathOf = ({ game }: GameKit): PagePath => `${game.id}/rules`;

/** The games of which a site has any edition in its language. */
export const kitsIn = (site: Site): GameKit[] => KITS.filter((kit) => site.hasEdition(rulesPathOf(kit)));

/** Where only the site's main language has the edition, it leads there and says so. */
export function editionLink(
  site: Site,
  from: PagePath,
  { label, edition, page, fragment }: EditionLink,
  look?: string,
): Html | undefined {
  const link = (href: string, note?: Html) =>
    html`<a${classes(look)} href="${href}${fragment && `#${fragment}`}"><span>${label}${note}</span></a>`;
  if (site.hasEdition(edition)) return link(pageLink(site.hosting, from, page));
  const [main] = site.versionsOf(from);
  if (!main?.hasEdition(edition)) return undefined;
  return link(
    linkFromTop(site, from, page),
    html` (<span lang="${main.words.lang}">${main.words.say('language.name')}</span>)`,
  );
}

export const card = (href: string, name: string, text: Content, picture: Html, more?: Content): Html =>
  html`<li class="card edition"><h3><a href="${href}">${name}</a></h3><p>${text}</p>${picture}${more}</li>`;

export const thumbnail = ({ words }: Site, game: AnyGame, state: unknown): Html =>
  stillBoard(speechOf(game, words), state, { isDecoration: true });

/** A card for each edition of a game. */
function editionCards(site: Site, link: Link, { game, editions }: GameKit): Html {
  const { say } = site.words;
  const cards = Object.entries(editions).flatMap(([id, edition]) => {
    if (!site.hasEdition(id)) return [];
    const { name, description, picture } = edition;
    return card(link(entryOf(id, edition)), say(name), say(description), thumbnail(site, game, game.parse(picture)));
  });
  return html`<ul class="cards">${cards}</ul>`;
}

/** For a home page: each game with its editions, and then a host's own folders. */
export function allEditions(site: Site, link: Link, ownFolders: readonly BoardFolder[] = []): Html {
  const { words } = site;
  const games = kitsIn(site).map((kit) => {
    const { heading, text } = kit.guide.introduction(words, link(rulesPathOf(kit)));
    return html`
      <h2>${site.home ? html`<a href="${link(`${kit.game.id}/index`)}">${heading}</a>` : heading}</h2>
      <p>${text}</p>
      ${editionCards(site, link, kit)}`;
  });
  const own = ownFolders.map(({ folder, title, description, boards: { game, starts } }) =>
    card(link(`${folder}/index`), title, description, thumbnail(site, game, starts[0])),
  );
  return html`${games}${own.length > 0 && html`<h2>${words.say('home.moreGames')}</h2><ul class="cards">${own}</ul>`}`;
}

/** The index of a game's folder. */
export function gameMenu(site: Site, kit: GameKit): Page {
  const { say } = site.words;
  const path = `${kit.game.id}/index`;
  const { title } = speechOf(kit.game, site.words);
  const description = say('menu.description', { title });
  const main = (link: Link) =>
    html`<main class="wide"><h1>${title}</h1><h2>${say('menu.pick')}</h2>${editionCards(site, link, kit)}</main>`;
  return articlePage(site, { path, title, description, rules: rulesPathOf(kit) }, main, false);
}

export function rulesPage(site: Site, kit: GameKit): Page {
  const path = rulesPathOf(kit);
  const { title, description, body } = kit.guide.rules(site);
  const main = (link: Link) => html`
    <main><h1>${title}</h1>${body}<h2>${site.words.say('menu.play')}</h2>${editionCards(site, link, kit)}</main>`;
  return articlePage(site, { path, title, description }, main, false);
}
