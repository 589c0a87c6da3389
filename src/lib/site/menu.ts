/** Pages of prose, and among them those that lead to a game's editions. */
import { stillBoard } from '../boards/still-board.ts';
import { FIGURES_SHEET, linkedSheet } from '../figures/context.ts';
import { EDITION_IDS, EDITIONS } from '../games/index.ts';
import type { Edition, GameKit } from '../games/kit.ts';
import type { EditionLink } from '../games/teaching.ts';
import { type Content, classes, type Html, html } from '../markup/html.ts';
import { ARTICLES_SHEET, linkFromTop, type Shell, wholePage } from '../page/shell.ts';
import { fileLink, type Page, type PagePath, pageLink, type Site } from '../page/site.ts';
import { speechOf } from '../text/speech.ts';

/** `main` runs only when the page is rendered. It is handed the `href` of any other page of this language. */
export function articlePage(
  site: Site,
  shell: Pick<Shell, 'path' | 'title' | 'description' | 'rules'>,
  main: (link: (to: PagePath) => string) => Content,
  hasFigures = true,
): Page {
  const { path } = shell;
  const head = hasFigures && linkedSheet(fileLink(site.top, site.folder + path, FIGURES_SHEET));
  const link = (to: PagePath) => pageLink(site.hosting, path, to);
  const render = () => wholePage(site, { ...shell, styleSheets: [ARTICLES_SHEET], head }, main(link));
  return { path, isEntry: true, render };
}

export const entryOf = (id: string, edition: Edition | undefined): PagePath =>
  edition && 'entry' in edition ? edition.entry : `${id}/index`;

export const rulesPathOf = ({ game }: GameKit): PagePath => `${game.id}/rules`;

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
  if (!main || !site.folder || !EDITION_IDS.some((id) => id === edition && !EDITIONS[id].isTranslated))
    return undefined;
  return link(
    linkFromTop(site, from, page),
    html` (<span lang="${main.words.lang}">${main.words.say('language.name')}</span>)`,
  );
}

/** A card for each edition of a game. */
export function editionCards(site: Site, from: PagePath, { game, editions }: GameKit): Html {
  const speech = speechOf(game, site.words);
  const cards = Object.entries(editions)
    .filter(([id]) => site.hasEdition(id))
    .map(
      ([id, edition]) => html`
        <li class="card edition">
          <h3><a href="${pageLink(site.hosting, from, entryOf(id, edition))}">${site.words.say(edition.name)}</a></h3>
          <p>${site.words.say(edition.description)}</p>
          ${stillBoard(speech, game.parse(edition.picture), { isDecoration: true })}
        </li>`,
    );
  return html`<ul class="cards">${cards}</ul>`;
}

/** The index of a game's folder. */
export function gameMenu(site: Site, kit: GameKit): Page {
  const { say } = site.words;
  const path = `${kit.game.id}/index`;
  const { title } = speechOf(kit.game, site.words);
  const description = say('menu.description', { title });
  const main = () =>
    html`<main class="wide"><h1>${title}</h1><h2>${say('menu.pick')}</h2>${editionCards(site, path, kit)}</main>`;
  return articlePage(site, { path, title, description, rules: rulesPathOf(kit) }, main, false);
}

export function rulesPage(site: Site, kit: GameKit): Page {
  const path = rulesPathOf(kit);
  const { title, description, body } = kit.guide.rules(site);
  const main = () => html`
    <main><h1>${title}</h1>${body}<h2>${site.words.say('menu.play')}</h2>${editionCards(site, path, kit)}</main>`;
  return articlePage(site, { path, title, description }, main, false);
}
