/** The pages that Stillplay has only when it is the whole site. */

import { stillBoard } from '../boards/still-board.ts';
import { at } from '../core/lists.ts';
import { EDITION_IDS, EDITIONS, type EditionId, KITS } from '../games/index.ts';
import { type Content, classes, type Html, html } from '../markup/html.ts';
import { linkFromTop, pageForAnyAddress } from '../page/shell.ts';
import { absoluteAddress, type Hosting, type Page, type PagePath, rootedAddress, type Site } from '../page/site.ts';
import { LANGUAGES, wordsFor } from '../text/languages.ts';
import { speechOf } from '../text/speech.ts';
import type { PlainMessageId, Words } from '../text/words.ts';
import { allEditions, articlePage, editionLink, entryOf, kitsIn } from './menu.ts';

const PATH = 'index';

/** The three ways in. The articles for writers are in English only. */
function waysIn(site: Site): Html {
  const { words } = site;
  const { say } = words;
  const way = (name: 'play' | 'learn' | 'write', buttons: readonly Content[], links: readonly Content[]) => html`
    <section class="card">
      <h2>${say(`home.${name}`)}</h2>
      <p>${say(`home.${name}.text`)}</p>
      <p class="actions">${buttons.map((button) => [button, ' '])}</p>
      ${links.some(Boolean) && html`<ul>${links.map((link) => link && html`<li>${link}</li>`)}</ul>`}
    </section>`;
  const games = (['play', 'learn'] as const).map((name) => {
    const all = KITS.flatMap(({ guide }) => guide.invitations(words)[name]).filter((each) =>
      editionLink(site, PATH, each),
    );
    const isButton = (each: (typeof all)[number]) => each.isMain || each === all[0];
    const buttons = all
      .filter(isButton)
      .map((each, index) => editionLink(site, PATH, each, name === 'play' && index === 0 ? 'button sp-red' : 'button'));
    const links = all.map((each) => !isButton(each) && editionLink(site, PATH, each));
    return all.length > 0 && way(name, buttons, links);
  });
  const note = !words.lang.startsWith('en') && html` ${say('home.otherLanguage')}`;
  const article = (page: PagePath, label: PlainMessageId, look?: string) =>
    html`<a${classes(look)} href="${linkFromTop(site, PATH, page)}" hreflang="en">${say(label)}${note}</a>`;
  const writing = way(
    'write',
    [article('example-article', 'home.write.start', 'button')],
    [article('how-it-works', 'home.howItWorks')],
  );
  return html`<div class="ways">${games}${writing}</div>`;
}

function descriptionOf(site: Site): string {
  const { words } = site;
  const kits = kitsIn(site);
  if (kits.length === KITS.length) return words.say('home.description');
  return words.say('menu.description', { title: speechOf(at(kits, 0).game, words).title });
}

function homeMain(site: Site, to: (page: PagePath) => string): Html {
  const { words } = site;
  const { say } = words;
  const [main] = site.versionsOf(PATH);
  const moreGames =
    main &&
    EDITION_IDS.some((id) => main.hasEdition(id) && !site.hasEdition(id)) &&
    html`<p><a href="${linkFromTop(site, PATH, PATH)}" hreflang="${main.words.lang}">${say('home.moreGames')}</a> (<span lang="${main.words.lang}">${main.words.say('language.name')}</span>)</p>`;
  const { game, guide } = at(kitsIn(site), 0);
  return html`
    <main class="wide">
      <div class="hero">
        <div>
          <h1>${say('home.heading')}</h1>
          <p class="lead">${game === KITS[0]?.game ? say('home.lead') : descriptionOf(site)}</p>
        </div>
        ${waysIn(site)}
        ${stillBoard(speechOf(game, words), game.parse(guide.showcase))}
      </div>
      ${allEditions(site, to)}
      ${moreGames && html`<footer>${moreGames}</footer>`}
    </main>`;
}

export function homePage(site: Site): Page {
  const { say } = site.words;
  const shell = { path: PATH, title: say('home.title'), description: descriptionOf(site) };
  return articlePage(site, shell, (to) => homeMain(site, to), false);
}

/** The one page for every wrong address, so it speaks each of the site's languages, the main one first. */
export function notFoundDocument(site: Site): string {
  const { say } = site.words;
  const isTranslated = (id: EditionId) => site.hasEdition(id) && EDITIONS[id].isTranslated;
  function waysOn(words: Words, folder: string) {
    const games = EDITION_IDS.filter(folder ? isTranslated : site.hasEdition).map((id) => {
      const edition = EDITIONS[id];
      const slots = { game: speechOf(edition.kit.game, words).title, name: words.say(edition.name) };
      const href = rootedAddress(site.top, folder + entryOf(id, edition));
      return html`<li><a href="${href}">${words.say('notFound.edition', slots)}</a></li>`;
    });
    return html`<p>${words.say('notFound.lead')}</p><ul>${games}</ul>`;
  }
  const others = LANGUAGES.map((name) => ({ words: wordsFor(name), folder: `${name}/` }))
    .filter(({ words }) => words.lang !== site.words.lang && EDITION_IDS.some(isTranslated))
    .map(
      ({ words, folder }) =>
        html`<section lang="${words.lang}" dir="ltr"><h2>${words.say('notFound.heading')}</h2>${waysOn(words, folder)}</section>`,
    );
  const main = html`<main><h1>${say('notFound.heading')}</h1>${waysOn(site.words, '')}${others}</main>`;
  return pageForAnyAddress(site, say(site.host.name ? 'notFound.heading' : 'notFound.title'), main);
}

/** The pages that are written in `src/pages`. */
const ARTICLES = ['how-it-works', 'example-article'];

/** The files in `src/pages` that only a whole site has. A sitemap gives full addresses, so it needs the site's own. */
export const homeRoutes = (origin: string | undefined): string[] =>
  ['404', ...ARTICLES].map((page) => `${page}.astro`).concat(origin ? 'sitemap.xml.ts' : []);

/** Entry pages only: search engines have no use for thousands of boards. */
export function sitemap(hosting: Hosting, pages: readonly Page[]): string {
  const paths = [...pages.flatMap(({ isEntry, path }) => (isEntry ? [path] : [])), ...ARTICLES];
  const entries = paths.map((path) => html`<url><loc>${absoluteAddress(hosting, path)}</loc></url>`);
  return html`
    <?xml version="1.0" encoding="UTF-8"?>
    <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${entries}</urlset>`.source;
}
