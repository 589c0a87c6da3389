import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { projectRoot } from '../../scripts/built-site.ts';
import { scratchFolder, start } from './command.ts';
import { compiledPackage } from './compiled-package.ts';

/** STILLPLAY_MODULES names another `node_modules`, to try the same tests on another Astro. */
const modules = process.env.STILLPLAY_MODULES ?? join(projectRoot, 'node_modules');

export function writeAll(folder: string, files: Record<string, string>): string {
  for (const [file, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), contents);
  }
  return folder;
}

export const exampleGame = (name: string): string =>
  readFileSync(join(projectRoot, `examples/host-site/src/${name}.ts`), 'utf8');

/** With port 0, the dev server would come back from a restart on another. */
async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

/** An Astro project that has the checkout installed as a package. */
export function hostSite(cleanUp, { config = {}, options = {}, files = {}, hasPolicy = false }) {
  const parent = scratchFolder(cleanUp);
  symlinkSync(modules, join(parent, 'node_modules'));
  const root = join(parent, 'host');
  cpSync(compiledPackage(), join(root, 'node_modules/stillplay'), { recursive: true });
  const write = (more) => writeAll(root, more);
  // Astro 5 has its content policy as an experiment.
  const isAstro5 = JSON.parse(readFileSync(join(modules, 'astro/package.json'), 'utf8')).version.startsWith('5.');
  const policy = hasPolicy && { [isAstro5 ? 'experimental' : 'security']: { csp: true } };
  write({
    'astro.config.mjs': `import stillplay from 'stillplay';
      export default { ...${JSON.stringify({ ...config, ...policy })}, integrations: [stillplay(${JSON.stringify(options)})] };`,
    'package.json': '{ "type": "module", "dependencies": { "astro": "*", "stillplay": "*" } }',
    ...files,
  });

  const astro = (...args) => start(join(modules, '.bin/astro'), args, { cwd: root, env: { NO_COLOR: '1' } });
  return {
    out: join(root, 'dist'),
    write,
    async build() {
      const { status, stdout, stderr } = await astro('build').result;
      return { status, log: stdout + stderr };
    },
    /** Starts the dev server. */
    async dev() {
      const { child, result, printed } = astro('dev', '--host', '127.0.0.1', '--port', await freePort());
      cleanUp(() => child.kill('SIGKILL') && result);
      return { origin: await printed(/http:\/\/127\.0\.0\.1:\d+/), printed };
    },
  };
}
