/** `stillplay/markdown`: fenced blocks as figures, in Markdown pipelines outside Astro. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod/v4';
import { checkOptions, give } from './core/options.ts';
import type { AnyGame } from './core/types.ts';
import { type BlockHandler, blockHandler, type MarkdownFile } from './fences/blocks.ts';
import { addToMarkdownIt, type MarkdownIt, type RemarkProcessor, remarkTransformer } from './fences/parsers.ts';
import { inlineSheet, linkedSheet } from './figures/context.ts';
import { embedFileName, withSheetBeside } from './files/paths.ts';
import { loadStyles } from './files/user-modules.ts';
import { defaultSiteLink } from './site/position-links.ts';
import { withLooks } from './styles/look-rules.ts';
import { THEMES } from './styles/themes.ts';
import { type CustomMessages, findWords, messagesWarning, wordsFor } from './text/languages.ts';

const schema = z.strictObject({
  /** For the files of playable boards and puzzles: a folder that your site publishes, and its address there. */
  files: z.strictObject({ folder: z.string().min(1), url: z.string().min(1) }).optional(),
  /** The address of a default Stillplay site, for "Play from here". */
  site: z
    .url({ protocol: /^https?$/, ...give('a full address, such as https://example.org/games/') })
    .or(z.literal(''))
    .optional(),
  /** For a block that names no language, in a file whose front matter names none. Default: `en`. */
  lang: z.string().optional(),
  messages: z.custom<CustomMessages>().optional(),
  /** Default: `auto`, which follows the reader's setting. */
  theme: z.enum(THEMES).optional(),
  /** The path of a style sheet to append to that of those files. */
  customCss: z.string().optional(),
  /** Games of your own, which blocks name by id. */
  games: z
    .array(z.custom<AnyGame>((game) => Object(game).id, give('the game itself, as you import it')))
    .readonly()
    .optional(),
});

export type MarkdownOptions = z.input<typeof schema>;

function handlerFor(options: MarkdownOptions): BlockHandler {
  const settings = checkOptions('stillplay/markdown', schema, options);
  const { files, site, lang, messages, theme, customCss, games = [] } = settings;
  const words = wordsFor(lang, messages);
  const styles = withLooks(loadStyles(customCss ? pathToFileURL(customCss) : undefined), games);
  const warning = messagesWarning(messages ?? {});
  if (warning) console.warn(warning);

  /** Writes a page and what it needs, and gives its address. */
  const publish =
    files &&
    ((added: ReturnType<typeof withSheetBeside>): string => {
      mkdirSync(files.folder, { recursive: true });
      for (const [name, text] of Object.entries(added.files)) writeFileSync(join(files.folder, name), text);
      return `${files.url.replace(/\/$/, '')}/${added.page}`;
    });

  const styled = new WeakSet<MarkdownFile>();
  function sheetFor(file: MarkdownFile) {
    if (styled.has(file)) return null;
    styled.add(file);
    const name = embedFileName('figures', styles.figures, 'css');
    return publish ? linkedSheet(publish({ page: name, files: { [name]: styles.figures } })) : inlineSheet(styles);
  }

  return blockHandler((file) => ({
    words: (typeof file.frontMatter?.lang === 'string' && findWords(file.frontMatter.lang, messages)) || words,
    messages,
    styles,
    theme,
    ownGames: games,
    sheet: sheetFor(file),
    playLink: (position, engine, tag) =>
      site ? defaultSiteLink(position, engine, new URL(site), tag)?.href : undefined,
    addFile: publish && ((name, document) => publish(withSheetBeside(name, document))),
    warn: (message) => console.warn(message),
  }));
}

/** A plugin for remark. */
export function remarkStillplay(this: unknown, options: MarkdownOptions = {}) {
  return remarkTransformer(handlerFor(options), this as RemarkProcessor | undefined);
}

/** A plugin for markdown-it. */
export const markdownItStillplay = (parser: MarkdownIt, options: MarkdownOptions = {}): void =>
  addToMarkdownIt(parser, handlerFor(options));

export default remarkStillplay;
