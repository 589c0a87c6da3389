/** The two untimed pages, and what they share with the match. */
import { BLUE, GONE, NUMBERS, RED } from '../../games/einstein/rules.ts';
import { mostPlies } from '../../machine/length.ts';
import { LEVELS } from '../../machine/opponent/index.ts';
import { type Machine, machineSheet } from '../../machine/sheet/index.ts';
import { readyCells } from '../../machine/sheet/start.ts';
import { type Content, html } from '../../markup/html.ts';
import { type PagePath, pageLink } from '../addresses.ts';
import { framePage } from '../frame.ts';
import type { Asset, Output, Site } from '../types.ts';
import { game } from './game.ts';
import type { Table } from './types.ts';

export const RULES_PAGE = 'einstein/rules';

export const LONGEST_GAME = mostPlies({ size: 5, stones: [readyCells(RED), readyCells(BLUE)], toMove: RED });

const UNPLACED = NUMBERS.map(() => GONE);

export const TWO_PLAYERS: Machine = {
  stones: [UNPLACED, UNPLACED],
  placers: [RED, BLUE],
  engine: null,
  isTimed: false,
};

export const styleSheet = (site: Site, path: string, machine: Machine): Asset => ({
  path,
  render: () => site.styles.fullGame + machineSheet(machine),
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
  readonly title: string;
  readonly description: string;
  readonly machine: Machine;
  readonly moreOptions?: Content;
}

function untimedEdition(site: Site, { path, title, description, machine, moreOptions }: Edition): Output {
  const sheet = styleSheet(site, `${path}.css`, machine);
  const again = pageLink(site.hosting, path, path);
  const table: Table = {
    ...machine,
    first: RED,
    mayPass: true,
    // Letting Blue start uses up a ply.
    plies: LONGEST_GAME + 1,
    undo: 'reset',
    afterWin: () => html`<a class="button" href="${again}">Play again</a>`,
  };
  const render = () => {
    const options = [html`<a href="${again}">New game</a>`, moreOptions];
    const main = game(table, { heading: title, options, fallback: smallBoardLinks(site, path) });
    return framePage(site, { path, title, description, styleSheets: [sheet.path], rules: RULES_PAGE }, main);
  };
  return { pages: [{ path, isEntry: true, render }], assets: [sheet] };
}

export const twoPlayerEdition = (site: Site): Output =>
  untimedEdition(site, {
    path: 'einstein/two-player',
    title: 'Einstein for two players',
    description: 'The full dice game, 5×5 with six stones a side, for two at one screen. CSS is the referee.',
    machine: TWO_PLAYERS,
  });

function levelChoice(): Content {
  const radios = LEVELS.map(
    (level) => html`
      <label>
        <input type="radio" class="level" name="level" value="${level.id}"${level === LEVELS.at(-1) && ' checked'}>${level.name}
      </label>`,
  );
  return html`
    <fieldset class="levels"><legend class="spoken">Level</legend>${radios}</fieldset>
    <p>You are Red. The opponent is strong, not perfect.</p>`;
}

export const engineEdition = (site: Site): Output =>
  untimedEdition(site, {
    path: 'einstein/engine',
    title: 'Einstein against the computer',
    description: 'The full dice game, 5×5 with six stones a side, against a strong opponent that thinks in CSS.',
    machine: { stones: [UNPLACED, readyCells(BLUE)], placers: [RED], engine: BLUE, isTimed: false },
    moreOptions: levelChoice(),
  });
