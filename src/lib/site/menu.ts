import type { AnyGame } from '../core/types.ts';
import { diagramMarkup } from '../figures/diagram.ts';
import { type Html, html } from '../markup/html.ts';
import { type PagePath, pageLink } from './addresses.ts';
import { EDITION_IDS, EDITIONS, entryOf } from './editions.ts';
import { ARTICLES_SHEET, wholePage } from './shell.ts';
import type { Page, Site } from './site.ts';

/** A card for each edition of a game. */
export function editionCards(site: Site, from: PagePath, game: AnyGame): Html {
  const cards = EDITION_IDS.filter((id) => EDITIONS[id].game === game && site.hasEdition(id)).map((id) => {
    const { name, description, picture } = EDITIONS[id];
    return html`
      <li class="card edition">
        ${diagramMarkup(game, game.parse(picture), { isInline: true, isDecoration: true })}
        <h3><a href="${pageLink(site.hosting, from, entryOf(id))}">${name}</a></h3>
        <p>${description}</p>
      </li>`;
  });
  return html`<ul class="cards">${cards}</ul>`;
}

/** The index of a game's folder. */
export function gameMenu(site: Site, game: AnyGame): Page {
  const path = `${game.id}/index`;
  const description = `Every way to play ${game.title} here, all without JavaScript.`;
  const shell = { path, title: game.title, description, styleSheets: [ARTICLES_SHEET], rules: `${game.id}/rules` };
  const main = () =>
    html`<main class="wide"><h1>${game.title}</h1><h2>Pick a game</h2>${editionCards(site, path, game)}</main>`;
  return { path, isEntry: true, render: () => wholePage(site, shell, main()) };
}
