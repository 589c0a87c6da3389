import { type Content, Html, html } from './html.ts';

/** An empty icon spares the browser a request for `/favicon.ico`. */
export const NO_ICON = html`<link rel="icon" href="data:,">`;

/** The shell of every page. Its policy forbids scripts, even any that a host's server might add. */
export function documentMarkup(title: string, head: Content, body: Content): string {
  return html`
    <!DOCTYPE html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width">
        <meta http-equiv="Content-Security-Policy" content="script-src 'none'">
        <title>${title}</title>
        ${head}
      </head>
      <body>${body}</body>
    </html>`.source;
}

/** A page that carries its styles and makes no request. */
export function selfContainedDocument(title: string, css: string, body: Content): string {
  const styles = new Html(css.replaceAll('</', '<\\/'));
  return documentMarkup(title, html`<style>${styles}</style>${NO_ICON}`, body);
}
