import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect } from 'vitest';
import { projectRoot } from '../../scripts/built-site.ts';
import { compiledPackage } from './compiled-package.ts';

/** Starts a program. `result` settles with its exit status and all that it printed. */
export function start(program: string, args: string[], { cwd = projectRoot, input = '', env = {} } = {}) {
  // Vitest's own variables would make Astro and Vite behave as if under test.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|npm_(?!config_)|NODE_ENV$|BASE_URL$|MODE$|DEV$|PROD$|SSR$|TEST$)/.test(name),
  );
  const child = spawn(program, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), ASTRO_TELEMETRY_DISABLED: '1', ...env },
  });
  // The program may stop reading before the end.
  child.stdin.on('error', () => {});
  if (input instanceof Readable) input.pipe(child.stdin);
  else child.stdin.end(input);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (chunk) => {
      output[name] += chunk;
      child.emit('printed');
    });
  const result = once(child, 'close').then(([status]) => ({ status, ...output }));

  /** Waits for the program to print a match, on either stream. */
  async function printed(pattern: RegExp): Promise<string> {
    while (!pattern.test(output.stdout + output.stderr)) {
      const ended = await Promise.race([once(child, 'printed').then(() => null), result]);
      if (ended) throw new Error(`${program} ended without printing ${pattern}:\n${ended.stdout}${ended.stderr}`);
    }
    return pattern.exec(output.stdout + output.stderr)[0];
  }
  return { child, result, printed };
}

export const startStillplay = (args: string[], options = {}) =>
  start(process.execPath, [join(compiledPackage(), 'build/lib/cli/main.js'), ...args], options);

/** Runs the checkout's own command. */
export const stillplay = (args: string[], options = {}) => startStillplay(args, options).result;

/** A new folder outside the checkout, which `cleanUp` (`afterAll`, say) removes. */
export function scratchFolder(cleanUp: (remove: () => void) => void): string {
  const folder = mkdtempSync(join(tmpdir(), 'stillplay-test-'));
  cleanUp(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An author's text that would break any page that did not escape it. */
export const HOSTILE = '</title></style><script>"&';

/** A scratch folder in which to run the command. */
export function commandFolder(cleanUp: (remove: () => void) => void) {
  const folder = scratchFolder(cleanUp);
  const run = (args: string[], input: string | Buffer | Readable = '') => stillplay(args, { cwd: folder, input });
  return {
    folder,
    run,
    read: (file: string) => readFileSync(join(folder, file), 'utf8'),
    /** Expects an error that matches `message`, with no stack trace and nothing written. */
    async refuses(args: string[], message: RegExp) {
      const before = readdirSync(folder);
      const { status, stdout, stderr } = await run(args);
      expect([status, stdout]).toEqual([1, '']);
      expect(stderr).toMatch(message);
      expect(stderr).not.toMatch(/^\s+at /m);
      expect(readdirSync(folder)).toEqual(before);
    },
  };
}
