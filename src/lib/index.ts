export { stillplay as default } from './astro/integration.ts';
export type { HostOptions, PositionsOptions, StillplayOptions } from './astro/options.ts';
export * from './authoring.ts';
export type { EditionId } from './games/index.ts';
export type { HostLink } from './page/site.ts';
export type { Theme } from './styles/themes.ts';
