/** The site that is being built, for routes and components. Only Astro's bundler can load this module. */
import { spec, theme } from 'virtual:stillplay/spec';
import { type PagePath, pageLink } from '../page/addresses.ts';
import { type Plan, planSite, siteOf } from '../site/plan.ts';
import { themedStyles } from '../styles/themes.ts';
import { announceFiles } from './clashes.ts';
import { type PlanRequest, plannedFiles, planRequests, type RoutedOutput } from './injected-pages.ts';

export { ownGames } from 'virtual:stillplay/spec';

const themedSpec = { ...spec, styles: themedStyles(spec.styles, theme) };

export const site = siteOf(themedSpec);

let plan: Plan | undefined;

/** Enumerates and solves once, however many routes ask. */
export function currentPlan(): Plan {
  if (!plan) {
    const fresh = planSite(themedSpec);
    announceFiles(plannedFiles(fresh, spec.hosting, spec.hasHome));
    plan = fresh;
  }
  return plan;
}

let output: Promise<RoutedOutput> | undefined;

export function currentOutput(): Promise<RoutedOutput> {
  const request: PlanRequest = { spec: themedSpec };
  if (!output) planRequests.publish(request);
  output ??= request.output ?? Promise.resolve(currentPlan());
  return output;
}

export const linksFrom = (from: PagePath) => (to: PagePath) => pageLink(site.hosting, from, to);
