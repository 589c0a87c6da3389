import type { APIRoute } from 'astro';
import { currentOutput } from '../lib/astro/current-site.ts';
import type { RoutedFile } from '../lib/astro/injected-pages.ts';

export const getStaticPaths = async () =>
  (await currentOutput()).assets.map((asset) => ({
    params: { sheet: asset.path.replace(/\.css$/, '') },
    props: { asset },
  }));

/** An endpoint, because Astro's own CSS pipeline would rename the files and round their numbers. */
export const GET: APIRoute<{ asset: RoutedFile }> = async ({ props }) =>
  new Response(await props.asset.render(), { headers: { 'Content-Type': 'text/css' } });
