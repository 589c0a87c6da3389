import { selfContainedDocument } from '../../../markup/document.ts';
import { html } from '../../../markup/html.ts';
import { speechOf } from '../../../text/speech.ts';
import type { StandaloneRequest } from '../../kit.ts';
import { einstein } from '../game.ts';
import type { Position } from '../rules.ts';
import { mostPlies } from './length.ts';
import { machineSheet } from './sheet/index.ts';
import { game } from './view/game.ts';
import { GAME_FORM, type Table } from './view/table.ts';

/** One file that plays on from a position. It makes no request and has no link, so it works in a sandboxed frame. */
export function standaloneGame({ start, engine, title, styles, words }: StandaloneRequest<Position>): string {
  const table: Table = {
    stones: start.stones,
    placers: [],
    engine,
    isTimed: false,
    first: start.toMove,
    mayPass: false,
    plies: mostPlies(start),
    undo: 'uncheck',
    afterWin: () => html`<button type="reset" class="button" form="${GAME_FORM}">Play again</button>`,
  };
  const main = game(table, {
    heading: title,
    options: html`<button type="reset" form="${GAME_FORM}">New game</button>`,
    fallback: html`<p>${speechOf(einstein, words).describe(start)}</p>`,
    isEmbedded: true,
  });
  return selfContainedDocument({ lang: words.lang, title }, styles.games.einstein + machineSheet(table), main);
}
