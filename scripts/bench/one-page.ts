/** The size and speed of the one-page game, measured in Chromium. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PAGE_LIMIT } from '../../src/lib/core/enumerate.ts';
import { at, range } from '../../src/lib/core/lists.ts';
import { type Random, seededRandom } from '../../src/lib/core/random.ts';
import { loadStyles } from '../../src/lib/files/sheets.ts';
import { twoPlayerPages } from '../../src/lib/games/einstein/one-page/untimed.ts';
import { EDITION_IDS } from '../../src/lib/games/index.ts';
import { siteOf } from '../../src/lib/site/plan.ts';
import { launch } from '../browsers/launch.ts';
import { lookUntil, pressControl } from '../browsers/one-page-player.ts';
import { serve } from '../browsers/server.ts';
import { type Session, sleep } from '../browsers/session.ts';
import { atMost, type Figure, FOR_COMPARISON, median } from './figure.ts';

/** Milliseconds of style and layout: in the click itself, and until all that follows from it is on show. */
interface MoveTime {
  readonly click: number;
  readonly whole: number;
}

/** Each ply's move, game by game. Index 0 is ply 1. */
type Timings = MoveTime[][];

const GAMES = 15;
const LATE_PLY = 25;
const MIDDLE_PLY = 11;
const IDLE_SECONDS = 3;
/** Long enough for the opponent's die to settle, after which it thinks. */
const REPLY_MS = 300;
const LOADS = 15;

/** Main-thread time that a waiting page may take beyond a static one: a hundredth. */
const IDLE_MARGIN_MS_PER_SECOND = 10;

const ms = (time: number): string => `${time.toFixed(1)} ms`;

const medianAt = (timings: Timings, ply: number, span: keyof MoveTime = 'click'): number =>
  median(timings.map((game) => at(game, ply - 1)[span]));

const medianClick = (timings: Timings): number => median(timings.flat().map(({ click }) => click));

function sizeFigure(siteFolder: string, page: string, limit: number): Figure {
  const gzipped = (extension: string) => gzipSync(readFileSync(join(siteFolder, `${page}.${extension}`))).length;
  return atMost(`${page}.html and its styles, gzipped`, gzipped('html') + gzipped('css'), limit, ' B');
}

/** Runs in the page: makes a move and times the style and layout that follow. Diagonals would end games too soon. */
function timeMove(chance: number): number {
  const offered = [...document.querySelectorAll<HTMLElement>('[data-move]:not(.target[data-move$=d]) input')].filter(
    (move) => move.checkVisibility(),
  );
  const before = performance.now();
  offered[Math.floor(chance * offered.length)]?.click();
  document.body.getBoundingClientRect();
  return performance.now() - before;
}

async function openGame(session: Session, address: string): Promise<void> {
  await session.goto(address);
  const placers = await session.evaluate(() => document.querySelectorAll('.placing').length);
  for (let side = 0; side < placers; side++) await pressControl(session, 'Ready layout');
}

async function styleAndLayoutMs({ page }: Session): Promise<number> {
  const { RecalcStyleDuration = Number.NaN, LayoutDuration = Number.NaN } = (await page?.metrics()) ?? {};
  return 1000 * (RecalcStyleDuration + LayoutDuration);
}

/** Plays random moves, and gives nothing if the game ends too soon. */
async function timeGame(session: Session, address: string, plies: number, random: Random): Promise<MoveTime[] | null> {
  await openGame(session, address);
  const times: MoveTime[] = [];
  while (times.length < plies) {
    const seen = await lookUntil(session, 'a turn', (now) => now.rollButton || now.roll || now.winners.length);
    if (seen.winners.length > 0) return null;
    if (seen.rollButton) await session.clickAt(seen.rollButton);
    await lookUntil(session, 'a roll', (now) => now.roll);
    const before = await styleAndLayoutMs(session);
    const click = await session.evaluate(timeMove, random());
    await sleep(REPLY_MS);
    times.push({ click, whole: (await styleAndLayoutMs(session)) - before });
  }
  return times;
}

/** The pages take turns. Each game is loaded afresh, because browsers cache styles that they have met before. */
async function timeGames(session: Session, addresses: string[], plies: number, random: Random): Promise<Timings[]> {
  const timings = addresses.map((): Timings => []);
  for (const _ of range(GAMES)) {
    for (const [page, address] of addresses.entries()) {
      let times = null;
      while (!times) times = await timeGame(session, address, plies, random);
      at(timings, page).push(times);
    }
  }
  return timings;
}

interface Load {
  readonly painted: number;
  readonly parsed: number;
}

/** Runs in the page. A browser may paint before it has parsed all the turns. */
function loadTimes(): Load | undefined {
  const [paint] = performance.getEntriesByName('first-contentful-paint');
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return paint && load && { painted: paint.startTime, parsed: load.domInteractive };
}

async function loadFigures(session: Session, addresses: string[]): Promise<Figure[]> {
  const loads = addresses.map((): Load[] => []);
  for (const _ of range(LOADS)) {
    for (const [page, address] of addresses.entries()) {
      await session.goto('about:blank');
      await session.goto(address);
      at(loads, page).push((await session.waitFor(loadTimes)) as Load);
    }
  }
  const compared = (measure: string, moment: keyof Load) => {
    const medianOf = (page: number) => median(at(loads, page).map((load) => load[moment]));
    return ratioFigure(`${measure}, against a page without addresses`, medianOf(0), medianOf(1), 1.5);
  };
  return [compared('First paint', 'painted'), { ...compared('Parsing the whole page', 'parsed'), ...FOR_COMPARISON }];
}

/** Writes the two-player page without Open, Set up, Share and Record. */
function writePlainGame(folder: string): void {
  const hosting = { format: 'file', trailingSlash: true, root: '/' } as const;
  const spec = {
    hosting,
    styles: loadStyles(),
    hasHome: true,
    editions: EDITION_IDS,
    positions: [],
    maxPages: PAGE_LIMIT,
  };
  const { pages, assets } = twoPlayerPages(siteOf(spec), []);
  for (const { path, render } of [...pages.map((page) => ({ ...page, path: `${page.path}.html` })), ...assets]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), render());
  }
}

async function idleMsPerSecond({ page }: Session): Promise<number> {
  const busySeconds = async () => (await page?.metrics())?.TaskDuration ?? Number.NaN;
  await sleep(1000);
  const before = await busySeconds();
  await sleep(IDLE_SECONDS * 1000);
  return (((await busySeconds()) - before) * 1000) / IDLE_SECONDS;
}

async function idleFigure(session: Session, address: (file: string) => string): Promise<Figure> {
  await session.goto(address('einstein/match/4-0.html'));
  const still = await idleMsPerSecond(session);
  await openGame(session, address('einstein/two-player.html'));
  const waiting = await idleMsPerSecond(session);
  return {
    measure: 'Main-thread time a second while the game waits for a roll, against a static page',
    result: `${ms(waiting)} against ${ms(still)}`,
    limit: `${IDLE_MARGIN_MS_PER_SECOND} ms more`,
    isMet: waiting <= still + IDLE_MARGIN_MS_PER_SECOND,
  };
}

const ratioFigure = (measure: string, time: number, baseline: number, limit: number): Figure => ({
  measure,
  result: `${(time / baseline).toFixed(2)}x (${ms(time)} against ${ms(baseline)})`,
  limit: `${limit}x`,
  isMet: time <= limit * baseline,
});

export async function benchOnePage(siteFolder: string): Promise<Figure[]> {
  const session = await launch('chromium');
  const plainFolder = mkdtempSync(join(tmpdir(), 'stillplay-plain-'));
  writePlainGame(plainFolder);
  const [server, plainServer] = await Promise.all([serve(siteFolder), serve(plainFolder)]);
  try {
    const random = seededRandom(25);
    const bothPages = [server, plainServer].map(({ address }) => address('einstein/two-player.html'));
    const [ordinary = [], plain = []] = await timeGames(session, bothPages, LATE_PLY, random);
    // The opponent thinks after the player's move, and Red has the odd plies.
    const [thinking = []] = await timeGames(session, [server.address('einstein/engine.html')], MIDDLE_PLY, random);
    return [
      sizeFigure(siteFolder, 'einstein/two-player', 28_000),
      sizeFigure(siteFolder, 'einstein/engine', 58_000),
      ratioFigure('A move, against one on a page without addresses', medianClick(ordinary), medianClick(plain), 1.25),
      ...(await loadFigures(session, bothPages)),
      ratioFigure(
        `A move at ply ${LATE_PLY}, against one at ply 1`,
        medianAt(ordinary, LATE_PLY),
        medianAt(ordinary, 1),
        3,
      ),
      ratioFigure(
        `A move at ply ${MIDDLE_PLY} with the opponent's reply, against one without`,
        medianAt(thinking, MIDDLE_PLY, 'whole'),
        medianAt(ordinary, MIDDLE_PLY, 'whole'),
        5,
      ),
      await idleFigure(session, server.address),
    ];
  } finally {
    await Promise.all([session.close(), server.close(), plainServer.close()]);
    rmSync(plainFolder, { recursive: true });
  }
}
