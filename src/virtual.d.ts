declare module 'virtual:stillplay/site' {
  export const data: import('./lib/astro/open-site.ts').SiteData;
  export const ownGames: readonly import('./lib/core/types.ts').AnyGame[];
}
