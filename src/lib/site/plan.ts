import { type BoardFolder, boardPages, pageIn } from '../boards/board-pages.ts';
import { boardsSheet } from '../boards/sheet.ts';
import { findBoards } from '../boards/solved-boards.ts';
import { assertShape, checkGame } from '../core/check.ts';
import { at } from '../core/lists.ts';
import type { AnyGame, Side } from '../core/types.ts';
import { EDITIONS, type EditionId, kitOf } from '../games/index.ts';
import type { GameKit } from '../games/kit.ts';
import { type GamePosition, readEngineSide, readPositions } from '../games/read-position.ts';
import { ENGLISH } from '../text/words.ts';
import type { Hosting, PagePath } from './addresses.ts';
import { homePage } from './home.ts';
import { gameMenu, rulesPage, rulesPathOf } from './menu.ts';
import { ARTICLES_SHEET, BOARDS_SHEET } from './shell.ts';
import type { Asset, Output, Page, Site, Styles } from './site.ts';

/** A writer's own positions, as they gave them. */
export interface PositionsSpec {
  readonly folder: string;
  readonly starts: readonly string[];
  readonly engine?: string | undefined;
  readonly title?: string | undefined;
  /** A game of the writer's own. Otherwise the positions say which built-in game they belong to. */
  readonly game?: AnyGame | undefined;
}

export interface SiteSpec {
  readonly hosting: Hosting;
  readonly styles: Styles;
  /** Stillplay is the whole site, with a home page of its own. */
  readonly hasHome: boolean;
  readonly editions: readonly EditionId[];
  readonly positions: readonly PositionsSpec[];
  readonly maxPages: number;
}

export interface Plan extends Output {
  /** The page that shows a position against that engine, if the site has one. */
  findPage(position: GamePosition, engine: Side | null): PagePath | undefined;
}

const kitsOf = (editions: readonly EditionId[]): GameKit[] => [...new Set(editions.map((id) => EDITIONS[id].kit))];

export function siteOf({ hosting, styles, hasHome, editions }: SiteSpec): Site {
  const parts = new Set([...editions, ...kitsOf(editions).map(rulesPathOf)]);
  return { hosting, styles, words: ENGLISH, home: hasHome ? 'index' : null, hasEdition: (id) => parts.has(id) };
}

/** Reads, enumerates and solves a writer's positions. Throws if they are faulty or too large. */
export function positionsFolder(spec: PositionsSpec, maxPages: number): BoardFolder {
  if (spec.game) assertShape(spec.game);
  const { game, states } = readPositions(spec.starts, spec.game);
  if (spec.game) checkGame(game, states);
  const engine = readEngineSide(game, states, spec.engine);
  const description =
    engine === null
      ? `${game.title} for two players.`
      : `${game.title} against an engine that plays ${at(game.sides, engine)} perfectly.`;
  const boards = findBoards({ game, starts: states, engine, maxPages, plannedBoards: kitOf(game)?.plannedBoards });
  return { folder: spec.folder, title: spec.title ?? game.title, description, boards };
}

/** Every generated page and style sheet of a site. Boards are enumerated now, and rendered on demand. */
export function planSite(spec: SiteSpec): Plan {
  const site = siteOf(spec);
  const folders = spec.positions.map((positions) => positionsFolder(positions, spec.maxPages));
  const perfectFolders = [...folders];
  const onePageOutputs: Output[] = [];
  for (const id of spec.editions) {
    const edition = EDITIONS[id];
    if ('output' in edition) {
      onePageOutputs.push(edition.output(site));
      continue;
    }
    const request = edition.boards();
    const { game, plannedBoards } = edition.kit;
    const folder = {
      ...edition.extras?.(site),
      folder: id,
      title: site.words.say(edition.title),
      description: site.words.say(edition.description),
      boards: findBoards({ game, plannedBoards, ...request }),
    };
    folders.push(folder);
    if (request.engine === null || typeof request.engine === 'number') perfectFolders.push(folder);
  }

  const kits = kitsOf(spec.editions);
  const pages: Page[] = [
    ...(spec.hasHome ? [homePage(site), ...kits.map((kit) => gameMenu(site, kit))] : []),
    ...kits.map((kit) => rulesPage(site, kit)),
    ...onePageOutputs.flatMap((output) => output.pages),
    ...folders.flatMap((folder) => boardPages(site, folder)),
  ];
  const assets: Asset[] = [
    { path: BOARDS_SHEET, render: () => boardsSheet(site) },
    { path: ARTICLES_SHEET, render: () => spec.styles.articles },
    ...onePageOutputs.flatMap((output) => output.assets),
  ];
  return {
    pages,
    assets: [...new Map(assets.map((asset) => [asset.path, asset])).values()],
    findPage({ game, state }, engine) {
      const name = game.name(state);
      const home = perfectFolders.find(
        ({ boards }) => boards.game === game && boards.engineSide === engine && boards.graph.boards.has(name),
      );
      return home && pageIn(home.folder, name);
    },
  };
}
