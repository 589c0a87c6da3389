/** Keeps two builds from writing into one folder at once. */
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { cannotWriteError } from './files.ts';

const LOCK = '.stillplay-lock';
const RETRY_MS = 500;

/**
 * A lock lapses ten seconds after it was last touched, so a killed build leaves none stuck. A thread of its own
 * touches it, since solving and swapping can keep the main one busy for longer than that.
 */
const KEEPER = `
  const { parentPort, workerData: { library, lockfilePath } } = require('node:worker_threads');
  require(library).lockSync(lockfilePath, { lockfilePath, realpath: false });
  parentPort.on('message', () => {}).postMessage('locked');`;

/** The thread that holds the lock, or nothing if another build does. */
async function tryLock(lockfilePath: string): Promise<Worker | undefined> {
  const library = createRequire(import.meta.url).resolve('proper-lockfile');
  const keeper = new Worker(KEEPER, { eval: true, execArgv: [], workerData: { library, lockfilePath } });
  try {
    await once(keeper, 'message');
    return keeper;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
    throw cannotWriteError(dirname(lockfilePath), error);
  }
}

/** Runs `work` once no other build has the folder. A folder that was made only for the lock goes again. */
export async function withFolderLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const folder = resolve(path);
  const lock = join(folder, LOCK);
  let firstMade: string | undefined;
  let keeper: Worker | undefined;
  for (let attempt = 0; !keeper; attempt++) {
    if (attempt === 1) console.error(`Waiting for another build to finish with ${path}…`);
    if (attempt > 0) await setTimeout(RETRY_MS);
    firstMade ??= mkdirSync(folder, { recursive: true });
    keeper = await tryLock(lock);
  }

  function release(): void {
    rmSync(lock, { recursive: true, force: true });
    const isLeftOver = (made: string) => firstMade && made.startsWith(firstMade) && existsSync(made);
    for (let made = folder; isLeftOver(made) && readdirSync(made).length === 0; made = dirname(made)) rmdirSync(made);
  }
  process.on('exit', release);
  keeper.on('error', () => {
    console.error(`error: This build was held up, and another took ${path}. Run it again.`);
    process.off('exit', release).exit(1);
  });
  try {
    return await work();
  } finally {
    await keeper.terminate();
    process.off('exit', release);
    release();
  }
}
