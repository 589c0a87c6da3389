import type { APIRoute } from 'astro';
import { currentPlan, site } from '../lib/astro/current-site.ts';
import { type Progress, progressChannel } from '../lib/astro/injected-pages.ts';
import { fileStem } from '../lib/page/addresses.ts';
import type { Page } from '../lib/page/site.ts';

/** Every generated page. An endpoint names its own files: a page route cannot write `a/index.html` beside `a/b.html`. */
export const getStaticPaths = () =>
  currentPlan().pages.map((page) => ({ params: { page: fileStem(site.hosting, page.path) }, props: { page } }));

let done = 0;

export const GET: APIRoute<{ page: Page }> = ({ props }) => {
  progressChannel.publish({ done: ++done, total: currentPlan().pages.length } satisfies Progress);
  // A response is slower to encode text than Buffer is.
  return new Response(Buffer.from(props.page.render()), { headers: { 'Content-Type': 'text/html' } });
};
