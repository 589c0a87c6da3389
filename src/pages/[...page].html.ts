import type { APIRoute } from 'astro';
import { countPage, currentPlan, site } from '../lib/astro/current-site.ts';
import { fileStem, type Page } from '../lib/page/site.ts';

/** A page for every board that the enumerator finds, and all the other generated pages. */
export const getStaticPaths = () =>
  currentPlan().pages.map((page) => ({ params: { page: fileStem(site.hosting, page.path) }, props: { page } }));

/** An endpoint names its own files: a page route cannot write `a/index.html` beside `a/b.html`. */
export const GET: APIRoute<{ page: Page }> = ({ props }) => {
  countPage();
  // A response is slower to encode text than Buffer is.
  return new Response(Buffer.from(props.page.render()), { headers: { 'Content-Type': 'text/html' } });
};
