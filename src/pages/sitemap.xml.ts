import { currentOutput, site } from '../lib/astro/current-site.ts';
import { sitemap } from '../lib/site/home.ts';

export const GET = async () => new Response(sitemap(site.hosting, (await currentOutput()).pages));
