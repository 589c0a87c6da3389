/**
 * Files that figures ask for while their pages render, which is too late to add a route. They cannot go inline
 * as `srcdoc`, because WebKit drops that attribute when scripts are off.
 */
import { channel, subscribe, unsubscribe } from 'node:diagnostics_channel';
import { StillplayError } from '../core/errors.ts';
import { embedFileName } from '../files/paths.ts';

interface Embed {
  readonly file: string;
  readonly document: string;
}

/** Found by name, so it joins the integration to the copy of this module that Astro bundles. */
const embedChannel = channel('stillplay:embeds');

export const EMBEDS = 'embeds/';

export const embedPath = (name: string, document: string): string => EMBEDS + embedFileName(name, document);

/** Gives the file's path from the prefix. */
export function addEmbed(name: string, document: string): string {
  if (!embedChannel.hasSubscribers) {
    throw new StillplayError(
      'option',
      `${name} needs a file of its own, which can be added only while Astro prerenders in Node. If this page is rendered on demand, prerender it. With the Cloudflare adapter, set its option prerenderEnvironment: 'node'.`,
    );
  }
  const file = embedPath(name, document);
  embedChannel.publish({ file, document } satisfies Embed);
  return file;
}

/** Gathers the documents that are added between `start` and `stop`, by their paths. */
export function embedCollector() {
  const documents = new Map<string, string>();
  function collect(message: unknown): void {
    const { file, document } = message as Embed;
    documents.set(file, document);
  }
  return {
    documents,
    start: () => subscribe(embedChannel.name, collect),
    stop: () => void unsubscribe(embedChannel.name, collect),
  };
}
