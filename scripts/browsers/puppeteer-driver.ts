import puppeteer, { type Page, type Browser as Puppet } from 'puppeteer-core';
import type { Browser, Driver } from './session.ts';

const QUIET_CHROMIUM = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
  '--disable-gpu',
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton',
];

/** Even a headless browser redraws its toolbar for every page, which is a good part of a test's work. */
const NO_TOOLBAR = '--kiosk';

export function driverOf(page: Page): Driver {
  return {
    page,
    goto: async (address) => void (await page.goto(address)),
    back: async () => void (await page.goBack()),
    reload: async () => void (await page.reload()),
    run: (expression) => page.evaluate(expression),
    clickAt: ({ x, y }, delay = 0) => page.mouse.click(Math.round(x), Math.round(y), { delay }),
    async press(key, held) {
      if (held) await page.keyboard.down(held);
      await page.keyboard.press(key === 'Space' ? ' ' : key);
      if (held) await page.keyboard.up(held);
    },
    setViewport: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => page.close(),
  };
}

function browserOf(puppet: Puppet, prepare?: (page: Page) => Promise<void>): Browser {
  async function newTab(): Promise<Driver> {
    const page = await puppet.newPage();
    await prepare?.(page);
    return driverOf(page);
  }
  return { newTab, quit: () => puppet.close() };
}

/** In every engine Back loads a page anew, as it does for a reader once the page has left memory. */
const NO_PAGE_CACHE = '--disable-back-forward-cache';

export function launchChromium(executablePath: string): Promise<Puppet> {
  // Chromium's sandbox refuses to run as root.
  const args = [...QUIET_CHROMIUM, NO_TOOLBAR, NO_PAGE_CACHE, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  return puppeteer.launch({ executablePath, args });
}

export const startChromium = async (executablePath: string): Promise<Browser> =>
  browserOf(await launchChromium(executablePath), (page) => page.setJavaScriptEnabled(false));

export async function startFirefox(executablePath: string): Promise<Browser> {
  // Puppeteer never sees a page return from Firefox's back-forward cache, so that is off too.
  const extraPrefsFirefox = { 'javascript.enabled': false, 'browser.sessionhistory.max_total_viewers': 0 };
  // Reporting each request to Puppeteer costs a third of a page's load, and the server keeps its own list.
  const options = { executablePath, args: [NO_TOOLBAR], extraPrefsFirefox, networkEnabled: false };
  return browserOf(await puppeteer.launch({ browser: 'firefox', ...options }));
}
