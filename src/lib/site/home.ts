/** The pages that Stillplay has only when it is the whole site. */

import { stillBoard } from '../boards/still-board.ts';
import { at } from '../core/lists.ts';
import { EDITION_IDS, EDITIONS, KITS } from '../games/index.ts';
import { classes, type Html, html } from '../markup/html.ts';
import { type PagePath, pageLink, rootedAddress } from '../page/addresses.ts';
import { ARTICLES_SHEET, linkFromTop, pageForAnyAddress, wholePage } from '../page/shell.ts';
import type { Page, Site } from '../page/site.ts';
import { LANGUAGES, wordsFor } from '../text/languages.ts';
import { speechOf } from '../text/speech.ts';
import type { PlainMessageId, Words } from '../text/words.ts';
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

/** The one page for every wrong address, so it speaks each of the site's languages, the main one first. */
export function notFoundDocument(site: Site): string {
  const { say } = site.words;
  function waysOn(words: Words, folder: string) {
    const games = EDITION_IDS.filter((id) => site.hasEdition(id) && (!folder || EDITIONS[id].isTranslated)).map(
      (id) => {
        const edition = EDITIONS[id];
        const slots = { game: speechOf(edition.kit.game, words).title, name: words.say(edition.name) };
        const href = rootedAddress(site.top, folder + entryOf(id, edition));
        return html`<li><a href="${href}">${words.say('notFound.edition', slots)}</a></li>`;
      },
    );
    return html`<p>${words.say('notFound.lead')}</p><ul>${games}</ul>`;
  }
  const others = LANGUAGES.map((name) => ({ words: wordsFor(name), folder: `${name}/` }))
    .filter(({ words }) => words.lang !== site.words.lang)
    .map(
      ({ words, folder }) =>
        html`<section lang="${words.lang}" dir="ltr"><h2>${words.say('notFound.heading')}</h2>${waysOn(words, folder)}</section>`,
    );
  const main = html`<main><h1>${say('notFound.heading')}</h1>${waysOn(site.words, '')}${others}</main>`;
  return pageForAnyAddress(site, say(site.host.name ? 'notFound.heading' : 'notFound.title'), main);
}
