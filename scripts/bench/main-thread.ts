/** What Chromium's main thread spends on something. It is processor time, which other programs hardly disturb. */
import type { Page } from 'puppeteer-core';
import { sumOf } from '../../src/lib/core/lists.ts';
import { sleep, until } from '../browsers/session.ts';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** When it began, how long it took, and how much of that its thread ran, in microseconds. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: { readonly name?: string; readonly data?: { readonly type?: string } };
}

/** In milliseconds. */
export interface Work {
  readonly all: number;
  /** From the release of the pointer until the next frame is handed over. */
  readonly toFrame: number;
}

const CATEGORIES = ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline'];

const threadOf = ({ pid, tid }: TraceEvent): string => `${pid}/${tid}`;
const msOf = (tasks: readonly TraceEvent[]): number => sumOf(tasks.map(({ tdur = 0 }) => tdur / 1000));

function workIn(trace: readonly TraceEvent[]): Work {
  const mainThreads = new Set(trace.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const events = trace.filter((event) => mainThreads.has(threadOf(event))).toSorted((a, b) => a.ts - b.ts);
  const tasks = events.filter(({ name }) => name === 'RunTask');
  const released =
    events.find(({ name, args }) => name === 'EventDispatch' && args.data?.type === 'click')?.ts ?? Number.NaN;
  const drawn = events.find(({ name, ts }) => name === 'Commit' && ts > released)?.ts ?? Number.NaN;
  return { all: msOf(tasks), toFrame: msOf(tasks.filter(({ ts, dur = 0 }) => ts + dur > released && ts <= drawn)) };
}

/** On a busy machine a press may still be at work when its time is up. */
async function cameToRest(page: Page): Promise<boolean> {
  const busySeconds = async () => (await page.metrics()).TaskDuration ?? 0;
  const before = await busySeconds();
  await sleep(200);
  return (await busySeconds()) - before < 0.05;
}

/** Nothing may look into the page during `action`, or that would be counted too. */
export async function workOf(page: Page, slowdown: number, action: () => Promise<void>): Promise<Work> {
  await page.tracing.start({ categories: CATEGORIES });
  await page.emulateCPUThrottling(slowdown);
  await action();
  await until('the page to come to rest', () => cameToRest(page));
  await page.emulateCPUThrottling(null);
  return workIn(JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents);
}
