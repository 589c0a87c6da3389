/**
 * The size and speed of the one-page game, in Chromium. Speeds are ratios within one run: to an earlier commit's pages,
 * which are built from git unless STILLPLAY_BASELINE names a folder that has them, or to the page without an add-on.
 */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { CDPSession } from 'puppeteer-core';
import { at, range } from '../../src/lib/core/lists.ts';
import { type Random, seededRandom } from '../../src/lib/core/random.ts';
import { loadStyles } from '../../src/lib/files/user-modules.ts';
import { parsePosition } from '../../src/lib/games/einstein/notation.ts';
import { REVIEW } from '../../src/lib/games/einstein/one-page/review/review.ts';
import type { AddOn } from '../../src/lib/games/einstein/one-page/setup.ts';
import { SHARING } from '../../src/lib/games/einstein/one-page/sharing/add-on.ts';
import { twoPlayerPages } from '../../src/lib/games/einstein/one-page/untimed.ts';
import { networkLink, withNetwork } from '../../src/lib/games/einstein/one-page/view/network.ts';
import { legalMoves, type Position, RED, winner } from '../../src/lib/games/einstein/rules.ts';
import { EDITION_IDS } from '../../src/lib/games/index.ts';
import { siteOf } from '../../src/lib/site/plan.ts';
import { launch } from '../browsers/launch.ts';
import { drawnPosition, lookUntil, moveName, pressControl } from '../browsers/one-page-player.ts';
import { type Server, serve } from '../browsers/server.ts';
import { type Session, sleep } from '../browsers/session.ts';
import { projectRoot } from '../built-site.ts';
import { atMost, type Figure, FOR_COMPARISON, median } from './figure.ts';

const BASELINE = '77776da';
const [TWO_PLAYER, ENGINE] = ['einstein/two-player.html', 'einstein/engine.html'];
const HOSTING = { format: 'file', trailingSlash: true, root: '/' } as const;

const GAMES = 3;
const PLIES = 25;
const ROUNDS = 5;
const LOADS = 11;
const IDLE_SECONDS = 3;

/** Long enough for a die to come to rest, and for the computer to show its roll and move. */
const [ROLL_MS, REPLY_MS] = [400, 1300];

/** Main-thread time that a waiting page may take beyond a static one: a hundredth. */
const IDLE_MARGIN_MS_PER_SECOND = 10;

const ms = (time: number): string => `${time.toFixed(1)} ms`;

const ratioFigure = (measure: string, time: number, baseline: number, limit?: number): Figure => ({
  measure,
  result: `${(time / baseline).toFixed(2)}x (${ms(time)} against ${ms(baseline)})`,
  ...(limit ? { limit: `${limit}x`, isMet: time <= limit * baseline } : FOR_COMPARISON),
});

function sizeFigure(siteFolder: string, page: string, limit: number): Figure {
  const markup = readFileSync(join(siteFolder, page), 'utf8');
  const sheets = [...markup.matchAll(/rel="stylesheet" href="(.*?)"/g)].map(([, href = '']) =>
    readFileSync(join(siteFolder, dirname(page), href)),
  );
  const bytes = [markup, ...sheets].reduce((sum, file) => sum + gzipSync(file).length, 0);
  return atMost(`${page} and its styles, gzipped`, bytes, limit, ' B');
}

// The pages to compare with.

function buildBaseline(root: string): string {
  mkdirSync(root);
  execFileSync('git', ['archive', '--output', join(root, 'source.tar'), BASELINE], { cwd: projectRoot });
  execFileSync('tar', ['xf', 'source.tar'], { cwd: root });
  symlinkSync(join(projectRoot, 'node_modules'), join(root, 'node_modules'));
  writeFileSync(
    join(root, 'write.ts'),
    `import { mkdirSync, writeFileSync } from 'node:fs';
    import { planned } from './tests/support/plans.ts';
    const { render } = planned({ hasHome: true, editions: ['einstein/two-player', 'einstein/engine'] });
    mkdirSync('dist/einstein', { recursive: true });
    for (const page of ['einstein/two-player', 'einstein/engine']) {
      writeFileSync('dist/' + page + '.html', render(page));
      writeFileSync('dist/' + page + '.css', render(page + '.css'));
    }`,
  );
  execFileSync(process.execPath, ['--import', 'tsx', 'write.ts'], { cwd: root });
  return join(root, 'dist');
}

/** Chromium spends a little on each registered property at every restyle, and hints need the network's anyway. */
const NETWORK_ONLY: AddOn = { markup: (_, page) => ({ end: page && networkLink(page) }), rules: () => [] };

function writeTwoPlayerPage(folder: string, ...addOns: AddOn[]): string {
  const site = siteOf({
    hosting: HOSTING,
    styles: loadStyles(),
    hasHome: true,
    editions: EDITION_IDS,
    positions: [],
    maxPages: 0,
  });
  const { pages, assets } = withNetwork(site, twoPlayerPages(site, addOns));
  for (const { path, render } of [...pages.map((page) => ({ ...page, path: `${page.path}.html` })), ...assets]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), render());
  }
  return folder;
}

// Clicks.

/** Runs in the page: clicks one of the visible matches, and has style and layout worked out. */
function clickOneOf(selector: string, chance: number): boolean {
  const controls = [...document.querySelectorAll<HTMLElement>(selector)].filter((match) => match.checkVisibility());
  controls[Math.floor(chance * controls.length)]?.click();
  document.body.getBoundingClientRect();
  return controls.length > 0;
}

/** A browser, and a clock of the processor time that it spends on style and layout. */
class Bench {
  readonly session: Session;
  private readonly devtools: CDPSession;

  constructor(session: Session, devtools: CDPSession) {
    this.session = session;
    this.devtools = devtools;
  }

  async spent(...metrics: string[]): Promise<number> {
    const all = (await this.devtools.send('Performance.getMetrics')).metrics;
    return all.reduce((sum, { name, value }) => sum + (metrics.includes(name) ? 1000 * value : 0), 0);
  }

  /** A click, with all that follows from it within `settleMs`. */
  async click(selector: string, settleMs = 0, chance = 0): Promise<number> {
    const clock = () => this.spent('RecalcStyleDuration', 'LayoutDuration');
    const before = await clock();
    await this.session.waitFor(clickOneOf, selector, chance);
    await sleep(settleMs);
    return (await clock()) - before;
  }

  /** Each game is loaded afresh, because browsers cache styles that they have met before. */
  async openGame(address: string): Promise<Position> {
    await this.session.goto('about:blank');
    await this.session.goto(address);
    const placers = await this.session.evaluate(() => document.querySelectorAll('.placing').length);
    for (const _ of range(placers)) await pressControl(this.session, 'Ready layout');
    const seen = await lookUntil(this.session, 'the first turn', (now) => now.rollButton || now.faces[1]);
    return parsePosition(drawnPosition(seen, RED));
  }
}

/** The rolls and moves of a random game that is won at the last of its `PLIES`. */
function scriptedGame(start: Position, random: Random): { roll: number; move: string }[] {
  const turns = [];
  for (let position = start; winner(position) === null; ) {
    const roll = 1 + Math.floor(6 * random());
    const moves = legalMoves(position, roll);
    const move = at(moves, Math.floor(moves.length * random()));
    turns.push({ roll, move: moveName(move) });
    position = move.next;
  }
  return turns.length === PLIES ? turns : scriptedGame(start, random);
}

/** The two clicks of each round against the computer, with its reply and all animations. Diagonals end games too soon. */
async function engineGame(bench: Bench, address: string, random: Random): Promise<{ roll: number; move: number }[]> {
  await bench.openGame(address);
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const roll = await bench.click('[data-roll] input, .button[data-move] input', ROLL_MS);
    const { moves, winners } = await lookUntil(bench.session, 'a turn', (seen) => seen.roll || seen.winners.length);
    if (winners.length > 0 || Object.keys(moves).length === 0) break;
    rounds.push({
      roll,
      move: await bench.click('[data-move]:not(.button):not([data-move$=d]) input', REPLY_MS, random()),
    });
    if ((await lookUntil(bench.session, 'the reply', () => true)).winners.length > 0) break;
  }
  return rounds;
}

/** Measures each subject several times, in turns, so that a slow spell of the machine falls on all alike. */
async function inTurns<Name extends string, Subject, Result>(
  times: number,
  subjects: Record<Name, Subject>,
  measure: (subject: Subject, name: Name) => Promise<Result>,
): Promise<Record<Name, Result[]>> {
  const names = Object.keys(subjects) as Name[];
  const results = Object.fromEntries(names.map((name): [Name, Result[]] => [name, []])) as Record<Name, Result[]>;
  for (const _ of range(times)) for (const name of names) results[name].push(await measure(subjects[name], name));
  return results;
}

const VERSIONS = ['now', 'before', 'unreviewed', 'networkOnly', 'unshared'] as const;
type Version = (typeof VERSIONS)[number];
type Servers = Record<Version, Server>;
type Benches = Record<Version, Bench>;

async function byVersion<Value>(make: (version: Version) => Promise<Value>): Promise<Record<Version, Value>> {
  const made = [];
  for (const version of VERSIONS) made.push([version, await make(version)]);
  return Object.fromEntries(made);
}

/** The time of each move of a game between two players. A real die lets all versions play it, side by side. */
async function twoPlayerGame(benches: Benches, servers: Servers): Promise<Record<Version, number>[]> {
  const starts = await byVersion((version) =>
    benches[version].openGame(`${servers[version].address(TWO_PLAYER)}#real-die`),
  );
  const times = [];
  for (const { roll, move } of scriptedGame(starts.now, seededRandom(PLIES))) {
    await byVersion((version) => benches[version].click(`[data-face="${roll}"] input`));
    await sleep(ROLL_MS);
    times.push(await byVersion((version) => benches[version].click(`[data-move="${move}"] input`)));
  }
  return times;
}

async function clickFigures(benches: Benches, servers: Servers): Promise<Figure[]> {
  const bench = benches.now;
  const games: Record<Version, number>[][] = [];
  const openings: number[] = [];
  const steps: number[] = [];
  while (games.length < GAMES) {
    games.push(await twoPlayerGame(benches, servers));
    await sleep(ROLL_MS);
    openings.push(await bench.click('[data-review]', ROLL_MS));
    for (const ply of range(PLIES)) steps.push(await bench.click(`[data-ply="${ply + 1}"]`));
  }
  const move = (version: Version) => median(games.flat().map((times) => times[version]));
  const moveAt = (ply: number) => median(games.map((game) => at(game, ply - 1).now));

  const random = seededRandom(ROUNDS);
  const [now, before] = [servers.now.address(ENGINE), servers.before.address(ENGINE)];
  const pages = { now, before, hinted: `${now}#hints`, hintedBefore: `${before}#hints` };
  const rounds = await inTurns(GAMES, pages, (address) => engineGame(bench, address, random));
  const click = (name: keyof typeof pages) => median(rounds[name].flat().map((round) => (round.roll + round.move) / 2));
  const withReply = median(rounds.now.flat().map((round) => round.move));

  return [
    ratioFigure(`A move between two players, against ${BASELINE}`, move('now'), move('before'), 1.25),
    ratioFigure(`A click against the computer, against ${BASELINE}`, click('now'), click('before'), 1.25),
    ratioFigure('The same with hints on', click('hinted'), click('hintedBefore'), 1.5),
    ratioFigure('A move, against one on a page without addresses', move('now'), move('unshared'), 1.25),
    ratioFigure('A move, against one on a page without hints and review', move('now'), move('unreviewed'), 1.05),
    ratioFigure('The same, if that page loads the network', move('now'), move('networkOnly'), 1.05),
    ratioFigure(`A move at ply ${PLIES}, against one at ply 1`, moveAt(PLIES), moveAt(1), 3),
    ratioFigure("A move with the computer's reply, against one without", withReply, move('now'), 5),
    ratioFigure(
      `Opening a review of ${PLIES} plies, against a click against the computer`,
      median(openings),
      click('now'),
      15,
    ),
    ratioFigure('A step in that review, against the same', median(steps), click('now'), 2),
  ];
}

// Loading, and waiting.

const firstPaint = (): number | undefined => performance.getEntriesByName('first-contentful-paint')[0]?.startTime;

async function loadFigures({ session }: Bench, { now, before, unshared }: Servers): Promise<Figure[]> {
  const paints = await inTurns(LOADS, { now, before, unshared }, async (server) => {
    await session.goto('about:blank');
    await session.goto(server.address(TWO_PLAYER));
    return (await session.waitFor(firstPaint)) ?? Number.NaN;
  });
  return [
    ratioFigure(`First paint for two players, against ${BASELINE}`, median(paints.now), median(paints.before), 1.25),
    ratioFigure('The same, against a page without addresses', median(paints.now), median(paints.unshared), 1.5),
  ];
}

async function idleFigure(bench: Bench, { address }: Server): Promise<Figure> {
  async function msPerSecond(): Promise<number> {
    await sleep(1000);
    const before = await bench.spent('TaskDuration');
    await sleep(IDLE_SECONDS * 1000);
    return ((await bench.spent('TaskDuration')) - before) / IDLE_SECONDS;
  }
  await bench.session.goto(address('einstein/match/4-0.html'));
  const still = await msPerSecond();
  await bench.openGame(address(TWO_PLAYER));
  const waiting = await msPerSecond();
  return {
    measure: 'Main-thread time a second while the game waits for a roll, against a static page',
    result: `${ms(waiting)} against ${ms(still)}`,
    limit: `${IDLE_MARGIN_MS_PER_SECOND} ms more`,
    isMet: waiting <= still + IDLE_MARGIN_MS_PER_SECOND,
  };
}

export async function benchOnePage(siteFolder: string): Promise<Figure[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'stillplay-pages-'));
  const servers: Servers = {
    now: await serve(siteFolder),
    before: await serve(process.env.STILLPLAY_BASELINE ?? buildBaseline(join(scratch, 'before'))),
    unreviewed: await serve(writeTwoPlayerPage(join(scratch, 'unreviewed'), SHARING)),
    networkOnly: await serve(writeTwoPlayerPage(join(scratch, 'network'), SHARING, NETWORK_ONLY)),
    unshared: await serve(writeTwoPlayerPage(join(scratch, 'unshared'), REVIEW)),
  };
  const benches = await byVersion(async () => {
    const session = await launch('chromium');
    const devtools = (await session.page?.createCDPSession()) as CDPSession;
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    return new Bench(session, devtools);
  });
  try {
    return [
      sizeFigure(siteFolder, TWO_PLAYER, 70_000),
      sizeFigure(siteFolder, ENGINE, 75_000),
      ...(await loadFigures(benches.now, servers)),
      ...(await clickFigures(benches, servers)),
      await idleFigure(benches.now, servers.now),
    ];
  } finally {
    await byVersion((version) => Promise.all([benches[version].session.close(), servers[version].close()]));
    rmSync(scratch, { recursive: true });
  }
}
