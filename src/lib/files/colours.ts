/** Reads a writer's colours out of their style sheet, for pictures that no browser will style. */
import { transformSync } from 'esbuild';
import postcss, { type AtRule, type Declaration, type Node, type Rule } from 'postcss';
import parseValue from 'postcss-value-parser';
import { StillplayError } from '../core/errors.ts';
import { COLOUR_NAMES, colourVariable, PALETTE, type Paint, type Scheme } from '../styles/palette.ts';
import { bundleSheet } from './user-modules.ts';

export type Colours = Readonly<Record<Scheme, Paint>>;

type Variables = ReadonlyMap<string, string>;

const DEEPEST_REFERENCE = 10;
const PLAIN_COLOUR = /^(#[\da-f]{3,8}|[a-z]+|rgba?\([\d.,%\s]+\))$/i;

/** How a selector of the whole page ranks in the cascade, or -1 for any other. The body's value hides the root's. */
function selectorRank(selector: string): number {
  const parts: string[] = selector.match(/:?[\w-]+|[^\s>(),]/g) ?? [];
  const weights: Record<string, number> = {
    '*': 0,
    ':where': 0,
    ':is': 0,
    ':host': 0,
    html: 1,
    ':root': 10,
    body: 1000,
  };
  if (!parts.every((part) => part in weights)) return -1;
  const rank = parts.reduce((sum, part) => sum + (weights[part] ?? 0), 0);
  return parts.includes(':where') ? rank - (rank % 1000) : rank;
}

/** Whether an at-rule's block applies on a modern screen of any size, in that scheme. */
function applies({ name, params }: AtRule, scheme: Scheme): boolean {
  if (name !== 'media') return name === 'layer' || (name === 'supports' && !params.startsWith('not'));
  const holds = ['only', 'screen', 'all', 'and', `(prefers-color-scheme:${scheme})`];
  return postcss.list
    .comma(params)
    .some((query) => postcss.list.space(query).every((part) => holds.includes(part.replaceAll(' ', ''))));
}

const blocksAround = ({ parent }: Node): Node[] => (parent ? [parent, ...blocksAround(parent)] : []);

/** Of two declarations, the one of higher rank holds. Below 0, it does not apply to a whole page. */
function rankOf(declaration: Declaration, scheme: Scheme): number {
  const atRules = blocksAround(declaration).filter((block): block is AtRule => block.type === 'atrule');
  const rank = Math.max(-1, ...((declaration.parent as Rule).selectors ?? []).map(selectorRank));
  if (rank < 0 || !atRules.every((rule) => applies(rule, scheme))) return -1;
  return rank + (declaration.important ? 400 : 0) + (atRules.some(({ name }) => name === 'layer') ? 0 : 200);
}

function variablesIn(css: string, scheme: Scheme): Variables {
  const found: { declaration: Declaration; rank: number }[] = [];
  postcss
    .parse(css)
    .walkDecls(/^--/, (declaration) => void found.push({ declaration, rank: rankOf(declaration, scheme) }));
  const ranked = found.filter(({ rank }) => rank >= 0).sort((a, b) => a.rank - b.rank);
  return new Map([
    ...COLOUR_NAMES.map((name) => [colourVariable(name), PALETTE[name][scheme]] as const),
    ...ranked.map(({ declaration: { prop, value } }) => [prop, value] as const),
  ]);
}

/** A value without `var()` and `light-dark()`, as far as they can be worked out. */
const resolved = (value: string, variables: Variables, scheme: Scheme, depth = 0): string =>
  parseValue.stringify(parseValue(value).nodes, (node) => {
    if (node.type !== 'function' || depth > DEEPEST_REFERENCE) return undefined;
    const [first = '', ...rest] = postcss.list.comma(parseValue.stringify(node.nodes));
    const chosen = { var: variables.get(first) ?? rest.join(), 'light-dark': scheme === 'light' ? first : rest[0] }[
      node.value
    ];
    return chosen ? resolved(chosen, variables, scheme, depth + 1) : undefined;
  });

function plainColour(name: string, variables: Variables, scheme: Scheme): string {
  const value = resolved(`var(${name})`, variables, scheme);
  // For so old a browser, esbuild spells every colour that it knows in sRGB.
  const { code } = transformSync(`a{color:${value}}`, { loader: 'css', minify: true, target: 'ie11' });
  const colour = ((postcss.parse(code).first as Rule).first as Declaration).value;
  if (PLAIN_COLOUR.test(colour)) return colour;
  throw new StillplayError(
    'option',
    `A picture cannot use ${name}: ${variables.get(name)}. Give a plain colour, such as #a8324a or oklch(50% 0.15 10).`,
  );
}

export function loadColours(customCss?: URL): Colours {
  const css = customCss ? bundleSheet(customCss) : '';
  function paintIn(scheme: Scheme): Paint {
    const variables = variablesIn(css, scheme);
    const changed = COLOUR_NAMES.filter((name) => variables.get(colourVariable(name)) !== PALETTE[name][scheme]);
    const own = new Map(changed.map((name) => [name, plainColour(colourVariable(name), variables, scheme)]));
    return (name) => own.get(name) ?? PALETTE[name][scheme];
  }
  return { light: paintIn('light'), dark: paintIn('dark') };
}
