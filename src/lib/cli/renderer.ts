/**
 * Solves and renders the default site in a process of its own, while Astro starts and writes. It is no thread, because
 * a thread of a checkout could not load TypeScript.
 */
import { type ChildProcess, fork } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { on, once } from 'node:events';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type PlanRequest, planRequests, type RoutedOutput } from '../astro/injected-pages.ts';
import { at, groupBy } from '../core/lists.ts';
import { EDITION_IDS, EDITIONS } from '../games/index.ts';
import { planSite, type SiteSpec } from '../site/plan.ts';
import { editionBoards } from '../site/whereabouts.ts';

const FILES_A_MESSAGE = 50;

async function renderForParent(): Promise<void> {
  const send = (message: object) => new Promise((sent) => process.send?.(message, sent));
  process.on('disconnect', () => process.exit());
  const order = once(process, 'message');
  for (const id of EDITION_IDS) if ('boards' in EDITIONS[id]) editionBoards(id, EDITIONS[id]);
  const { pages: planned, assets } = planSite((await order)[0] as SiteSpec);
  // Boards are quicker to render than to write. With them first, the slow pages are ready by the time they are wanted.
  const folders = groupBy(planned, ({ path }) => posix.dirname(path));
  const pages = [...folders.values()].sort((a, b) => b.length - a.length).flat();
  await send([pages, assets].map((files) => files.map(({ render: _, ...file }) => file)));
  const files = [...pages, ...assets];
  for (let first = 0; first < files.length; first += FILES_A_MESSAGE) {
    await send(files.slice(first, first + FILES_A_MESSAGE).map((file) => Buffer.from(file.render() as string)));
  }
}

async function outputOf(child: ChildProcess, failure: Promise<never>, spec: SiteSpec): Promise<RoutedOutput> {
  const messages = on(child, 'message');
  const next = async () => (await Promise.race([messages.next(), failure])).value[0];
  child.send(spec, () => {});
  const lists: { path: string }[][] = await next();
  const batches: Promise<Uint8Array<ArrayBuffer>[]>[] = [];
  let count = 0;
  const [pages = [], assets = []] = lists.map((files) =>
    files.map((file) => {
      const index = count++;
      async function render() {
        while (batches.length <= index / FILES_A_MESSAGE) batches.push(next());
        return at(await at(batches, Math.floor(index / FILES_A_MESSAGE)), index % FILES_A_MESSAGE);
      }
      return { ...file, render };
    }),
  );
  return { pages, assets };
}

/** Answers the routes' request for the plan, for as long as `build` runs. */
export async function withRenderer<Result>(build: () => Promise<Result>): Promise<Result> {
  const child = fork(fileURLToPath(import.meta.url), { serialization: 'advanced' });
  const failure = once(child, 'exit').then(() => Promise.reject(new Error('The pages could not be rendered.')));
  failure.catch(() => {});
  subscribe(planRequests.name, (message) => {
    const request = message as PlanRequest;
    request.output = outputOf(child, failure, request.spec);
  });
  try {
    return await build();
  } finally {
    child.kill();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await renderForParent();
