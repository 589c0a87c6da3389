import { currentPlan, site } from '../lib/astro/current-site.ts';
import { sitemap } from '../lib/site/home.ts';

export const GET = () => new Response(sitemap(site.hosting, currentPlan().pages));
