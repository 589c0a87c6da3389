import { channel } from 'node:diagnostics_channel';

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** Found by name, so it also joins the command to the copy of this module that Astro bundles. */
export const progressChannel = channel('stillplay:progress');
