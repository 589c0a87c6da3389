/** The pages that Stillplay has only when it is the whole site. */

import { stillBoard } from '../boards/still-board.ts';
import { at } from '../core/lists.ts';
import { EDITION_IDS, EDITIONS, KITS } from '../games/index.ts';
import { selfContainedDocument } from '../markup/document.ts';
import { classes, type Html, html } from '../markup/html.ts';
import { type PagePath, pageLink, rootedAddress } from '../page/addresses.ts';
import { ARTICLES_SHEET, linkFromTop, wholePage } from '../page/shell.ts';
import type { Page, Site } from '../page/site.ts';
import { speechOf } from '../text/speech.ts';
import type { PlainMessageId } from '../text/words.ts';
import { editionCards, entryOf, rulesPathOf } from './menu.ts';

const PATH = 'index';

function homeMain(site: Site): Html {
  const { words } = site;
  const { say } = words;
  const to = (page: PagePath) => pageLink(site.hosting, PATH, page);
  const note = !words.lang.startsWith('en') && html` ${say('home.otherLanguage')}`;
  const article = (page: PagePath, label: PlainMessageId) =>
    html`<p><a href="${linkFromTop(site, PATH, page)}" hreflang="en">${say(label)}</a>${note}</p>`;
  const [main] = site.versionsOf(PATH);
  const moreGames =
    main &&
    site.folder &&
    html`<p><a href="${linkFromTop(site, PATH, PATH)}" hreflang="${main.words.lang}">${say('home.moreGames')}</a> (<span lang="${main.words.lang}">${main.words.say('language.name')}</span>)</p>`;
  const buttons = KITS.map(({ guide: { invitation }, editions }, index) => {
    const href = to(entryOf(invitation.edition, editions[invitation.edition]));
    return html`<a${classes('button', index === 0 && 'red')} href="${href}">${say(invitation.label)}</a> `;
  });
  const sections = KITS.map((kit) => {
    const { heading, text } = kit.guide.introduction(words, to(rulesPathOf(kit)));
    return html`
      <h2><a href="${to(`${kit.game.id}/index`)}">${heading}</a></h2>
      <p>${text}</p>
      ${editionCards(site, PATH, kit)}`;
  });
  const { game, guide } = at(KITS, 0);
  return html`
    <main class="wide">
      <div class="hero">
        <div>
          <h1>${say('home.heading')}</h1>
          <p class="lead">${say('home.lead')}</p>
          <p class="actions">${buttons}</p>
          ${article('how-it-works', 'home.howItWorks')}
        </div>
        ${stillBoard(speechOf(game, words), game.parse(guide.showcase))}
      </div>
      ${sections}
      <footer>${moreGames}${article('example-article', 'home.writers')}</footer>
    </main>`;
}

export function homePage(site: Site): Page {
  const { say } = site.words;
  const shell = { path: PATH, title: say('home.title'), description: say('home.description') };
  return {
    path: PATH,
    isEntry: true,
    render: () => wholePage(site, { ...shell, styleSheets: [ARTICLES_SHEET] }, homeMain(site)),
  };
}

/** Hosts serve this page at any depth, so it links from the root and carries its own styles. */
export function notFoundDocument({ hosting, styles, words }: Site): string {
  const { say } = words;
  const games = EDITION_IDS.map((id) => {
    const edition = EDITIONS[id];
    const name = say('notFound.edition', { game: speechOf(edition.kit.game, words).title, name: say(edition.name) });
    return html`<li><a href="${rootedAddress(hosting, entryOf(id, edition))}">${name}</a></li>`;
  });
  const body = html`
    <header><a class="home" href="${rootedAddress(hosting, PATH)}">${say('site.name')}</a></header>
    <main>
      <h1>${say('notFound.heading')}</h1>
      <p class="lead">${say('notFound.lead')}</p>
      <ul>${games}</ul>
    </main>`;
  return selfContainedDocument({ words, title: say('notFound.title') }, styles.articles, body);
}
