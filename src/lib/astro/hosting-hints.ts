/** Files for hosts, in a site that is Stillplay alone. A file of the user's own takes the place of either. */
import { readdirSync, writeFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

/** Left alone, `npx serve` shows `a/index.html` at `a`, and `b.html` at `b/`, from where relative links lead astray. */
function serveConfig(site: URL): string {
  const top = fileURLToPath(site);
  const redirects = readdirSync(top, { recursive: true, withFileTypes: true })
    .filter(({ name }) => name === 'index.html')
    .flatMap(({ parentPath }) => relative(top, parentPath).replaceAll(sep, '/') || [])
    .map((folder) => ({ source: `/${folder}`, destination: `/${folder}/index.html`, type: 302 }))
    .sort((one, other) => (one.destination < other.destination ? -1 : 1));
  return `${JSON.stringify({ cleanUrls: ['!**/*.html'], trailingSlash: false, redirects })}\n`;
}

export const HOSTING_HINTS: ReadonlyMap<string, (site: URL) => string> = new Map([
  ['serve.json', serveConfig],
  // Stops GitHub Pages from running Jekyll over a branch.
  ['.nojekyll', () => ''],
]);

export const hostingHints: AstroIntegration = {
  name: 'stillplay:hosting-hints',
  hooks: {
    'astro:build:done'({ dir }) {
      for (const [file, contents] of HOSTING_HINTS) writeFileSync(new URL(file, dir), contents(dir));
    },
  },
};
