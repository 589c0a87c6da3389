/// <reference path="./selenium.d.ts" />
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { Builder, Key as Keys } from 'selenium-webdriver';
import { type Browser, type Driver, type Key, until } from './session.ts';

const KEYS: Record<Key, string> = {
  Tab: Keys.TAB,
  Enter: Keys.RETURN,
  Space: Keys.SPACE,
  Escape: Keys.ESCAPE,
  ArrowLeft: Keys.ARROW_LEFT,
  ArrowUp: Keys.ARROW_UP,
  ArrowRight: Keys.ARROW_RIGHT,
  ArrowDown: Keys.ARROW_DOWN,
};

/** Turning off JavaScript altogether would turn off WebDriver too. This drops every script that a page holds. */
const BROWSER_ARGUMENTS = ['--automation', '--enable-javascript-markup=false', '--enable-page-cache=false'];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode. Xvfb picks a free display and prints its number. */
async function startDisplay(children: ChildProcess[]): Promise<string> {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1400x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  children.push(xvfb);
  await once(xvfb, 'spawn');
  const [number] = await once(xvfb.stdout, 'data');
  return `:${String(number).trim()}`;
}

async function connect(executable: string, children: ChildProcess[]) {
  const DISPLAY = process.env.DISPLAY || (await startDisplay(children));
  const port = await freePort();
  // A virtual display has no GPU, and emulating one is far slower than drawing without.
  const env = { ...process.env, DISPLAY, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
  children.push(spawn(executable, [`--port=${port}`], { env, stdio: 'ignore' }));
  const server = `http://127.0.0.1:${port}`;
  await until('WebKitWebDriver to listen', async () => (await fetch(`${server}/status`)).ok);
  return new Builder()
    .usingServer(server)
    .withCapabilities({ browserName: 'MiniBrowser', 'webkitgtk:browserOptions': { args: BROWSER_ARGUMENTS } })
    .build();
}

export async function startWebKit(executable: string): Promise<Browser> {
  const children: ChildProcess[] = [];
  const stopChildren = () => {
    for (const child of children.toReversed()) child.kill();
  };
  // Vitest may not wait for a worker to quit its browsers.
  process.once('SIGTERM', stopChildren).once('exit', stopChildren);
  const browser = await connect(executable, children).catch((error) => {
    stopChildren();
    throw error;
  });

  async function setViewport(width: number, height: number): Promise<void> {
    const chrome = await browser.executeScript<{ width: number; height: number }>(
      'return { width: outerWidth - innerWidth, height: outerHeight - innerHeight }',
    );
    await browser
      .manage()
      .window()
      .setRect({ width: width + chrome.width, height: height + chrome.height });
    // The width is not awaited: the window cannot be narrower than its toolbar.
    await until('the window to resize', () => browser.executeScript(`return innerHeight === ${height}`));
  }

  const window: Driver = {
    goto: (address) => browser.get(address),
    back: () => browser.navigate().back(),
    reload: () => browser.navigate().refresh(),
    run: (expression) => browser.executeScript(`return ${expression}`),
    clickAt: ({ x, y }, holdMs = 0) =>
      browser
        .actions()
        .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
        .press()
        .pause(holdMs)
        .release()
        .perform(),
    press(key, held) {
      const keys = browser.actions();
      return (
        held ? keys.keyDown(Keys.SHIFT).sendKeys(KEYS[key]).keyUp(Keys.SHIFT) : keys.sendKeys(KEYS[key])
      ).perform();
    },
    setViewport,
    screenshot: async () => Buffer.from(await browser.takeScreenshot(), 'base64'),
    close: () => browser.get('about:blank'),
  };
  return { newTab: async () => window, quit: () => browser.quit().finally(stopChildren) };
}
