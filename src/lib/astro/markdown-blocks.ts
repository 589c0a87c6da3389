/** Turns the fenced blocks in a host's Markdown into figures, whichever parser its Astro uses. */
import { basename, posix, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, HookParameters } from 'astro';
import type { AnyGame } from '../core/types.ts';
import { type BlockContext, type BlockHandler, blockHandler, FENCE_NAME, type MarkdownFile } from '../fences/blocks.ts';
import { mdxWithFigures, type RemarkProcessor, remarkTransformer, satteriPlugin } from '../fences/parsers.ts';
import { importDefault } from '../files/user-modules.ts';
import { absoluteAddress } from '../page/site.ts';
import { type CacheFolders, figureFiles } from './figure-cache.ts';
import { openSite } from './open-site.ts';
import { hostingOf, localesOf, type Project } from './project.ts';

type Setup = HookParameters<'astro:config:setup'>;

/** Astro 6.4 and later choose their parser here. */
interface Processor {
  readonly name: string;
  readonly options: { mdastPlugins?: unknown[]; remarkPlugins?: unknown[] };
}

/** Astro outdates its rendered Markdown when its configuration changes, so `stamp` goes into that. */
function register({ config, updateConfig, logger }: Setup, handler: BlockHandler, stamp: string): void {
  function plugin(this: unknown) {
    return remarkTransformer(handler, this as RemarkProcessor);
  }
  const remarkPlugin: [typeof plugin, object] = [plugin, { stamp }];
  const forMdx = (source: string, id: string) =>
    id.endsWith('.mdx') && source.includes(FENCE_NAME)
      ? { code: mdxWithFigures(handler, source, id), map: null }
      : null;
  updateConfig({ vite: { plugins: [{ name: 'stillplay:mdx', transform: { order: 'pre', handler: forMdx } }] } });
  const { processor } = config.markdown as { processor?: Processor };
  if (!processor) updateConfig({ markdown: { remarkPlugins: [remarkPlugin] } });
  else if (processor.name === 'unified') processor.options.remarkPlugins?.push(remarkPlugin);
  else if (processor.name === 'satteri')
    processor.options.mdastPlugins?.push(satteriPlugin(handler, `stillplay-${stamp}`));
  else logger.warn(`Fenced blocks stay code: Stillplay does not know the Markdown processor "${processor.name}".`);
}

/** By its front matter, or else by a locale in its path, as in `blog/de/post.md` and `post.de.md`. */
function localeOf({ path, frontMatter }: MarkdownFile, config: AstroConfig): string | undefined {
  if (typeof frontMatter?.lang === 'string') return frontMatter.lang;
  const locales = localesOf(config);
  const names = path
    ? relative(fileURLToPath(config.root), path)
        .toLowerCase()
        .split(/[/\\.]/)
    : [];
  const folder = [...locales.keys()].find((name) => names.includes(name.toLowerCase())) ?? config.i18n?.defaultLocale;
  return folder && (locales.get(folder) ?? folder);
}

/** Known for a file in `src/pages`. The host's own code routes any other, and may say how in `articles`. */
function articleAddress({ path }: MarkdownFile, config: AstroConfig, { articles }: Project): string | undefined {
  const folders = Object.entries({ ...articles, [fileURLToPath(new URL('pages', config.srcDir))]: '' });
  const [page] = folders.flatMap(([folder, route]) => {
    const file = path && relative(resolve(fileURLToPath(config.root), folder), path).replaceAll(sep, '/');
    return file && !file.startsWith('..') ? posix.join(route, file.replace(/\.\w+$/, '')) : [];
  });
  return page && absoluteAddress(hostingOf(config, '', false), page);
}

/** Gives a check that throws the first fault of any block so far. */
export async function addBlocks(setup: Setup, project: Project, cache: CacheFolders, config: () => AstroConfig) {
  // Loaded now, since parsers do not wait. A game that only Astro's bundler can load troubles nobody but blocks.
  const games = await Promise.all(project.gameFiles.map((file) => importDefault(file, project.decoder))).catch(
    (error: Error) => error,
  );
  let site: ReturnType<typeof openSite> | undefined;
  function contextFor(markdown: MarkdownFile): BlockContext {
    if (!Array.isArray(games)) throw games;
    site ??= openSite(project.data(), games as AnyGame[]);
    return {
      ...site.figureContext(localeOf(markdown, config()), markdown.path),
      article: articleAddress(markdown, config(), project),
      warn: (message) => setup.logger.warn(message),
    };
  }

  // In a collection, Astro 5 and 6 only log an error, and publish the entry empty from then on.
  const faults: unknown[] = [];
  const noting =
    <Input, Output>(step: (input: Input) => Output) =>
    (input: Input): Output => {
      try {
        return step(input);
      } catch (error) {
        faults.push(error);
        figureFiles(cache.files).spoil();
        throw error;
      }
    };
  const { render, checkHtml } = blockHandler(contextFor);
  register(setup, { render: noting(render), checkHtml: noting(checkHtml) }, basename(cache.files));

  return (): void => {
    if (faults.length > 0) throw faults[0];
  };
}
