import { perObject } from '../core/lists.ts';

/** Markup that is safe to write out. Plain strings are text, and are escaped wherever they meet it. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }

  toString(): string {
    return this.source;
  }
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
// biome-ignore lint/suspicious/noControlCharactersInRegex: SVG, being XML, cannot hold these at all
const UNSAFE = /[&<>"\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/;
const ALL_UNSAFE = new RegExp(UNSAFE, 'g');

/** A build calls this millions of times, hence the plain loops, and the test that spares most text a replace. */
function render(content: Content): string {
  if (content instanceof Html) return content.source;
  if (typeof content === 'string') {
    return UNSAFE.test(content) ? content.replace(ALL_UNSAFE, (char) => ENTITIES[char] ?? ' ') : content;
  }
  if (typeof content === 'number') return String(content);
  let source = '';
  if (content) for (const item of content) source += render(item);
  return source;
}

const compacted = perObject((template: TemplateStringsArray) => template.map((part) => part.replace(/\n\s*/g, '')));

/**
 * A template whose values are escaped. A line break and its indent vanish, so templates can be laid out freely;
 * keep a space that matters on one line. Attribute values need double quotes.
 */
export function html(template: TemplateStringsArray, ...values: Content[]): Html {
  const parts = compacted(template);
  let source = '';
  for (let index = 0; index < parts.length; index++) source += parts[index] + render(values[index]);
  return new Html(source);
}

/** ` name="value"`, or nothing when there is no value. */
export const attribute = (name: string, value: string | false | null | undefined): Content =>
  value ? html` ${name}="${value}"` : null;

export const classes = (...names: (string | false | null | undefined)[]): Content =>
  attribute('class', names.filter(Boolean).join(' '));

/**
 * Keeps from lynx what only a style sheet can make sense of. Lynx knows neither `hidden` nor `template`, and takes all
 * that lies between these two inert tags for a style sheet.
 */
export const notInTextBrowsers = (content: Content): Html =>
  html`<template><svg><style /></svg></template>${content}<template><style></style></template>`;

/** Markup as one piece, for reuse. The engine otherwise keeps a string as the tree of its parts, and walks it for every page. */
export function flatMarkup(content: Content): Html {
  const { source } = html`${content}`;
  return new Html([source.slice(0, 1), source.slice(1)].join(''));
}
