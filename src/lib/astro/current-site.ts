/** The site that is being built, for routes and components. Only Astro's bundler can load this module. */
import spec from 'virtual:stillplay/spec';
import { type PagePath, pageLink } from '../site/addresses.ts';
import { type Plan, planSite, siteOf } from '../site/plan.ts';

export const site = siteOf(spec);

/** The writer's own games, for components to find by id. */
export const ownGames = spec.positions.flatMap(({ game }) => game ?? []);

let plan: Plan | undefined;

/** Enumerates and solves once, however many routes ask. */
export function currentPlan(): Plan {
  plan ??= planSite(spec);
  return plan;
}

export const linksFrom = (from: PagePath) => (to: PagePath) => pageLink(site.hosting, from, to);
