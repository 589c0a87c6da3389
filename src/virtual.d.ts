declare module 'virtual:stillplay/site' {
  export const data: import('./lib/astro/open-site.ts').SiteData;
  export const ownGames: readonly import('./lib/core/types.ts').AnyGame[];
}

declare module 'virtual:stillplay/endpoints' {
  export const prefix: string;
  export const endpoints: readonly {
    readonly pattern: string;
    readonly regex: RegExp;
    readonly entrypoint: string;
    load(): Promise<{ getStaticPaths: import('astro').GetStaticPaths }>;
  }[];
}
