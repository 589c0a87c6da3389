import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { startChromium, startFirefox } from './puppeteer-driver.ts';
import { type Browser, type EngineName, type Session, sessionOn } from './session.ts';
import { startWebKit } from './webkit-driver.ts';

const ENGINES = {
  chromium: { commands: ['chromium', 'chromium-browser', 'google-chrome'], debian: 'chromium', start: startChromium },
  firefox: { commands: ['firefox-esr', 'firefox'], debian: 'firefox-esr', start: startFirefox },
  webkit: { commands: ['WebKitWebDriver'], debian: 'webkit2gtk-driver xvfb', start: startWebKit },
} as const;

const ALL_ENGINES = Object.keys(ENGINES) as EngineName[];

function executableOf(engine: EngineName): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return ENGINES[engine].commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

function missingError(engines: readonly EngineName[]): Error {
  const commands = engines.map((engine) => ENGINES[engine].commands[0]).join(', ');
  const packages = engines.map((engine) => ENGINES[engine].debian).join(' ');
  return new Error(`Not on the PATH: ${commands}. On Debian, run: apt-get install ${packages}`);
}

export function requiredExecutable(engine: EngineName): string {
  const executable = executableOf(engine);
  if (!executable) throw missingError([engine]);
  return executable;
}

/** The engines to test in: those named in STILLPLAY_ENGINES, or else those installed, which in CI must be all three. */
export function installedEngines(): EngineName[] {
  const { STILLPLAY_ENGINES: named } = process.env;
  if (named) return ALL_ENGINES.filter((engine) => named.includes(engine));
  const missing = ALL_ENGINES.filter((engine) => !executableOf(engine));
  const tolerated = process.env.CI === 'true' ? 0 : ALL_ENGINES.length - 1;
  if (missing.length > tolerated) throw missingError(missing);
  return ALL_ENGINES.filter((engine) => !missing.includes(engine));
}

/** Starting a browser costs more than most tests, so under Vitest one whose tab is closed waits for the next. */
const idle = new Map<Browser, EngineName>();

// This is how Vitest ends a worker.
process.once('SIGTERM', () =>
  Promise.allSettled([...idle.keys()].map((browser) => browser.quit())).then(() => process.exit()),
);

/** Opens a tab with the page's JavaScript off and a viewport of 1000 by 900. The caller closes it. */
export async function launch(engine: EngineName): Promise<Session> {
  const [waiting] = [...idle].find(([, name]) => name === engine) ?? [];
  const browser = waiting ?? (await ENGINES[engine].start(requiredExecutable(engine)));
  idle.delete(browser);
  try {
    const tab = await browser.newTab();
    await tab.setViewport(1000, 900);
    async function close(): Promise<void> {
      if (!process.env.VITEST) return browser.quit();
      await tab.close();
      idle.set(browser, engine);
    }
    return sessionOn(engine, { ...tab, close });
  } catch (error) {
    await browser.quit();
    throw error;
  }
}
