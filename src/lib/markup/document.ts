import type { Words } from '../text/words.ts';
import { attribute, type Content, Html, html, notInTextBrowsers } from './html.ts';

/** An empty icon spares the browser a request for `/favicon.ico`. */
export const NO_ICON = html`<link rel="icon" href="data:,">`;

export interface DocumentInfo {
  readonly words: Words;
  readonly title: string;
  /** A phone then scrolls to what overflows, rather than zoom out to fit it. Zooming in is left alone. */
  readonly keepsScale?: boolean | undefined;
}

/** What every page starts from. Its policy forbids scripts, even any that a host's server might add. */
export function documentMarkup({ words, title, keepsScale }: DocumentInfo, head: Content, body: Content): string {
  return html`
    <!DOCTYPE html>
    <html lang="${words.lang}"${attribute('dir', words.dir === 'rtl' && words.dir)}>
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width${keepsScale && ',minimum-scale=1'}">
        <meta http-equiv="Content-Security-Policy" content="script-src 'none'">
        <title>${title}</title>
        ${head}
      </head>
      <body>${body}</body>
    </html>`.source;
}

/** Strings are matched too, so that the text in them is passed over. */
const STRING_OR_IMPORT = /(["'])(?:\\.|(?!\1).)*\1|@import(?:(["']).*?\2|[^;])*;/g;

/** A host's sheet comes after ours, but a browser loads its `@import` of a web font only from the very top. */
export function withImportsFirst(css: string): string {
  if (!css.includes('@import')) return css;
  const imports = new Set(css.match(STRING_OR_IMPORT)?.filter((match) => match.startsWith('@')));
  return [...imports].join('') + css.replace(STRING_OR_IMPORT, (match) => (imports.has(match) ? '' : match));
}

/** A page that carries its styles and makes no request. If a server's policy blocks them, it says so. */
export function selfContainedDocument(info: DocumentInfo, css: string, body: Content): string {
  const styles = new Html(withImportsFirst(`.unstyled{display:none}${css}`).replaceAll('</', '<\\/'));
  const blocked = notInTextBrowsers(html`<p class="unstyled"><strong>${info.words.say('file.unstyled')}</strong></p>`);
  return documentMarkup(info, html`<style>${styles}</style>${NO_ICON}`, [blocked, body]);
}
