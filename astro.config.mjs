import { fileURLToPath } from 'node:url';
import { siteConfig } from './src/lib/astro/standalone.ts';
import { claimFolder } from './src/lib/cli/output-folder.ts';

// `npm run build` hands Astro this same configuration. Claiming lets it replace what `astro build` leaves in dist/.
const config = siteConfig();
const claim = { name: 'stillplay:claim', hooks: { 'astro:build:done': ({ dir }) => claimFolder(fileURLToPath(dir)) } };

export default { ...config, integrations: [...config.integrations, claim] };
