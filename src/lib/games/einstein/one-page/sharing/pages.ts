/** The pages that addresses lead to: those that read any position, and those that are built with their starts. */
import { otherSide, SIDES, type Side } from '../../../../core/types.ts';
import { type Content, html } from '../../../../markup/html.ts';
import { assign, printSheet, type Rules } from '../../../../markup/style-rules.ts';
import { type Output, type Page, type PagePath, pageLink, type Site } from '../../../../page/site.ts';
import type { Place } from '../../../kit.ts';
import { makeAddress, makeAnchor } from '../../address.ts';
import { type Position, RED } from '../../rules.ts';
import { BOARD_SIZE } from '../encoding.ts';
import { GIVEN, startRule } from '../form/placing.ts';
import { type LevelId, TOP_LEVEL } from '../opponent/index.ts';
import { editionOf, levelsAgainst, linkPage, type SingleGame, singleGamePath } from '../paths.ts';
import type { Landing } from '../setup.ts';
import { singleGamePage } from '../untimed.ts';
import { isOpened } from './fields.ts';

const gameOf = (engine: Side | null, level: LevelId): SingleGame => ({ engine, level, isReversed: false });

function landingPage(site: Site, path: PagePath, game: SingleGame, own: Omit<Landing, 'original'>): Page {
  const landing = { ...own, original: singleGamePath(game) };
  // A link to another language could not take the position along.
  const alone = { ...site, versionsOf: () => [] };
  return singleGamePage({ site: alone, path, landing }, game);
}

/** Two players have a second, for an invitation to a game that Blue starts. */
export function linkPages(site: Site, engine: Side | null): Page[] {
  const games = levelsAgainst(engine).map((level) => gameOf(engine, level));
  if (engine === null) games.push({ engine, level: TOP_LEVEL, isReversed: true });
  return games.map((game) => landingPage(site, linkPage(game).page, game, { title: 'onePage.titleShared' }));
}

export const linkPlace = (position: Position, engine: Side | null, roll?: number): Place | undefined =>
  position.size === BOARD_SIZE
    ? { ...linkPage(gameOf(engine, TOP_LEVEL)), suffix: makeAddress({ position, roll }) }
    : undefined;

/** A start against the computer that is known when the site is built. */
export interface KnownStart {
  readonly position: Position;
  /** The first turn's roll, if it is fixed. */
  readonly roll?: number | undefined;
  /** The computer's side. By default, the one that is not to move. */
  readonly engine?: Side | undefined;
  /** A hidden `.way-back`, which shows over the game from this start. */
  readonly back?: Content;
}

/** A page and its sheet for each side that the computer plays. They need the sheets of the edition `einstein/engine`. */
export interface KnownStarts extends Output {
  /** The link from a page to one of the starts, or none in a site without that edition. */
  hrefOf(start: KnownStart, from: PagePath): string | undefined;
}

/** It lies over the heading, or in a wide window in the middle of the masthead. */
const WAY_BACK =
  ':target+.way-back{display:block;position:absolute;inset:auto 0 100%;max-width:19rem;margin:0 auto 2px;background:var(--stillplay-paper);text-align:center}';

const engineOf = ({ position, engine }: KnownStart): Side => engine ?? otherSide(position.toMove);

function givingRules({ position, roll = 0 }: KnownStart, id: string): Rules {
  const given = `#${id}:target~* .given`;
  return [
    startRule(given, position.stones, GIVEN.stones),
    assign(given, [isOpened, 1], [GIVEN.side, position.toMove], [GIVEN.roll, roll]),
  ];
}

/**
 * Pages at `path` and `path-red` that open each of these starts against the computer. Each start is a plain fragment, which
 * every browser reads, also after a reload and in a frame.
 */
export function knownStarts(site: Site, path: PagePath, starts: readonly KnownStart[], level = TOP_LEVEL): KnownStarts {
  if (!site.hasEdition(editionOf(RED))) return { pages: [], assets: [], hrefOf: () => undefined };
  const pathAgainst = (engine: Side) => (engine === RED ? `${path}-red` : path);
  const outputs = SIDES.flatMap((engine) => {
    const own = starts.filter((start) => engineOf(start) === engine);
    const byId = [...new Map(own.map((start) => [makeAnchor(start).id, start]))];
    const anchors = byId.map(([id, { back }]) => html`<i id="${id}" hidden></i>${back}`);
    const sheet = `${pathAgainst(engine)}.css`;
    const render = () => printSheet([...byId.flatMap(([id, start]) => givingRules(start, id)), WAY_BACK]);
    const landing = { title: 'onePage.titleGiven', anchors, sheet } as const;
    const page = landingPage(site, pathAgainst(engine), gameOf(engine, level), landing);
    return own.length > 0 ? { page, asset: { path: sheet, render } } : [];
  });
  return {
    pages: outputs.map(({ page }) => page),
    assets: outputs.map(({ asset }) => asset),
    hrefOf: (start, from) => pageLink(site.hosting, from, pathAgainst(engineOf(start))) + makeAnchor(start).suffix,
  };
}
