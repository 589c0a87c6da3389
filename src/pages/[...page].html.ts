import type { APIRoute } from 'astro';
import { currentOutput, site } from '../lib/astro/current-site.ts';
import { type Progress, progressChannel, type RoutedFile } from '../lib/astro/injected-pages.ts';
import { fileStem } from '../lib/page/addresses.ts';

/** Every generated page. An endpoint names its own files: a page route cannot write `a/index.html` beside `a/b.html`. */
export async function getStaticPaths() {
  const { pages } = await currentOutput();
  return pages.map((page) => ({
    params: { page: fileStem(site.hosting, page.path) },
    props: { page, total: pages.length },
  }));
}

let done = 0;

export const GET: APIRoute<{ page: RoutedFile; total: number }> = async ({ props: { page, total } }) => {
  const body = await page.render();
  progressChannel.publish({ done: ++done, total } satisfies Progress);
  // A response is slower to encode text than Buffer is.
  return new Response(typeof body === 'string' ? Buffer.from(body) : body, {
    headers: { 'Content-Type': 'text/html' },
  });
};
