/** Files for hosts, in a site that is Stillplay alone. A file of the user's own takes the place of either. */
import { readdirSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { AstroIntegration } from 'astro';

/** Left alone, `npx serve` redirects `a/index.html` to `a`, from where its relative links lead astray. */
function serveConfig(site: URL): string {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll('\\', '/'));
  const redirects = files
    .filter((file) => file.endsWith('/index.html'))
    .sort()
    .map((file) => ({ source: `/${posix.dirname(file)}`, destination: `/${file}`, type: 302 }));
  return `${JSON.stringify({ cleanUrls: ['!**/*.html'], redirects })}\n`;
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
