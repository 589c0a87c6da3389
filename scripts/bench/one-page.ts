/**
 * The size and speed of the full game. It is driven by its public hooks and visible text alone, so the same presses can
 * measure another build in the same run: STILLPLAY_BASELINE names its folder.
 */
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'puppeteer-core';
import { at, range } from '../../src/lib/core/lists.ts';
import { type Random, seededRandom } from '../../src/lib/core/random.ts';
import { opponentMove } from '../../src/lib/games/einstein/one-page/opponent/index.ts';
import { GONE, legalMoves, NUMBERS, type Position, RED, winner } from '../../src/lib/games/einstein/rules.ts';
import { launch } from '../browsers/launch.ts';
import { moveName } from '../browsers/one-page-player.ts';
import { type Server, serve } from '../browsers/server.ts';
import { type EngineName, type Point, type Session, sleep, until } from '../browsers/session.ts';
import { readBuilt } from '../built-site.ts';
import { atMost, type Figure, FOR_COMPARISON, median } from './figure.ts';
import { workOf } from './main-thread.ts';

const [ENGINE, TWO_PLAYER, PLAIN] = ['einstein/engine.html', 'einstein/two-player.html', 'index.html'];

/** A cheap phone, as Lighthouse emulates one. */
const SLOWDOWN = 4;
const [LOADS, ROUNDS, LONG_GAME] = [3, 4, 24];

/** Long enough for all that a press sets off, and for the computer to show its roll and move. */
const [HOLD_MS, PRESS_MS, REPLY_MS] = [60, 600, 1600];

/** Each measure, with the one that it is compared with, and the most that it may be of the baseline's. */
const MEASURES = {
  load: { label: 'Work to load `engine.html`', against: 'plainLoad', limit: 0.5 },
  roll: { label: 'Roll, to the next frame', against: 'plainLoad', limit: 0.75 },
  move: { label: 'A move, to the next frame', against: 'plainLoad', limit: 0.75 },
  round: { label: 'All the work of a round', against: 'plainLoad', limit: 1 },
  lateMove: { label: `A move after ${LONG_GAME} plies, to the next frame`, against: 'move' },
  lateSwitch: { label: 'A switch there, to the next frame', against: 'move' },
  lateSave: { label: 'Save there, to the next frame', against: 'move' },
  back: { label: 'Work to come back to that game', against: 'load' },
  review: { label: 'Work to open its review', against: 'move', limit: 0.2 },
  idle: { label: 'Work in a second of waiting for Roll', against: 'move' },
} as const;

const REFERENCES = { plainLoad: 'loading the home page', load: 'loading the game', move: 'an early move' };

type Measure = keyof typeof MEASURES | 'plainLoad';

// What a player sees.

/** Runs in the page: the centre of the innermost visible match that has this text. */
function centreOf(selector: string, text: string): Point | undefined {
  const box = [...document.querySelectorAll(selector)]
    .findLast((match) => match.checkVisibility({ visibilityProperty: true }) && (!text || match.textContent === text))
    ?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Runs in the page: presses what lies at a point, and times the style and layout that follow. */
function timePress({ x, y }: Point): number {
  const control = document.elementFromPoint(x, y) as HTMLElement;
  const started = performance.now();
  control.click();
  document.body.getBoundingClientRect();
  return performance.now() - started;
}

/** Runs in the page: the cell under each visible stone. */
function stoneCells(): Record<string, number> {
  const boxes = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)]
      .filter((match) => match.checkVisibility({ visibilityProperty: true }))
      .map((match) => ({ stone: match.dataset.stone, box: match.getBoundingClientRect() }));
  const board = boxes('[data-board]')[0]?.box as DOMRect;
  const line = (offset: number) => Math.floor((5 * offset) / board.width);
  const cellOf = ({ x, y, width }: DOMRect) => 5 * line(y + width / 2 - board.y) + line(x + width / 2 - board.x);
  return Object.fromEntries(boxes('[data-stone]').map(({ stone, box }) => [stone, cellOf(box)]));
}

/** Each ply that a real die allows, as the controls that play it. */
const pliesFrom = (position: Position) =>
  NUMBERS.flatMap((roll) => {
    const face = `[data-face="${roll}"]`;
    if (position.toMove !== RED) return { controls: [face], next: opponentMove(position, roll) };
    return legalMoves(position, roll).map((move) => ({
      controls: [face, `[data-move="${moveName(move)}"]`],
      next: move.next,
    }));
  });

/** The controls of a game that the computer wins one round after `LONG_GAME` plies. */
function longGame(start: Position, random: Random): string[] {
  const played = [];
  let position = start;
  for (const ply of range(LONG_GAME + 2)) {
    const choices = pliesFrom(position).filter(({ next }) => (winner(next) !== null) === ply > LONG_GAME);
    const choice = choices[Math.floor(choices.length * random())];
    if (!choice) return longGame(start, random);
    played.push(...choice.controls);
    position = choice.next;
  }
  return played;
}

/** One build in one browser, and the times that it has taken. */
class Trial {
  private readonly times = new Map<Measure, number[]>();
  private readonly session: Session;
  private readonly server: Server;

  constructor(session: Session, server: Server) {
    this.session = session;
    this.server = server;
  }

  timeOf(measure: Measure): number {
    return median(this.times.get(measure) ?? []);
  }

  private note(measure: Measure, time: number): void {
    this.times.set(measure, [...(this.times.get(measure) ?? []), time]);
  }

  private work(action: () => Promise<void>, settleMs: number) {
    return workOf(this.session.page as Page, SLOWDOWN, () => action().then(() => sleep(settleMs)));
  }

  private find(selector: string, text = ''): Promise<Point> {
    return until(selector, () => this.session.afterWaits(centreOf, selector, text));
  }

  private async press(selector: string, text = ''): Promise<void> {
    await this.session.clickAt(await this.find(selector, text));
  }

  /** Only Chromium can be traced. Elsewhere the press is timed by the clock, without its painting. */
  private async timed(selector: string, settleMs = PRESS_MS) {
    const point = await this.find(selector);
    if (this.session.engine === 'chromium') return this.work(() => this.session.clickAt(point, HOLD_MS), settleMs);
    const time = await this.session.evaluate(timePress, point);
    await sleep(settleMs);
    return { all: time, toFrame: time };
  }

  /** A blank page comes between, so that nothing is left of the last game. */
  private async begin(fragment = ''): Promise<void> {
    await this.session.goto('about:blank');
    await this.session.goto(this.server.address(ENGINE) + fragment);
    await this.press('main *', 'Ready layout');
  }

  async load(): Promise<void> {
    for (const _ of range(LOADS)) {
      for (const [measure, page] of [
        ['plainLoad', PLAIN],
        ['load', ENGINE],
      ] as const) {
        await this.session.goto('about:blank');
        this.note(measure, (await this.work(() => this.session.goto(this.server.address(page)), PRESS_MS)).all);
      }
    }
  }

  /** Nobody can win within `ROUNDS` without a diagonal, but for the computer's last reply. */
  async playRounds(): Promise<void> {
    await this.begin();
    for (const _ of range(ROUNDS)) {
      const roll = await this.timed('[data-roll]');
      const move = await this.timed('[data-move]:not([data-move$=d])', REPLY_MS);
      this.note('roll', roll.toFrame);
      this.note('move', move.toFrame);
      this.note('round', roll.all + move.all);
    }
  }

  async wait(): Promise<void> {
    await this.begin();
    await sleep(REPLY_MS);
    this.note('idle', (await this.work(async () => {}, 1000)).all);
  }

  async playLongGame(): Promise<void> {
    const { session } = this;
    await this.begin('#real-die');
    await this.find('[data-face]');
    const cells = await session.evaluate(stoneCells);
    const stonesOf = (side: string) => NUMBERS.map((stone) => cells[`${side}${stone}`] ?? GONE);
    const controls = longGame({ size: 5, stones: [stonesOf('r'), stonesOf('b')], toMove: RED }, seededRandom(1));
    for (const control of controls.slice(0, -2)) await this.press(control);
    for (const _ of range(2)) this.note('lateSwitch', (await this.timed('[data-hints]')).toFrame);
    this.note('lateSave', (await this.timed('[data-share]')).toFrame);
    await this.press('[data-share]');
    await sleep(PRESS_MS);
    this.note('lateMove', (await this.timed(at(controls, controls.length - 2), REPLY_MS)).toFrame);
    await this.press(at(controls, controls.length - 1));
    await sleep(REPLY_MS);
    this.note('review', (await this.timed('[data-review]', REPLY_MS)).all);
    if (session.engine !== 'chromium') return;
    await session.goto(this.server.address(PLAIN));
    this.note('back', (await this.work(() => session.back(), REPLY_MS)).all);
  }
}

/** The builds take turns, so that a slow spell of the machine falls on both alike. */
async function trialsIn(engine: EngineName, sites: readonly string[]): Promise<Trial[]> {
  const session = await launch(engine);
  const servers = await Promise.all(sites.map((site) => serve(site)));
  const trials = servers.map((server) => new Trial(session, server));
  const parts = ['playRounds', 'playLongGame', ...(engine === 'chromium' ? (['load', 'wait'] as const) : [])] as const;
  try {
    for (const part of parts) for (const trial of trials) await trial[part]();
    return trials;
  } finally {
    await Promise.all([session.close(), ...servers.map((server) => server.close())]);
  }
}

// The figures.

function ratio(measure: string, value: number, other: number, unit: string, limit?: number): Figure {
  return {
    measure,
    result: `${(value / other).toFixed(2)}x (${value.toFixed(0)} ${unit} against ${other.toFixed(0)} ${unit})`,
    ...(limit ? { limit: `${limit}x`, isMet: value <= limit * other } : FOR_COMPARISON),
  };
}

const IN_CHROMIUM = Object.keys(MEASURES) as (keyof typeof MEASURES)[];
const ELSEWHERE = ['roll', 'move', 'lateMove', 'lateSwitch', 'lateSave', 'review'] as const;

async function speedFigures(engine: EngineName, sites: readonly string[]): Promise<Figure[]> {
  const [own, baseline] = (await trialsIn(engine, sites)) as [Trial, Trial?];
  const isTraced = engine === 'chromium';
  // A switch is a link, which Firefox follows only after the press has been timed.
  const untraced = ELSEWHERE.filter((measure) => engine !== 'firefox' || measure !== 'lateSwitch');
  return (isTraced ? IN_CHROMIUM : untraced).flatMap((measure) => {
    const { label, against, limit } = { limit: undefined, ...MEASURES[measure] };
    const reference = isTraced ? against : 'move';
    const compared = (name: string, time: number, most?: number) =>
      ratio(`${label}, in ${engine}, against ${name}`, own.timeOf(measure), time, 'ms', most);
    return [
      ...(reference === measure ? [] : [compared(REFERENCES[reference], own.timeOf(reference))]),
      ...(baseline ? [compared('the baseline', baseline.timeOf(measure), isTraced ? limit : undefined)] : []),
    ];
  });
}

function sizeFigures(site: string, baseline?: string): Figure[] {
  const gzipped = (page: string) => {
    const markup = readBuilt(page, site);
    const sheets = [...markup.matchAll(/rel="stylesheet" href="(.*?)"/g)].map(([, href = '']) =>
      readBuilt(posix.join(posix.dirname(page), href), site),
    );
    return [markup, ...sheets].reduce((sum, file) => sum + gzipSync(file).length, 0);
  };
  const bytesIn = (folder: string) => Buffer.byteLength(readBuilt(ENGINE, folder));
  return [
    ...[ENGINE, TWO_PLAYER].map((page) => atMost(`\`${page}\` with its styles, gzipped`, gzipped(page), 75_000, ' B')),
    atMost(`\`${ENGINE}\`, unzipped`, bytesIn(site), 270_000, ' B'),
    ...(baseline ? [ratio('The same, against the baseline', bytesIn(site), bytesIn(baseline), 'B', 0.5)] : []),
  ];
}

export async function benchOnePage(site: string, engines: readonly EngineName[]): Promise<Figure[]> {
  const { STILLPLAY_BASELINE: baseline } = process.env;
  const figures = sizeFigures(site, baseline);
  for (const engine of engines) figures.push(...(await speedFigures(engine, baseline ? [site, baseline] : [site])));
  return figures;
}
