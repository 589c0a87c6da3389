/** Changes a folder all at once, or not at all. */
import { cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cannotWriteError, entryAt } from './files.ts';

/** Inside the folder, so that it is on the same disk. */
const STAGE = '.stillplay-stage';

/** What a path is to become: a file or folder that is moved there, some text, or nothing. */
export type Change = { readonly path: string } & ({ readonly from: string } | { readonly text: string } | object);

function bringIn(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    cpSync(from, to, { recursive: true });
  }
}

/**
 * Everything that takes room is done on the stage first. What follows is only renaming, in the order given, and is
 * undone if it fails. It is all synchronous, so that no signal handler can cut in.
 */
export function applyChanges(folder: string, changes: readonly Change[]): void {
  const stage = join(folder, STAGE);
  const remove = (path: string) => rmSync(path, { recursive: true, force: true });
  const renamed: [from: string, to: string][] = [];
  function rename(from: string, to: string): void {
    if (!entryAt(from)) return;
    renameSync(from, to);
    renamed.push([from, to]);
  }

  let firstMade: string | undefined;
  try {
    remove(stage);
    firstMade = mkdirSync(stage, { recursive: true });
    changes.forEach((change, index) => {
      if ('from' in change) bringIn(change.from, join(stage, `new-${index}`));
      if ('text' in change) writeFileSync(join(stage, `new-${index}`), change.text);
    });
    changes.forEach(({ path }, index) => {
      rename(join(folder, path), join(stage, `old-${index}`));
      rename(join(stage, `new-${index}`), join(folder, path));
    });
  } catch (error) {
    for (const [from, to] of renamed.reverse()) renameSync(to, from);
    if (firstMade) remove(firstMade);
    throw cannotWriteError(folder, error);
  }
  remove(stage);
}
