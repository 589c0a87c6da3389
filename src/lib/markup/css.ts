/** A CSS value, as opposed to a plain string, which is text. */
export interface CssValue {
  readonly css: string;
}

const escaped = (char: string): string => `\\${char.charCodeAt(0).toString(16)} `;

/** Text as a CSS string, which nothing in it can end. */
export const cssString = (text: string): string => `"${text.replace(/["\\<\p{Cc}]/gu, escaped)}"`;

/** A value for `content`, from a message's parts: its text as strings, with counters and the like between them. */
export const cssContent = (parts: readonly (string | CssValue)[]): string =>
  parts
    .filter((part) => part !== '')
    .map((part) => (typeof part === 'string' ? cssString(part) : part.css))
    .join(' ') || '""';
