/** The two untimed pages, and what they share with the match. */

import { type Content, classes, html } from '../../../markup/html.ts';
import { type PagePath, pageLink } from '../../../site/addresses.ts';
import { wholePage } from '../../../site/shell.ts';
import type { Asset, Output, Page, Site } from '../../../site/site.ts';
import { BLUE, GONE, NUMBERS, RED } from '../rules.ts';
import { mostPlies } from './length.ts';
import { LEVELS } from './opponent/index.ts';
import { type Machine, machineSheet } from './sheet/index.ts';
import { readyCells } from './sheet/start.ts';
import { game } from './view/game.ts';
import type { Table } from './view/table.ts';

/** In a new tab, because leaving the page may end its game. */
export const RULES_LINK = { rules: 'einstein/rules', hasRulesInNewTab: true };

export const MOST_PLIES = mostPlies({ size: 5, stones: [readyCells(RED), readyCells(BLUE)], toMove: RED });

const UNPLACED = NUMBERS.map(() => GONE);

export const TWO_PLAYERS: Machine = {
  stones: [UNPLACED, UNPLACED],
  placers: [RED, BLUE],
  engine: null,
  isTimed: false,
};

export const styleSheet = (site: Site, path: string, machine: Machine): Asset => ({
  path,
  render: () => site.styles.games.einstein + machineSheet(machine),
});

const SMALL_BOARDS = [
  { edition: 'einstein/3x3', name: 'Einstein on a 3×3 board' },
  { edition: 'einstein/4x4', name: 'Einstein on a 4×4 board' },
];

/** Links to the prerendered games, which work in any browser. */
export function smallBoardLinks(site: Site, from: PagePath): Content {
  const links = SMALL_BOARDS.filter(({ edition }) => site.hasEdition(edition)).map(
    ({ edition, name }) => html`<li><a href="${pageLink(site.hosting, from, `${edition}/index`)}">${name}</a></li>`,
  );
  return links.length > 0 && html`<p>These work in any browser:</p><ul>${links}</ul>`;
}

interface Edition {
  readonly path: PagePath;
  readonly heading: string;
  /** By default, the heading. */
  readonly title?: string;
  /** Only an entry page has one. */
  readonly description: string | undefined;
  readonly machine: Machine;
  readonly sheet: Asset;
  /** A link, with the given words and class, that starts a new game by loading a page afresh. */
  newGame(words: string, className?: string): Content;
  readonly moreOptions?: Content;
}

function untimedPage(site: Site, edition: Edition): Page {
  const { path, heading, title = heading, description, machine, sheet, newGame, moreOptions } = edition;
  const table: Table = {
    ...machine,
    first: RED,
    mayPass: true,
    // Letting Blue start uses up a ply.
    plies: MOST_PLIES + 1,
    undo: 'reset',
    afterWin: () => newGame('Play again', 'button'),
  };
  const render = () => {
    const options = [newGame('New game'), moreOptions];
    const main = game(table, { heading, options, fallback: smallBoardLinks(site, path) });
    return wholePage(site, { path, title, description, styleSheets: [sheet.path], ...RULES_LINK }, main);
  };
  return { path, isEntry: description !== undefined, render };
}

export function twoPlayerEdition(site: Site): Output {
  const path = 'einstein/two-player';
  const sheet = styleSheet(site, `${path}.css`, TWO_PLAYERS);
  const page = untimedPage(site, {
    path,
    heading: 'Einstein for two players',
    description: 'The full dice game, 5×5 with six stones a side, for two at one screen. CSS is the referee.',
    machine: TWO_PLAYERS,
    sheet,
    newGame: (words, className) =>
      html`<a${classes(className)} href="${pageLink(site.hosting, path, path)}">${words}</a>`,
  });
  return { pages: [page], assets: [sheet] };
}

type Level = (typeof LEVELS)[number];

const isTop = (level: Level): boolean => level === LEVELS.at(-1);

/** A new game is a fresh page, so each level has a page that opens with it chosen. */
const levelPath = (level: Level): PagePath => (isTop(level) ? 'einstein/engine' : `einstein/engine-${level.id}`);

function levelChoice(chosen: Level): Content {
  const radios = LEVELS.map(
    (level) => html`
      <label>
        <input type="radio" class="level" name="level" value="${level.id}"${level === chosen && ' checked'}>${level.name}
      </label>`,
  );
  return html`
    <fieldset class="levels"><legend class="spoken">Level</legend>${radios}</fieldset>
    <p>You are Red. The opponent is strong, not perfect.</p>`;
}

export function engineEdition(site: Site): Output {
  const machine: Machine = { stones: [UNPLACED, readyCells(BLUE)], placers: [RED], engine: BLUE, isTimed: false };
  const sheet = styleSheet(site, 'einstein/engine.css', machine);
  const description = 'The full dice game, 5×5 with six stones a side, against a strong opponent that thinks in CSS.';
  const pages = LEVELS.map((opening) => {
    const path = levelPath(opening);
    // The style sheet shows only the link of the level that is chosen now.
    const newGame = (words: string, className?: string) =>
      LEVELS.map(
        (level) =>
          html`<a${classes(className)} href="${pageLink(site.hosting, path, levelPath(level))}" data-level="${level.id}">${words}</a>`,
      );
    const heading = 'Einstein against the computer';
    return untimedPage(site, {
      path,
      heading,
      title: isTop(opening) ? heading : `${heading} · ${opening.name}`,
      description: isTop(opening) ? description : undefined,
      machine,
      sheet,
      newGame,
      moreOptions: levelChoice(opening),
    });
  });
  return { pages, assets: [sheet] };
}
