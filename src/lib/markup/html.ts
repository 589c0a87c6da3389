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
const UNSAFE = /[&<>"\x00-\x08\x0b\x0c\x0e-\x1f]/g;

function render(content: Content): string {
  if (typeof content === 'string') return content.replace(UNSAFE, (char) => ENTITIES[char] ?? ' ');
  if (typeof content === 'number') return String(content);
  if (!content) return '';
  return content instanceof Html ? content.source : content.map(render).join('');
}

const compacted = new WeakMap<TemplateStringsArray, string[]>();

/**
 * A template whose values are escaped. A line break and its indent vanish, so templates can be laid out freely;
 * keep a space that matters on one line. Attribute values need double quotes.
 */
export function html(template: TemplateStringsArray, ...values: Content[]): Html {
  let parts = compacted.get(template);
  if (!parts) {
    parts = template.map((part) => part.replace(/\n\s*/g, ''));
    compacted.set(template, parts);
  }
  return new Html(parts.reduce((source, part, index) => source + render(values[index - 1]) + part));
}

/** ` name="value"`, or nothing when there is no value. */
export const attribute = (name: string, value: string | false | null | undefined): Content =>
  value ? html` ${name}="${value}"` : null;

export const classes = (...names: (string | false | null | undefined)[]): Content =>
  attribute('class', names.filter(Boolean).join(' '));
