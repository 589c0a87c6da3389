/** Figures in the page that Astro is rendering. Only Astro's bundler can load this module. */
import type { AstroGlobal } from 'astro';
import { optionError } from '../core/errors.ts';
import type { FigureContext } from '../figures/context.ts';
import { type FigureKind, renderFigure } from '../figures/figure.ts';
import { Html } from '../markup/html.ts';
import { ENGLISH } from '../text/words.ts';
import { site, siteContext } from './current-site.ts';

/** How many figures each page has had so far. */
const counts = new WeakMap<Request, number>();

export function figureContext({ request, url, currentLocale, site: origin }: AstroGlobal): FigureContext {
  const count = (counts.get(request) ?? 0) + 1;
  counts.set(request, count);
  return {
    ...siteContext(currentLocale),
    // Stillplay's own articles are in English.
    pageLang: site.home ? ENGLISH.lang : currentLocale,
    page: request,
    place: `component ${count}`,
    article: origin && !site.home ? new URL(url.pathname, origin).href : undefined,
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
  throw optionError(`A ${kind} figure cannot show what stands between its tags. ${remedy}`);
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
