import { StillplayError } from '../core/errors.ts';
import { fileStem, type Hosting } from '../page/addresses.ts';
import type { Page } from '../page/site.ts';

/** Pages that the user asked for in one breath. */
export interface Claim {
  /** How a message names whatever wants them. */
  readonly owner: string;
  readonly pages: readonly Page[];
}

/** Throws if two claims would write one file. Case is ignored, as macOS and Windows ignore it. The later is blamed. */
export function assertNoCollision(hosting: Hosting, claims: readonly Claim[]): void {
  const taken = new Map<string, { owner: string; file: string }>();
  for (const { owner, pages } of claims) {
    for (const { path } of pages) {
      const file = `${fileStem(hosting, path)}.html`;
      const rival = taken.get(file.toLowerCase());
      if (rival) {
        const aside = rival.file === file ? '' : `, which many disks cannot tell from ${rival.file}`;
        throw new StillplayError(
          'option',
          `Both ${rival.owner} and ${owner} would write ${file}${aside}. Choose another folder.`,
        );
      }
      taken.set(file.toLowerCase(), { owner, file });
    }
  }
}
