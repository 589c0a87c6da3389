/**
 * Files that components ask for while their pages render, which is too late to add a route. They cannot go inline
 * as `srcdoc`, because WebKit drops that attribute when scripts are off.
 */
import { createHash } from 'node:crypto';
import { channel, subscribe, unsubscribe } from 'node:diagnostics_channel';
import { mkdir, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import { StillplayError } from '../core/errors.ts';

interface Embed {
  readonly file: string;
  readonly document: string;
}

/** Found by name, so it joins the integration to the copy of this module that Astro bundles. */
const embedChannel = channel('stillplay:embeds');

export function addEmbed(name: string, document: string): string {
  if (!embedChannel.hasSubscribers) {
    throw new StillplayError(
      'option',
      `${name} has no page, and only a prerendered page can add one. Prerender this page, or list the position in Stillplay's "positions" option.`,
    );
  }
  const file = `embeds/${name}-${createHash('sha1').update(document).digest('hex').slice(0, 8)}.html`;
  embedChannel.publish({ file, document } satisfies Embed);
  return file;
}

/** The hooks that serve those files in development and write them after a build. */
export function embedCollector(prefix: string): AstroIntegration['hooks'] {
  const documents = new Map<string, string>();
  function collect(message: unknown): void {
    const { file, document } = message as Embed;
    documents.set(prefix ? `${prefix}/${file}` : file, document);
  }
  return {
    'astro:server:setup'({ server }) {
      subscribe(embedChannel.name, collect);
      server.middlewares.use((request, response, next) => {
        const match = [...documents].find(([path]) => request.url?.endsWith(`/${path}`));
        if (match) response.setHeader('Content-Type', 'text/html').end(match[1]);
        else next();
      });
    },
    'astro:server:done': () => void unsubscribe(embedChannel.name, collect),
    'astro:build:start': () => subscribe(embedChannel.name, collect),
    async 'astro:build:done'({ dir }) {
      unsubscribe(embedChannel.name, collect);
      for (const [path, document] of documents) {
        const file = new URL(path, dir);
        await mkdir(new URL('.', file), { recursive: true });
        await writeFile(file, document);
      }
    },
  };
}
