import type { APIRoute, GetStaticPathsOptions } from 'astro';
import { currentPlan } from '../lib/astro/current-site.ts';
import { assertEndpointsFree } from '../lib/astro/host-endpoints.ts';
import type { Asset } from '../lib/page/site.ts';

export async function getStaticPaths(options: GetStaticPathsOptions) {
  await assertEndpointsFree(options);
  return currentPlan().assets.map((asset) => ({
    params: { sheet: asset.path.replace(/\.css$/, '') },
    props: { asset },
  }));
}

/** An endpoint, because Astro's own CSS pipeline would rename the files and round their numbers. */
export const GET: APIRoute<{ asset: Asset }> = ({ props }) =>
  new Response(props.asset.render(), { headers: { 'Content-Type': 'text/css' } });
