/** The colours of a picture, as the light theme of `theme.css` has them. */
export const PALETTE = {
  paper: '#faf6ee',
  ink: '#2a2420',
  frame: '#4b392b',
  cell: '#f4e7cb',
  'cell-alt': '#e9d7b1',
  red: '#c2362b',
  blue: '#1f5cb0',
  neutral: '#cfa24e',
  'on-stone': '#fff',
  die: '#fffdf8',
  pip: '#2a2420',
  accent: '#e9a70c',
  arrow: '#19733f',
} as const;

export type ColourName = keyof typeof PALETTE;

/** Gives the value of a `fill` or a `stroke`. */
export type Paint = (colour: ColourName) => string;

/** For a picture that stands alone. */
export const paintWith =
  (colours: Readonly<Record<string, string>>): Paint =>
  (name) =>
    colours[name] ?? PALETTE[name];

/** For a picture in a page: the page's own variable, or else the figures' sheet, or else the light theme. */
export const PAGE_PAINT: Paint = (name) => `var(--stillplay-${name},var(--stillplay-figure-${name},${PALETTE[name]}))`;
