declare module 'virtual:stillplay/spec' {
  const spec: import('./lib/site/plan.ts').SiteSpec;
  export default spec;
}

declare module 'virtual:stillplay/share-image' {
  /** A PNG in base 64. */
  const image: string;
  export default image;
}
