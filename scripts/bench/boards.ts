import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launch } from '../browsers/launch.ts';
import { type Server, serve } from '../browsers/server.ts';
import { type EngineName, type Session, sleep } from '../browsers/session.ts';
import { filesIn, isBoardFile, readBuilt } from '../built-site.ts';
import { atMost, type Figure, median } from './figure.ts';

const EDITIONS = [
  ...['engine', 'engine-first', 'easy', 'two-player'].map((name) => [`tic-tac-toe/${name}/`, 1100] as const),
  ...['3x3', '4x4', 'endgames'].map((name) => [`einstein/${name}/`, 1700] as const),
];

const DELAY_MS = 300;
/** Firefox fetches one board at a time, and the move that is played here is the last of seven. */
const THINKING_MS = 3000;
const FOLDER = 'tic-tac-toe/two-player';
/** Boards that no other in the run links to, so that nothing has fetched them. */
const COLD_BOARDS = [
  'x2o-456-789',
  'x23-o56-789',
  'x23-4o6-789',
  'x23-45o-789',
  'x23-456-o89',
  'x23-456-7o9',
  'x23-456-78o',
];

/** From the start of the navigation to the end of loading, by the page's own clock. */
const loadTime = (session: Session, marks: number): Promise<number> =>
  session.waitFor((count) => {
    const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    return document.querySelectorAll('.sp-stone').length === count && entry?.loadEventEnd;
  }, marks) as Promise<number>;

async function timeMoves(session: Session, server: Server): Promise<{ prefetched: number; cold: number }> {
  const [prefetched, cold] = [[] as number[], [] as number[]];
  await session.goto(server.address(`${FOLDER}/123-456-78x.html`));
  server.delayMs = DELAY_MS;
  for (const board of COLD_BOARDS) {
    await session.goto(server.address(`${FOLDER}/${board}.html`));
    cold.push(await loadTime(session, 2));
    await sleep(THINKING_MS);
    await session.click('[data-moves] li:last-child a');
    prefetched.push(await loadTime(session, 3));
  }
  return { prefetched: median(prefetched), cold: median(cold) };
}

async function prefetchFigure(site: string, engine: EngineName, name: string): Promise<Figure> {
  const [server, session] = await Promise.all([serve(site), launch(engine)]);
  try {
    const { prefetched, cold } = await timeMoves(session, server);
    return {
      measure: `A move in ${name} with ${DELAY_MS} ms of delay, against a cold page`,
      result: `${(prefetched / cold).toFixed(2)}x (${prefetched.toFixed(0)} ms against ${cold.toFixed(0)} ms)`,
      limit: '0.5x',
      isMet: prefetched <= cold / 2,
    };
  } finally {
    await session.close();
    await server.close();
  }
}

export async function benchBoards(site: string): Promise<Figure[]> {
  const files = filesIn(site);
  const gzipped = (file: string) => gzipSync(readBuilt(file, site)).length;
  const sizes = new Map(files.filter(isBoardFile).map((file) => [file, gzipped(file)]));
  const boardsOf = (folder: string) => [...sizes.keys()].filter((file) => file.startsWith(folder));
  const sizeOf = (file: string) => sizes.get(file) ?? Number.NaN;

  /** A move fetches its board, unless that is there already, and all that the board prefetches. */
  function fetchedBy(file: string): number {
    const next = [...readBuilt(file, site).matchAll(/rel="prefetch" href="([^"]*)"/g)];
    return next.reduce((sum, [, href = '']) => sum + sizeOf(posix.join(posix.dirname(file), href)), sizeOf(file));
  }
  const medianMove = (game: string) => median(boardsOf(game).map(fetchedBy));

  return [
    atMost('Files in the default site', files.length, 19_999),
    ...EDITIONS.map(([folder, limit]) =>
      atMost(`Median board in \`${folder}\`, gzipped`, median(boardsOf(folder).map(sizeOf)), limit, ' B'),
    ),
    atMost("The board pages' style sheet, gzipped", gzipped('stillplay.css'), 8000, ' B'),
    atMost('All that a median tic-tac-toe move fetches, gzipped', medianMove('tic-tac-toe'), 15_000, ' B'),
    atMost('All that a median Einstein move fetches, gzipped', medianMove('einstein'), 15_000, ' B'),
    await prefetchFigure(site, 'chromium', 'Chromium'),
    await prefetchFigure(site, 'firefox', 'Firefox'),
  ];
}
