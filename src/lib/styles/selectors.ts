/** Rewrites a sheet's selectors, to fit it into a host's page. */
import postcss, { type AtRule } from 'postcss';

export function withSelectors(css: string, change: (selector: string) => string): string {
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    if ((rule.parent as AtRule).name !== 'keyframes') rule.selectors = rule.selectors.map(change);
  });
  return sheet.toString();
}

const WEIGHT = ':not(#stillplay-weight#stillplay-weight)';
const BEFORE_PSEUDO_ELEMENT = /(?=::|:before|:after|$)/;

/**
 * A figure stands among a host's rules, which would beat any layer. No element has this id: it gives a rule the weight to
 * beat even `#content li`. A selector that begins with `:where` is meant to give way, and gets none.
 */
export const weighted = (css: string): string =>
  withSelectors(css, (selector) =>
    selector.startsWith(':where') ? selector : selector.replace(BEFORE_PSEUDO_ELEMENT, WEIGHT),
  );

/** In a host's page the kit keeps to a puzzle's card. */
export const inPuzzleCard = (css: string): string =>
  withSelectors(css, (selector) => `.stillplay-puzzle .stillplay-card ${selector}`);
