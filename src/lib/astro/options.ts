import { z } from 'astro/zod';
import { PAGE_LIMIT } from '../core/enumerate.ts';
import { StillplayError } from '../core/errors.ts';
import { EDITION_IDS, type EditionId } from '../games/index.ts';
import { readEngineSide, readPositions } from '../games/read-position.ts';
import type { HostLink } from '../page/site.ts';
import { THEMES, type Theme } from '../styles/themes.ts';
import { checkedHref } from './host-links.ts';

export interface PositionsOptions {
  /** Where the pages go, below the prefix: `puzzle`, or `2026/final`. */
  folder: string;
  /** The position to start from, or several to choose among. */
  start: string | string[];
  /** The side that the engine plays, such as `o` or `blue`, or `none`. By default, the side that is not to move. */
  engine?: string;
  /** The pages' heading. By default, the game's title. */
  title?: string;
  /** For a game of your own: the path, from the project's root, of a module whose default export is a `Game`. */
  game?: string;
}

/** An address without a leading slash or a scheme starts from your site's `base`. */
export interface HostOptions {
  /** Your site's name, for the top of each page and its title. */
  name?: string | undefined;
  /** Where the link home leads, or `false` for none. Default: your site's home page. */
  home?: string | false | undefined;
  /** Links for the foot of each page. */
  links?: readonly HostLink[] | undefined;
}

export interface StillplayOptions {
  /** The folder that holds all of Stillplay's pages. Default: `games`. Empty for the site's root. */
  prefix?: string;
  /** The built-in editions to add, or `all`. Default: `tic-tac-toe/engine` and `einstein/engine`. */
  editions?: EditionId[] | 'all';
  /** Your own positions. Each entry gets a folder with all the boards that follow. */
  positions?: PositionsOptions[];
  /** The most pages that one entry of `positions` may take. Default: 20,000. */
  maxPages?: number;
  /** The path, from the project's root, of a style sheet to append to Stillplay's own. */
  customCss?: string;
  /** Fixes the colours. Default: `auto`, which follows the reader's setting. */
  theme?: Theme;
  /** The games' language: `en`, `de`, `zh`, or one that `messages` adds. Default: your default locale, or English. */
  lang?: string;
  /** The path, from the project's root, of a module whose default export is `CustomMessages`. */
  messages?: string;
  /** Your site's name and links, on Stillplay's pages. */
  host?: HostOptions;
  /** The paths of games of your own, for figures. Those in `positions` need not be repeated. */
  games?: string[];
}

/** Options with their defaults filled in. */
export interface Settings {
  readonly prefix: string;
  readonly editions: readonly EditionId[];
  readonly positions: readonly (Omit<PositionsOptions, 'start'> & { readonly starts: readonly string[] })[];
  readonly maxPages: number;
  readonly customCss?: string | undefined;
  readonly theme: Theme;
  readonly lang?: string | undefined;
  readonly messages?: string | undefined;
  readonly host: HostOptions;
  readonly games: readonly string[];
  /** There is no host's site around the pages: the command builds them. */
  readonly isAlone?: boolean;
}

const FOLDER = /^([a-z0-9][\w-]*(\/[a-z0-9][\w-]*)*)?$/i;

const folder = z
  .string()
  .transform((path) => path.replace(/^\/|\/$/g, ''))
  .pipe(z.string().regex(FOLDER, 'Use letters, digits and hyphens, with "/" between folders.'));

const text = z.string().min(1);
const listOf = (value: unknown) => (typeof value === 'string' ? [value] : value);

const positions = z
  .object({
    folder: folder.refine((path) => path !== '', 'Name a folder, such as "puzzle".'),
    start: z.preprocess(listOf, z.array(z.string()).min(1)),
    engine: z.string().optional(),
    title: text.optional(),
    game: text.optional(),
  })
  .strict();

const link = z.object({ label: text, href: text }).strict();
const host = z
  .object({ name: text.optional(), home: text.or(z.literal(false)).optional(), links: z.array(link).optional() })
  .strict();

const schema = z
  .object({
    prefix: folder.default('games'),
    editions: z
      .preprocess(
        (value) => (value === 'all' ? EDITION_IDS : value),
        z.array(z.enum(EDITION_IDS as [EditionId, ...EditionId[]])),
      )
      .default(['tic-tac-toe/engine', 'einstein/engine']),
    positions: z.array(positions).default([]),
    maxPages: z.number().int().positive().default(PAGE_LIMIT),
    customCss: text.optional(),
    theme: z.enum(THEMES).default('auto'),
    lang: text.optional(),
    messages: text.optional(),
    host: host.default({}),
    games: z.preprocess(listOf, z.array(text)).default([]),
  })
  .strict();

/** The objects inside the options, by the name that they stand under. */
const NESTED: Readonly<Record<string, { shape: object }>> = { positions, host, links: link };

export const optionError = (field: string, message: string): StillplayError =>
  new StillplayError('option', `Stillplay option "${field}": ${message}`);

/** Runs `read`, and names `field` in any mistake that it reports. */
export function naming<Result>(field: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof StillplayError ? optionError(field, error.message) : error;
  }
}

function checkPositions({ positions: entries, editions }: Settings): void {
  const taken = new Set<string>(editions);
  entries.forEach(({ folder: path, starts, engine, game }, index) => {
    const field = `positions[${index}]`;
    if (taken.has(path)) throw optionError(`${field}.folder`, `"${path}" is already in use. Choose another folder.`);
    taken.add(path);
    // A writer's own game is loaded, and checked, when the pages are built.
    if (game) return;
    const read = naming(`${field}.start`, () => readPositions(starts));
    naming(`${field}.engine`, () => readEngineSide(read.game, read.states, engine));
  });
}

function checkHost({ home, links = [] }: HostOptions): void {
  if (home) naming('host.home', () => checkedHref(home));
  for (const [index, { href }] of links.entries()) naming(`host.links[${index}].href`, () => checkedHref(href));
}

/** Validates options, and throws an error that names the first faulty field. */
export function readOptions(options: unknown = {}): Settings {
  const result = schema.safeParse(options);
  if (!result.success) {
    const [issue] = result.error.issues;
    const isUnknown = issue?.code === 'unrecognized_keys';
    const path = [...(issue?.path ?? []), ...(isUnknown ? issue.keys.slice(0, 1) : [])];
    const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
    const owner = issue?.path.findLast((key) => typeof key === 'string');
    const known = Object.keys((NESTED[String(owner)] ?? schema).shape).join(', ');
    throw optionError(
      field.slice(1) || 'options',
      isUnknown ? `There is no such option. Use ${known}.` : `${issue?.message}`,
    );
  }
  const { data } = result;
  const settings = {
    ...data,
    editions: [...new Set(data.editions)],
    positions: data.positions.map(({ start, ...rest }) => ({ ...rest, starts: start })),
  };
  checkPositions(settings);
  checkHost(settings.host);
  return settings;
}
