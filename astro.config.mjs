import { siteConfig } from './src/lib/astro/site-config.ts';

// For `astro dev` and `astro check`. `npm run build` hands Astro this same configuration.
export default siteConfig();
