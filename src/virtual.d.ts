declare module 'virtual:stillplay/spec' {
  /** Its styles still follow the reader's setting. */
  export const spec: import('./lib/site/plan.ts').SiteSpec;
  export const theme: import('./lib/styles/themes.ts').Theme;
  /** None where Stillplay is the whole site. */
  export const cache: import('./lib/astro/project.ts').Cache | undefined;
  /** The writer's own games, for figures to find by id. */
  export const ownGames: readonly import('./lib/core/types.ts').AnyGame[];
}

declare module 'virtual:stillplay/share-image' {
  /** A PNG in base 64. */
  const image: string;
  export default image;
}
