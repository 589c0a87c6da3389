/** Figures in the page that Astro is rendering. Only Astro's bundler can load this module. */
import { cache, ownGames, spec, theme } from 'virtual:stillplay/spec';
import type { AstroGlobal } from 'astro';
import { StillplayError } from '../core/errors.ts';
import type { FigureContext } from '../figures/context.ts';
import { type FigureKind, renderFigure } from '../figures/figure.ts';
import { Html } from '../markup/html.ts';
import { siteContext } from '../site/whereabouts.ts';
import { findWords } from '../text/languages.ts';
import { ENGLISH } from '../text/words.ts';
import { currentPlan, site } from './current-site.ts';
import { figureFiles } from './figure-files.ts';
import { memoryIn } from './kept-analysis.ts';

const files = cache && figureFiles(cache.figureFolder);
const memory = cache && files?.isOpen() ? memoryIn(cache.analysisFile) : undefined;

function addFile(name: string, document: string): string {
  if (files?.isOpen()) return site.hosting.root + files.add(undefined, name, document);
  throw new StillplayError(
    'option',
    `${name} needs a file of its own, which can be added only while Astro prerenders in Node. If this page is rendered on demand, prerender it. With the Cloudflare adapter, set its option prerenderEnvironment: 'node'.`,
  );
}

/** How many figures each page has had so far. */
const counts = new WeakMap<Request, number>();

export function figureContext({ request, url, currentLocale, site: origin }: AstroGlobal): FigureContext {
  const count = (counts.get(request) ?? 0) + 1;
  counts.set(request, count);
  const { styles, messages, hasHome } = spec;
  // Stillplay's own articles are in English, lie at the top of its site, and link relatively like all its pages.
  const from = hasHome ? 'index' : undefined;
  return {
    ...siteContext(site, from, () => (hasHome ? [] : currentPlan().ownFolders)),
    words: (currentLocale && findWords(currentLocale, messages)) || site.words,
    pageLang: hasHome ? ENGLISH.lang : currentLocale,
    messages,
    styles,
    theme,
    ownGames,
    page: request,
    place: `component ${count}`,
    article: origin && !hasHome ? new URL(url.pathname, origin).href : undefined,
    // Stillplay's own site has a page for every position that its articles play on from.
    addFile: hasHome ? undefined : addFile,
    cache: memory,
    warn: (message) => console.warn(`[stillplay] ${url.pathname}: ${message}`),
  };
}

/** What stands between a puzzle's tags is its explanation. A slot named `hint`, or after an answer, has that one's. */
async function slotProperties(kind: FigureKind, { slots, props }: AstroGlobal): Promise<Record<string, unknown>> {
  const rendered = await Promise.all(
    Object.keys(slots).map(async (name) => [name, (await slots.render(name))?.trim()]),
  );
  const filled = rendered.flatMap(([name, markup]) => (markup ? [[name, new Html(markup)]] : []));
  if (filled.length === 0) return {};
  const { default: explanation, hint, ...answers } = Object.fromEntries(filled);
  const given = Object.entries({ explanation, hint, answers: Object.keys(answers).length > 0 && answers });
  const twice = given.find(([name, value]) => value && props[name]);
  if (hasProse(kind) && !twice) return Object.fromEntries(given.filter(([, value]) => value));
  const remedy = twice ? `It has its "${twice[0]}" already: keep one of the two.` : 'Give words as its "caption".';
  throw new StillplayError('option', `A ${kind} figure cannot show what stands between its tags. ${remedy}`);
}

const hasProse = (kind: FigureKind): boolean => kind === 'puzzle' || kind === 'answer-key';

/** Astro renders a page's components side by side, but puzzles and their keys must be numbered in the page's order. */
const lastInLine = new WeakMap<Request, Promise<unknown>>();

export function componentMarkup(kind: FigureKind, astro: AstroGlobal): Promise<string> {
  const context = figureContext(astro);
  const before = hasProse(kind) ? lastInLine.get(astro.request) : undefined;
  const markup = Promise.all([slotProperties(kind, astro), before]).then(
    ([fromSlots]) => renderFigure(kind, { ...astro.props, ...fromSlots }, context).source,
  );
  if (hasProse(kind)) lastInLine.set(astro.request, markup);
  return markup;
}
