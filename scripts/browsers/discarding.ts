/** A tab that Chromium really discards, as a phone does while its owner answers a message. */
import puppeteer, { type Page, type Browser as Puppet, type Target } from 'puppeteer-core';
import { requiredExecutable } from './launch.ts';
import { driverOf, launchChromium } from './puppeteer-driver.ts';
import { type Session, sessionOn, sleep, until } from './session.ts';

/** Chromium stores a tab a second after it has scrolled. */
const STORING_MS = 1500;

const isSite = (target: Target | Page): boolean => target.url().startsWith('http');

/** Runs in `chrome://discards`, and gives up if the tab is kept. */
const DISCARD = `(async () => {
  const tabs = (await import('./discards.js')).getOrCreateDetailsProvider();
  const site = async () => (await tabs.getTabDiscardsInfo()).infos.find(({ tabUrl }) => tabUrl.startsWith('http'));
  const before = await site();
  await tabs.discardById(before.id, 1);
  return (await site()).discardCount > before.discardCount;
})()`;

export interface Discarder {
  /** Closes the tab before, and opens a new one. */
  newTab(): Promise<Session>;
  /** Leaves the tab, has it discarded and returns to it. The session before is of no more use. */
  discardTab(): Promise<Session>;
  quit(): Promise<void>;
}

/** It needs a browser of its own, since a tab that Puppeteer is attached to is never discarded. */
export async function startDiscarder(): Promise<Discarder> {
  let puppet: Puppet = await launchChromium(requiredExecutable('chromium'));
  const browserWSEndpoint = puppet.wsEndpoint();

  async function reconnect(targetFilter: (target: Target) => boolean): Promise<Page[]> {
    await puppet.disconnect();
    puppet = await puppeteer.connect({ browserWSEndpoint, targetFilter, defaultViewport: null });
    return puppet.pages();
  }

  async function sessionIn(page: Page): Promise<Session> {
    await page.setJavaScriptEnabled(false);
    return sessionOn('chromium', driverOf(page));
  }

  async function newTab(): Promise<Session> {
    for (const page of (await puppet.pages()).filter(isSite)) await page.close();
    return sessionIn(await puppet.newPage());
  }

  async function discardTab(): Promise<Session> {
    await sleep(STORING_MS);
    const [tools] = (await reconnect((target) => !isSite(target))) as [Page];
    await tools.bringToFront();
    await until('the tab to be discarded', () => tools.evaluate(DISCARD));
    const devtools = await tools.createCDPSession();
    const { targetInfos } = await devtools.send('Target.getTargets', { filter: [{ type: 'tab' }] });
    const targetId = targetInfos.find(({ url }) => url.startsWith('http'))?.targetId ?? '';
    await devtools.send('Target.activateTarget', { targetId });
    const session = await sessionIn((await reconnect(() => true)).find(isSite) as Page);
    await session.waitFor(
      () => 'wasDiscarded' in document && document.wasDiscarded && document.readyState === 'complete',
    );
    return session;
  }

  const [tools] = (await puppet.pages()) as [Page];
  await tools.goto('chrome://chrome-urls');
  await tools.locator('chrome-urls-app >>> cr-button').click();
  await until('the internal pages', () => tools.goto('chrome://discards').then(() => tools.$('discards-main')));
  return { newTab, discardTab, quit: () => puppet.close() };
}
