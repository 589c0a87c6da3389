/** The integration's options: one schema gives their types, their defaults and their errors. */
import * as z from 'zod/v4';
import { BOARD_LEVELS } from '../boards/solved-boards.ts';
import { PAGE_LIMIT } from '../core/enumerate.ts';
import { optionError, rewording, type StillplayError } from '../core/errors.ts';
import { checkOptions, give } from '../core/options.ts';
import type { Decoder } from '../files/decode.ts';
import { EDITION_IDS, type EditionId } from '../games/index.ts';
import { readEngineSide, readPositions } from '../games/read-position.ts';
import { THEMES } from '../styles/themes.ts';
import type { TakenPath } from './open-site.ts';

const text = z.string().min(1);

const folder = z
  .string()
  .overwrite((path) => path.replace(/^\/|\/$/g, ''))
  .regex(/^([a-z0-9][\w-]*(\/[a-z0-9][\w-]*)*)?$/i, give('letters, digits and hyphens, with "/" between folders'));

const listOf = (value: string | string[]) => (typeof value === 'string' ? [value] : value);

const positions = z.strictObject({
  /** Where the pages go, below the prefix: `puzzle`, or `2026/final`. */
  folder: folder.min(1, give('a folder, such as "puzzle"')),
  /** The position to start from, or several to choose among. */
  start: z.union([z.string(), z.array(z.string()).min(1)], give('a position, or a list of them')),
  /** The side that the engine plays, such as `o` or `blue`, or `none`. By default, the side that is not to move. */
  engine: z.string().optional(),
  /** `easy` makes the engine one that can be beaten. Default: `strong`, which is perfect. */
  level: z.enum(BOARD_LEVELS).optional(),
  /** The pages' heading. By default, the game's title. */
  title: text.optional(),
  /** For a game of your own: the path, from the project's root, of a module whose default export is a `Game`. */
  game: text.optional(),
});

const host = z.strictObject({
  /** Your site's name, for the top of each page and its title. */
  name: text.optional(),
  /** Where the link home leads, or `false` for none. Default: your site's home page. */
  home: z.union([text, z.literal(false)], give('an address, or false')).optional(),
  /** Links for the foot of each page. */
  links: z
    .array(z.strictObject({ label: text, href: text }))
    .readonly()
    .optional(),
});

const schema = z.strictObject({
  /** The folder that holds all of Stillplay's pages. Default: `games`. Empty for the site's root. */
  prefix: folder.default('games'),
  /** The built-in editions to add, or `all`. Default: `tic-tac-toe/engine` and `einstein/engine`. */
  editions: z
    .custom<EditionId[] | 'all'>()
    .transform((ids) => (ids === 'all' ? EDITION_IDS : Array.isArray(ids) ? [...new Set(ids)] : ids))
    .pipe(z.array(z.enum(EDITION_IDS), give('a list of editions, or "all"')))
    .default(['tic-tac-toe/engine', 'einstein/engine']),
  /** Your own positions. Each entry gets a folder with all the boards that follow. */
  positions: z.array(positions.transform(({ start, ...rest }) => ({ ...rest, starts: listOf(start) }))).default([]),
  /** The most pages that one entry of `positions` may take. Default: 20,000. */
  maxPages: z.int(give('a whole number')).positive(give('a number above 0')).default(PAGE_LIMIT),
  /** The path, from the project's root, of a style sheet to append to Stillplay's own. */
  customCss: text.optional(),
  /** Fixes the colours. Default: `auto`, which follows the reader's setting. */
  theme: z.enum(THEMES).default('auto'),
  /** The games' language: `en`, `de`, `zh`, or one that `messages` adds. Default: your default locale, or English. */
  lang: text.optional(),
  /** The path, from the project's root, of a module whose default export is `CustomMessages`. */
  messages: text.optional(),
  /** Your site's name and links, on Stillplay's pages. */
  host: host.default({}),
  /** Where your own code publishes folders of Markdown, as in `{ 'src/content/blog': 'blog' }`, for figures' links back. */
  articles: z.record(z.string(), folder).default({}),
  /** The paths of games of your own, for figures. Those in `positions` need not be repeated. */
  games: z.custom<string[]>().transform(listOf).pipe(z.array(text)).default([]),
});

export type StillplayOptions = z.input<typeof schema>;
export type PositionsOptions = z.input<typeof positions>;

/** An address without a leading slash or a scheme starts from your site's `base`. */
export type HostOptions = z.input<typeof host>;

/** Options with their defaults filled in. */
export interface Settings extends z.output<typeof schema> {
  /** There is no host's site around the pages: the command builds them. */
  readonly isAlone?: boolean;
  /** From the command: what is someone else's in its output folder. */
  readonly taken?: readonly TakenPath[];
  readonly showsProgress?: boolean;
  /** The command's, which knows its `--encoding`. */
  readonly decoder?: Decoder;
}

export const fieldError = (field: string, message: string): StillplayError =>
  optionError(`Stillplay option "${field}": ${message}`);

/** Runs `read`, and names `field` in any mistake that it reports. */
export const naming = <Result>(field: string, read: () => Result): Result =>
  rewording(read, ({ message }) => fieldError(field, message));

const SCHEMES = ['http:', 'https:', 'mailto:', 'tel:'];
const ANY_SITE = 'https://example.org/';

/** Whether an address means the same on every page. */
export const isRooted = (href: string): boolean => href.startsWith('/') || URL.canParse(href);

/** A domain or an e-mail address without its scheme, which a browser would take for a path. */
const BARE_EMAIL = /^[^\s/:@]+@[^\s/]+$/;
const BARE_DOMAIN =
  /^(www\.|([\w-]+\.)+(?!(html?|php|pdf|txt|xml|md|aspx?|rss|atom|json)\b)[a-z]{2,}(:\d+)?([/?#]|$))/i;

/** Refuses an address that is empty, lacks its scheme or could run a script. It is parsed as a browser would parse it. */
export function checkedHref(href: string): string {
  const scheme = (BARE_EMAIL.test(href) && 'mailto:') || (BARE_DOMAIN.test(href) && 'https://');
  if (scheme) {
    throw optionError(
      `${JSON.stringify(href)} would be taken for a file beside the page. Write ${scheme}${href}, or ./${href} if it is one.`,
    );
  }
  if (href.trim() && URL.canParse(href, ANY_SITE) && SCHEMES.includes(new URL(href, ANY_SITE).protocol)) return href;
  throw optionError(
    `Cannot link to ${JSON.stringify(href)}. Give a path such as /about/, or an address that starts with https: or mailto:.`,
  );
}

function checkPositions({ positions: entries, editions }: Settings): void {
  const taken = new Set<string>(editions);
  entries.forEach(({ folder: path, starts, engine, game }, index) => {
    const field = `positions[${index}]`;
    if (taken.has(path)) throw fieldError(`${field}.folder`, `"${path}" is already in use. Choose another folder.`);
    taken.add(path);
    // A writer's own game is loaded, and checked, when the pages are built.
    if (game) return;
    const read = naming(`${field}.start`, () => readPositions(starts));
    naming(`${field}.engine`, () => readEngineSide(read.game, read.states, engine));
  });
}

/** Validates options, and throws an error that names the first faulty field. */
export function readOptions(options: unknown = {}): Settings {
  const settings = checkOptions('Stillplay', schema, options);
  checkPositions(settings);
  const { home, links = [] } = settings.host;
  if (home) naming('host.home', () => checkedHref(home));
  for (const [index, { href }] of links.entries()) naming(`host.links[${index}].href`, () => checkedHref(href));
  return settings;
}
