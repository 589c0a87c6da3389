import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import serveHandler from 'serve-handler';
import { describe, expect, it, onTestFinished } from 'vitest';
import { projectRoot, readBuilt, siteFolder } from '../../scripts/built-site.ts';
import { scratchFolder, start } from '../support/command.ts';
import { referencesIn } from '../support/pages.ts';

async function npmStart() {
  const cwd = scratchFolder(onTestFinished);
  symlinkSync(siteFolder, join(cwd, 'dist'));
  const [tsx, script] = ['node_modules/.bin/tsx', 'scripts/serve.ts'].map((path) => join(projectRoot, path));
  const { child, printed } = start(tsx, [script], { cwd, env: { PORT: '0' } });
  onTestFinished(() => void child.kill());
  return `http://127.0.0.1:${await printed(/\d+(?=\/ )/)}`;
}

/** `npx serve` hands this library the folder's `serve.json`. */
async function npxServe() {
  const config = { ...JSON.parse(readBuilt('serve.json')), public: siteFolder };
  const server = createServer((request, reply) => serveHandler(request, reply, config)).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

describe.each([
  ['npm start', npmStart],
  ['npx serve', npxServe],
])('under %s', (_, serve) => {
  it("a page's links are alive, however its address is typed", async () => {
    const origin = await serve();
    for (const end of ['', '/', '/index.html', '/x23-4o6-789', '/x23-4o6-789.html', '/../..']) {
      const page = await fetch(`${origin}/tic-tac-toe/engine${end}`);
      const text = await page.text();
      expect(text, end).toContain('<main');
      for (const address of referencesIn(text).filter((reference) => !/^\w+:/.test(reference))) {
        expect((await fetch(new URL(address, page.url), { method: 'HEAD' })).status, `${address} in ${page.url}`).toBe(
          200,
        );
      }
    }
  });

  it('a page is never served as a folder, from where its links would be dead', async () => {
    const page = await fetch(`${await serve()}/einstein/engine/`);
    expect(page.status === 404 || !page.url.endsWith('/'), `${page.status} at ${page.url}`).toBe(true);
  });
});
