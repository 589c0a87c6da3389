/** What every page's sheet declares. */
const THEME = {
  paper: { light: '#faf6ee', dark: '#191715' },
  card: { light: '#fffdf8', dark: '#25221f' },
  ink: { light: '#2a2420', dark: '#f2ebdf' },
  muted: { light: '#685e54', dark: '#b5aa9b' },
  line: { light: '#ddd2bf', dark: '#423c35' },
  frame: { light: '#4b392b', dark: '#6a5846' },
  cell: { light: '#f4e7cb', dark: '#39332c' },
  'cell-alt': { light: '#e9d7b1', dark: '#2e2924' },
  red: { light: '#c2362b', dark: '#cf4034' },
  blue: { light: '#1f5cb0', dark: '#2f6fca' },
  'red-text': { light: '#ad2b21', dark: '#ff9287' },
  'blue-text': { light: '#1a53a1', dark: '#8dbaff' },
  neutral: { light: '#cfa24e', dark: '#cfa24e' },
  'on-stone': { light: '#fff', dark: '#fff' },
  die: { light: '#fffdf8', dark: '#fffdf8' },
  pip: { light: '#2a2420', dark: '#2a2420' },
  accent: { light: '#e9a70c', dark: '#f5bd3a' },
  arrow: { light: '#19733f', dark: '#58cf8b' },
  good: { light: '#17683a', dark: '#17683a' },
  even: { light: '#5a524a', dark: '#5a524a' },
  bad: { light: '#8c2550', dark: '#8c2550' },
} as const;

/**
 * Every colour but the translucent black and white of shadows and highlights, which suit any theme. Each is the CSS
 * variable `--stillplay-NAME`, which hosts may set. Pages, figures and picture files all take theirs from here.
 */
export const PALETTE = {
  ...THEME,
  // For the sides of writers' games. Being alike in both themes, they need no declaration.
  yellow: { light: '#f2c21b', dark: '#f2c21b' },
  green: { light: '#23834a', dark: '#23834a' },
  orange: { light: '#ea7a1a', dark: '#ea7a1a' },
  purple: { light: '#8650c4', dark: '#8650c4' },
  black: { light: '#1c1a18', dark: '#1c1a18' },
  white: { light: '#fbfaf6', dark: '#fbfaf6' },
} as const;

export type ColourName = keyof typeof PALETTE;
export type Scheme = 'light' | 'dark';

export const COLOUR_NAMES = Object.keys(PALETTE) as ColourName[];

export const colourVariable = (name: ColourName): string => `--stillplay-${name}`;

/** Gives the value of a `fill` or a `stroke`. */
export type Paint = (colour: ColourName) => string;

export const LIGHT_PAINT: Paint = (name) => PALETTE[name].light;

/** For a picture in a page: the page's own variable, or else the figures' sheet, or else the light theme. */
export const PAGE_PAINT: Paint = (name) =>
  `var(${colourVariable(name)},var(--stillplay-figure-${name},${LIGHT_PAINT(name)}))`;

function declarationOf(name: ColourName, use: string): string | undefined {
  const [{ light, dark }, variable] = [PALETTE[name], colourVariable(name)];
  if (use === 'figure') return `--stillplay-figure-${name}:var(${variable},light-dark(${light},${dark}))`;
  if (use === 'card') return `${variable}:var(--stillplay-figure-${name})`;
  if (use === 'light') return `${variable}:${light}`;
  return dark === light ? undefined : `${variable}:${dark}`;
}

/** For a figure's sheet on a page that declares every colour, and so needs no second set of them. */
export const withPageColours = (css: string): string =>
  css
    .replace(/--stillplay-figure-([\w-]+):[^;}]*;?/g, (declaration, name) => (name in THEME ? '' : declaration))
    .replace(/--stillplay-figure-([\w-]+)/g, (variable, name) => (name in THEME ? colourVariable(name) : variable));

/**
 * Spells out the colours where a written sheet says `--stillplay-palette: light`, `dark`, `figure` or `card`. A figure
 * fills in those that its host leaves unset, and its card hands them on under the public names.
 */
export const withPalette = (css: string): string =>
  css.replace(/--stillplay-palette: ?(\w+)/g, (_, use) =>
    COLOUR_NAMES.flatMap((name) => (name in THEME && declarationOf(name, use)) || []).join(';'),
  );
