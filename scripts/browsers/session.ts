import type { Page } from 'puppeteer-core';

export type EngineName = 'chromium' | 'firefox' | 'webkit';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Key = 'Tab' | 'Enter' | 'Space' | 'Escape' | 'ArrowLeft' | 'ArrowUp' | 'ArrowRight' | 'ArrowDown';

/** What each automation protocol has to provide. */
export interface Driver {
  /** Puppeteer's page, for what only Chromium or Firefox can do. WebKit has none. */
  readonly page?: Page;
  goto(address: string): Promise<void>;
  back(): Promise<void>;
  reload(): Promise<void>;
  /** The value of a JavaScript expression, awaited. */
  run(expression: string): Promise<unknown>;
  /** A real press of the mouse, held for `holdMs`, at a point of the viewport. */
  clickAt(point: Point, holdMs?: number): Promise<void>;
  press(key: Key, held?: 'Shift'): Promise<void>;
  /** WebKit's window cannot be narrower than its toolbar, about 450 px. */
  setViewport(width: number, height: number): Promise<void>;
  /** The viewport as a PNG. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** A running browser, which lends one fresh tab at a time. */
export interface Browser {
  newTab(): Promise<Driver>;
  quit(): Promise<void>;
}

/** One tab with the page's own JavaScript off. */
export interface Session extends Driver {
  readonly engine: EngineName;
  /**
   * Runs a function in the page. It cannot see outer variables, and values pass as JSON. With JavaScript off no
   * timer fires, and in Firefox no promise settles.
   */
  evaluate<Args extends unknown[], Result>(inspect: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>>;
  /** Evaluates as if the player had first waited out every guard against double taps, pause and slide. */
  afterWaits<Args extends unknown[], Result>(
    inspect: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
  /** Evaluates until the result is truthy, and returns it. */
  waitFor<Args extends unknown[], Result>(inspect: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>>;
  /** Waits until the browser has drawn, which is when it takes the focus from a hidden control. */
  nextFrame(): Promise<unknown>;
  /** Waits for a visible match, scrolls to it if need be, lifts any guard against double taps, and gives its centre. */
  centreOf(selector: string): Promise<Point>;
  /** Clicks the centre of the first visible match. It does not wait for a navigation. */
  click(selector: string, holdMs?: number): Promise<void>;
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const PATIENCE_MS = 20_000;

/** Polls until `attempt` gives something truthy. Errors count as "not yet", since a page may be navigating. */
export async function until<Result>(what: string, attempt: () => Promise<Result>): Promise<NonNullable<Result>> {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await sleep(15);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/** The end of one wait may start the next. A clock, or a wait that a test has drawn out, is left to run. */
function finishWaits(): void {
  const isWait = (animation: Animation) => {
    const name = (animation as CSSAnimation).animationName ?? (animation as CSSTransition).transitionProperty;
    const isBrief = Number(animation.effect?.getComputedTiming().endTime) < 2000;
    const isNamed = /^(untouchable|unseen|wait|translate$|--wire-)|shield$/.test(name);
    return animation.playState === 'running' && isBrief && isNamed;
  };
  for (let round = 0; round < 5; round++) {
    // Firefox answers size queries only after layout, which measuring forces.
    document.documentElement.getBoundingClientRect();
    const waits = document.getAnimations().filter(isWait);
    if (waits.length === 0) return;
    for (const wait of waits) wait.finish();
  }
}

function visibleCentre(selector: string): Point | null {
  const element = [...document.querySelectorAll(selector)].find((match) =>
    match.checkVisibility({ visibilityProperty: true }),
  );
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const centre = { x: x + width / 2, y: y + height / 2 };
  // WebKit lists no animation of a `details`, so that guard has to be waited out.
  const top = document.elementFromPoint(centre.x, centre.y);
  return top?.matches('details') && top !== element ? null : centre;
}

export function sessionOn(engine: EngineName, driver: Driver): Session {
  const evaluatingAfter =
    (prepare: () => void): Session['evaluate'] =>
    async (inspect, ...args) => {
      // tsx wraps named functions in a helper, __name, that the page lacks.
      const call = `((__name) => {
        (${prepare})();
        const result = (${inspect})(...${JSON.stringify(args)});
        const pack = (value) => JSON.stringify([value]);
        return result instanceof Promise ? result.then(pack) : pack(result);
      })((named) => named)`;
      return JSON.parse(String(await driver.run(call)))[0];
    };
  const [evaluate, afterWaits] = [evaluatingAfter(() => {}), evaluatingAfter(finishWaits)];
  const centreOf = (selector: string) => until(selector, () => afterWaits(visibleCentre, selector));
  return {
    ...driver,
    engine,
    evaluate,
    afterWaits,
    centreOf,
    nextFrame: driver.screenshot,
    waitFor: (inspect, ...args) => until(`${inspect} with [${args}]`, () => evaluate(inspect, ...args)),
    click: async (selector, holdMs) => driver.clickAt(await centreOf(selector), holdMs),
  };
}
