/** From the plain data that the integration gathers to a site: its plan for the routes, and what it offers to figures. */
import { posix } from 'node:path';
import type { BoardFolder } from '../boards/board-pages.ts';
import { optionError } from '../core/errors.ts';
import type { AnyGame } from '../core/types.ts';
import type { FigureContext } from '../figures/context.ts';
import type { Output } from '../page/site.ts';
import { filesOf, ownFoldersOf, type PositionsSpec, planSite, type SiteSpec, siteOf } from '../site/plan.ts';
import { siteLinks } from '../site/position-links.ts';
import { withLooks } from '../styles/look-rules.ts';
import { type Theme, themedStyles } from '../styles/themes.ts';
import { findWords } from '../text/languages.ts';
import { analysisMemory, type CacheFolders, figureFiles } from './figure-cache.ts';

/** A path from the prefix that is someone else's, and the error for a plan that needs it. */
export type TakenPath = readonly [path: string, refusal: string];

export const takenBy = (source: string, file: string, prefix: string): TakenPath => [
  posix.relative(`/${prefix.toLowerCase()}`, `/${file.toLowerCase()}`),
  `Both your ${source} and Stillplay would write ${file}. Move yours, or give Stillplay another "prefix" or "folder".`,
];

export interface SiteData extends Omit<SiteSpec, 'positions'> {
  /** A game is given by its place among the writer's own, since functions cannot be written out. */
  readonly positions: readonly (Omit<PositionsSpec, 'game'> & { readonly game: number })[];
  /** It is not yet applied to `styles`, since a figure may choose another. */
  readonly theme: Theme;
  /** None where Stillplay is the whole site. */
  readonly cache?: CacheFolders | undefined;
  readonly taken?: readonly TakenPath[] | undefined;
  readonly showsProgress?: boolean | undefined;
}

/** Case is ignored, as macOS and Windows ignore it. A file may also stand where a folder would go. */
export function assertFree(files: readonly string[], taken: readonly TakenPath[] = []): void {
  const paths = new Set(files.flatMap((file) => [file, file.replace(/\/.*/, '')]).map((path) => path.toLowerCase()));
  const clash = taken.find(([path]) => paths.has(path.toLowerCase()));
  if (clash) throw optionError(clash[1]);
}

export function openSite(data: SiteData, ownGames: readonly AnyGame[]) {
  const { theme, messages, hasHome, cache } = data;
  const styles = withLooks(data.styles, ownGames);
  const positions = data.positions.map((entry) => ({ ...entry, game: ownGames[entry.game] }));
  const spec = { ...data, positions, styles: themedStyles(styles, theme) };
  const site = siteOf(spec);
  let folders: BoardFolder[] | undefined;
  const ownFolders = () => (folders ??= ownFoldersOf(spec));

  let output: Output | undefined;
  /** Enumerates and solves once, however many routes ask. */
  function plan(): Output {
    if (output) return output;
    const fresh = planSite(spec, ownFolders());
    assertFree(filesOf(spec, fresh), data.taken);
    output = fresh;
    return output;
  }

  const files = cache && figureFiles(cache.files);
  const memory = cache && files?.isOpen() ? analysisMemory(cache.analysis) : undefined;

  /** `source` is the Markdown file that the figure is written in. */
  const figureContext = (locale: string | undefined, source?: string): Omit<FigureContext, 'place' | 'warn'> => ({
    // Stillplay's own articles lie at the top of its site, and link relatively like all its pages.
    ...siteLinks(site, hasHome ? 'index' : undefined, ownFolders),
    words: (locale && findWords(locale, messages)) || site.words,
    messages,
    styles,
    theme,
    ownGames,
    cache: memory,
    addFile:
      files &&
      ((name, document) => {
        if (files.isOpen()) return site.hosting.root + files.add(source, name, document);
        throw optionError(
          `${name} needs a file of its own, which can be added only while Astro prerenders in Node. If this page is rendered on demand, prerender it. With the Cloudflare adapter, set its option prerenderEnvironment: 'node'.`,
        );
      }),
  });

  return { site, plan, ownFolders, figureContext };
}
