/** Reads the theme's colours out of the style sheets, for pictures that no browser will style. */
import { transformSync } from 'esbuild';
import { StillplayError } from '../core/errors.ts';
import { packageFile } from './paths.ts';
import { bundleSheet } from './user-modules.ts';

type Scheme = 'light' | 'dark';

/** By scheme, and then by a variable's name without `--stillplay-`. */
export type Colours = Readonly<Record<Scheme, Readonly<Record<string, string>>>>;

const PREFIX = '--stillplay-';
const DEEPEST_REFERENCE = 10;
const PLAIN_COLOUR = /^(#[\da-f]{3,8}|[a-z]+|rgba?\([\d.,%\s]+\))$/i;

/** Whether the block that `prelude` opens applies to a whole page in that scheme. */
const applies = (prelude: string, scheme: Scheme): boolean =>
  prelude.startsWith('@layer') ||
  prelude.replaceAll(' ', '').replace('screenand', '') === `@media(prefers-color-scheme:${scheme})` ||
  prelude.split(',').some((selector) => /^(:root|html|body|\*)$/.test(selector));

/** The custom properties that a minified sheet sets for a whole page. */
function variablesIn(css: string, scheme: Scheme): Map<string, string> {
  const variables = new Map<string, string>();
  const blocks: boolean[] = [];
  for (const [, text = '', end] of css.matchAll(/((?:"(?:\\.|[^"\\])*"|[^{};])*)([{};])/g)) {
    const [, name, value] = /^(--[\w-]+):(.*?)(?:!important)?$/s.exec(text) ?? [];
    if (name && value && blocks.every(Boolean)) variables.set(name, value.trim());
    if (end === '{') blocks.push(applies(text, scheme));
    if (end === '}') blocks.pop();
  }
  return variables;
}

/** One argument of a function, which may itself call a function that calls no other. */
const ARGUMENT = String.raw`\s*((?:[^(),]|\([^()]*\))+?)\s*`;
const VARIABLE = new RegExp(String.raw`var\(\s*(--[\w-]+)\s*(?:,${ARGUMENT})?\)`, 'g');
const LIGHT_DARK = new RegExp(String.raw`light-dark\(${ARGUMENT},${ARGUMENT}\)`, 'g');

function plainColour(name: string, variables: ReadonlyMap<string, string>, scheme: Scheme): string {
  let value = `var(${name})`;
  for (let depth = 0; depth < DEEPEST_REFERENCE; depth++) {
    value = value
      .replace(VARIABLE, (whole, other, fallback) => variables.get(other) ?? fallback ?? whole)
      .replace(LIGHT_DARK, scheme === 'light' ? '$1' : '$2');
  }
  // For so old a browser, esbuild spells every colour that it knows in sRGB.
  const { code } = transformSync(`a{color:${value}}`, { loader: 'css', minify: true, target: 'ie11' });
  const colour = /color:([^;}]*)/.exec(code)?.[1] ?? '';
  if (PLAIN_COLOUR.test(colour)) return colour;
  throw new StillplayError(
    'option',
    `A picture cannot use ${name}: ${variables.get(name)}. Give a plain colour, such as #a8324a or oklch(50% 0.15 10).`,
  );
}

export function loadColours(customCss?: URL): Colours {
  const theme = bundleSheet(packageFile('src/lib/styles/theme.css'));
  const custom = customCss ? bundleSheet(customCss) : '';
  function coloursIn(scheme: Scheme): Record<string, string> {
    const own = [...variablesIn(theme, scheme)].filter(([, value]) => PLAIN_COLOUR.test(value));
    const variables = variablesIn(theme + custom, scheme);
    return Object.fromEntries(own.map(([name]) => [name.replace(PREFIX, ''), plainColour(name, variables, scheme)]));
  }
  return { light: coloursIn('light'), dark: coloursIn('dark') };
}
