/** Figures in the page that Astro is rendering. Only Astro's bundler can load this module. */
import { ownGames, spec, theme } from 'virtual:stillplay/spec';
import type { AstroGlobal } from 'astro';
import { StillplayError } from '../core/errors.ts';
import type { FigureContext } from '../figures/context.ts';
import { type FigureKind, renderFigure } from '../figures/figure.ts';
import { Html } from '../markup/html.ts';
import { siteContext } from '../site/whereabouts.ts';
import { findWords } from '../text/languages.ts';
import { ENGLISH } from '../text/words.ts';
import { currentPlan, site } from './current-site.ts';
import { addEmbed } from './late-files.ts';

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
    place: `component ${count}`,
    article: origin && !hasHome ? new URL(url.pathname, origin).href : undefined,
    addFile: (name, document) => site.hosting.root + addEmbed(name, document),
    warn: (message) => console.warn(`[stillplay] ${url.pathname}: ${message}`),
  };
}

/** A component's markup. What stands between a puzzle's tags is its explanation. */
export async function componentMarkup(kind: FigureKind, astro: AstroGlobal): Promise<string> {
  const context = figureContext(astro);
  const children = (await astro.slots.render('default'))?.trim();
  if (!children) return renderFigure(kind, astro.props, context).source;
  if (kind === 'puzzle' && !astro.props.explanation) {
    return renderFigure(kind, { ...astro.props, explanation: new Html(children) }, context).source;
  }
  const remedy =
    kind === 'puzzle' ? 'It has an "explanation" already: keep one of the two.' : 'Give words as its "caption".';
  throw new StillplayError('option', `A ${kind} figure cannot show what stands between its tags. ${remedy}`);
}
