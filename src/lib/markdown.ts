/** `stillplay/markdown`: fenced blocks as figures, in Markdown pipelines outside Astro. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { StillplayError } from './core/errors.ts';
import type { AnyGame } from './core/types.ts';
import { type BlockHandler, blockHandler, type MarkdownFile } from './fences/blocks.ts';
import { addToMarkdownIt, type MarkdownIt, remarkTransformer } from './fences/parsers.ts';
import { inlineSheet, linkedSheet } from './figures/context.ts';
import { embedFileName } from './files/paths.ts';
import { loadStyles } from './files/sheets.ts';
import { defaultSiteLink } from './site/whereabouts.ts';
import { THEMES, type Theme } from './styles/themes.ts';
import { type CustomMessages, findWords, wordsFor } from './text/languages.ts';

export interface MarkdownOptions {
  /** For the files of playable boards and puzzles: a folder that your site publishes, and its address there. */
  files?: { folder: string; url: string };
  /** The address of a default Stillplay site, for "Play from here". */
  site?: string;
  /** For a block that names no language, in a file whose front matter names none. Default: `en`. */
  lang?: string;
  messages?: CustomMessages;
  /** Default: `auto`, which follows the reader's setting. */
  theme?: Theme;
  /** The path of a style sheet to append to that of those files. */
  customCss?: string;
  /** Games of your own, which blocks name by id. */
  games?: readonly AnyGame[];
}

const OPTION_NAMES = ['files', 'site', 'lang', 'messages', 'theme', 'customCss', 'games'];

const optionError = (message: string) => new StillplayError('option', `stillplay/markdown: ${message}`);

function checkOptions(options: MarkdownOptions): void {
  const { files, site, theme, games } = options;
  const unknown = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (unknown) throw optionError(`There is no option "${unknown}". Use ${OPTION_NAMES.join(', ')}.`);
  if (files && !(files.folder && files.url)) throw optionError('Give "files" both a folder and a url.');
  if (site && !(/^https?:/.test(site) && URL.canParse(site)))
    throw optionError('Give "site" in full, as in https://example.org/games/.');
  if (theme && !THEMES.includes(theme)) throw optionError(`Give "theme" one of ${THEMES.join(', ')}.`);
  if (games && !(Array.isArray(games) && games.every((game) => game?.id))) {
    throw optionError('Give "games" a list of the games themselves, as you import them.');
  }
}

function handlerFor(options: MarkdownOptions): BlockHandler {
  checkOptions(options);
  const { files, site, lang, messages, theme, customCss, games: ownGames = [] } = options;
  const words = wordsFor(lang, messages);
  const styles = loadStyles(customCss ? pathToFileURL(customCss) : undefined);

  function publish(name: string, contents: string): string {
    if (!files) {
      throw optionError(`This figure needs a file of its own. Say where with the option files: { folder, url }.`);
    }
    mkdirSync(files.folder, { recursive: true });
    writeFileSync(join(files.folder, name), contents);
    return `${files.url.replace(/\/$/, '')}/${name}`;
  }

  const styled = new WeakSet<MarkdownFile>();
  function sheetFor(file: MarkdownFile) {
    if (styled.has(file)) return null;
    styled.add(file);
    return files
      ? linkedSheet(publish(embedFileName('figures', styles.figures, 'css'), styles.figures))
      : inlineSheet(styles);
  }

  return blockHandler((file) => ({
    words: (typeof file.frontMatter?.lang === 'string' && findWords(file.frontMatter.lang, messages)) || words,
    messages,
    styles,
    theme,
    ownGames,
    sheet: sheetFor(file),
    playLink: (position, engine, tag) =>
      site ? defaultSiteLink(position, engine, new URL(site), tag)?.href : undefined,
    addFile: (name, document) => publish(embedFileName(name, document), document),
    warn: (message) => console.warn(message),
  }));
}

/** A plugin for remark. */
export const remarkStillplay = (options: MarkdownOptions = {}) => remarkTransformer(handlerFor(options));

/** A plugin for markdown-it. */
export const markdownItStillplay = (parser: MarkdownIt, options: MarkdownOptions = {}): void =>
  addToMarkdownIt(parser, handlerFor(options));

export default remarkStillplay;
