/** The site that is being built, for routes and components. Only Astro's bundler can load this module. */
import { data, ownGames } from 'virtual:stillplay/site';
import { openSite } from './open-site.ts';

export const { site, plan: currentPlan, ownFolders, figureContext: siteContext } = openSite(data, ownGames);

let done = 0;

/** For the command: one line that counts up on a terminal, and a line for each quarter in a log. */
export function countPage(): void {
  if (!data.showsProgress) return;
  const total = currentPlan().pages.length;
  const steps = process.stdout.isTTY ? 100 : 4;
  if (Math.floor((steps * done) / total) === Math.floor((steps * ++done) / total)) return;
  const end = process.stdout.isTTY && done < total ? '\r' : '\n';
  process.stdout.write(`Writing pages: ${Math.floor((100 * done) / total)}%${end}`);
}
