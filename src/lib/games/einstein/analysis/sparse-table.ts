/**
 * An array of billions of chances, of which few are ever used. Like a processor's page tables, it hands out room a
 * page at a time and finds pages through chapters. Unlike a hash table, it keeps neighbours together, and so in cache.
 */
import { StillplayError } from '../../../core/errors.ts';

const PAGE = 16;
const PAGES_IN_CHAPTER = 128;

const MOST_PAGES = 2 ** 23;
const MOST_CHAPTERS = 2 ** 19;

export interface SparseTable {
  /** All 0 at first. */
  readonly chances: Float64Array;
  /** Where in `chances` an index of the whole array is kept. */
  entryFor(index: number): number;
}

/** Hands out the runs of an array in turn. It skips the first, so that 0 can mean "none yet". */
function allotter(array: ArrayLike<number>, run: number): () => number {
  let next = 0;
  return () => {
    next += run;
    if (next < array.length) return next;
    throw new StillplayError('solver-limit', 'Solving this position needs over 1 GB of memory. Ask for an estimate.');
  };
}

export function createSparseTable(length: number): SparseTable {
  // The system gives these arrays real memory only where they are written to.
  const chapters = new Int32Array(Math.ceil(length / PAGE / PAGES_IN_CHAPTER));
  const pages = new Int32Array(PAGES_IN_CHAPTER * Math.min(MOST_CHAPTERS, chapters.length + 1));
  const chances = new Float64Array(PAGE * Math.min(MOST_PAGES, pages.length));
  const newChapter = allotter(pages, PAGES_IN_CHAPTER);
  const newPage = allotter(chances, PAGE);

  function entryFor(index: number): number {
    const chapter = (index / (PAGE * PAGES_IN_CHAPTER)) | 0;
    const within = index & (PAGE * PAGES_IN_CHAPTER - 1);
    chapters[chapter] ||= newChapter();
    const page = (chapters[chapter] as number) + ((within / PAGE) | 0);
    pages[page] ||= newPage();
    return (pages[page] as number) + (within & (PAGE - 1));
  }

  return { chances, entryFor };
}
