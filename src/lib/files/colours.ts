/** Reads a writer's colours out of their style sheet, for pictures that no browser will style. */
import { transformSync } from 'esbuild';
import postcss, { type AtRule, type Declaration, type Root, type Rule } from 'postcss';
import resolveVariables from 'postcss-custom-properties';
import { optionError } from '../core/errors.ts';
import { COLOUR_NAMES, type ColourName, colourVariable, PALETTE, type Paint, type Scheme } from '../styles/palette.ts';
import { bundleSheet } from './bundle.ts';
import type { Decoder } from './decode.ts';

const PLAIN_COLOUR = /^(#[\da-f]{3,8}|[a-z]+|rgba?\([\d.,%\s]+\))$/i;

/** Selectors of the whole page that the library does not know: those that yield to `:root`, and those that beat it. */
const WEAKER = /^(\*|:(is|where)\((html|:root|body|:host|,)+\))$/;
const STRONGER = /^(html:root|:root:root|((html|:root)[ >])?body)$/;

/** Whether a condition holds on a modern screen of any size, in that scheme. */
function holds({ name, params }: AtRule, scheme: Scheme): boolean {
  if (name === 'supports') return !params.startsWith('not');
  const truths = ['only', 'screen', 'all', 'and', `(prefers-color-scheme:${scheme})`];
  return params.split(',').some((query) => query.split(' ').every((word) => truths.includes(word)));
}

/** The sheet in the form that the library reads: without conditions, and with the page's variables on its root. */
function settled(css: string, scheme: Scheme): Root {
  const defaults = COLOUR_NAMES.map((name) => `${colourVariable(name)}:${PALETTE[name][scheme]}`).join(';');
  const sheet = postcss.parse(`@layer stillplay-defaults{:root{${defaults}}}${css}`);
  const conditions: AtRule[] = [];
  sheet.walkAtRules(/^(media|supports|container|scope)$/, (rule) => void conditions.push(rule));
  for (const rule of conditions) rule.replaceWith((holds(rule, scheme) && rule.nodes) || []);
  const strongest = postcss.rule({ selector: ':root' });
  sheet.walkDecls(/^--/, (declaration) => {
    const rule = declaration.parent as Rule;
    const has = (pattern: RegExp) => rule.selectors?.some((selector) => pattern.test(selector));
    if (has(WEAKER)) rule.selector += ',:where(:root)';
    if (has(STRONGER) || (declaration.important && has(/^(html|:root)$/))) strongest.append(declaration.clone());
  });
  return sheet.append(strongest);
}

function plainColour(name: ColourName, value: string, scheme: Scheme): string {
  const [light, dark] = postcss.list.comma(/^light-dark\((.*)\)$/s.exec(value.trim())?.[1] ?? '');
  if (light && dark) return plainColour(name, scheme === 'light' ? light : dark, scheme);
  // For so old a browser, esbuild spells every colour that it knows in sRGB.
  const { code } = transformSync(`a{color:${value}}`, { loader: 'css', minify: true, target: 'ie11' });
  const colour = ((postcss.parse(code).first as Rule).first as Declaration).value;
  if (PLAIN_COLOUR.test(colour)) return colour;
  throw optionError(
    `A picture cannot use ${colourVariable(name)}: ${value}. Give a plain colour, such as #a8324a or oklch(50% 0.15 10).`,
  );
}

export function paintFrom(customCss: URL, scheme: Scheme, decoder?: Decoder): Paint {
  const uses = COLOUR_NAMES.map((name) => `${name}:var(${colourVariable(name)})`).join(';');
  const sheet = settled(bundleSheet(customCss, decoder), scheme).append(`picture{${uses}}`);
  const { root } = postcss(resolveVariables({ preserve: false })).process(sheet, { from: undefined });
  const values = (root.last as Rule).nodes as Declaration[];
  const changed = values.filter(({ prop, value }) => value !== PALETTE[prop as ColourName][scheme]);
  const own = new Map(changed.map(({ prop, value }) => [prop, plainColour(prop as ColourName, value, scheme)]));
  return (name) => own.get(name) ?? PALETTE[name][scheme];
}
