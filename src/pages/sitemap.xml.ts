import { currentOutput, site } from '../lib/astro/current-site.ts';
import { html } from '../lib/markup/html.ts';
import { absoluteAddress, rootedAddress } from '../lib/page/addresses.ts';

const WRITTEN_PAGES = ['how-it-works', 'example-article'];

/** Entry pages only: search engines have no use for thousands of boards. */
export async function GET() {
  const generated = (await currentOutput()).pages.flatMap(({ isEntry, path }) => (isEntry ? [path] : []));
  const entries = [...generated, ...WRITTEN_PAGES].map(
    (path) => html`<url><loc>${absoluteAddress(site.hosting, path) ?? rootedAddress(site.hosting, path)}</loc></url>`,
  );
  const sitemap = html`
    <?xml version="1.0" encoding="UTF-8"?>
    <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${entries}</urlset>`;
  return new Response(sitemap.source, { headers: { 'Content-Type': 'application/xml' } });
}
