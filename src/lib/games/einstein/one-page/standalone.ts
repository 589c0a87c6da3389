import { StillplayError } from '../../../core/errors.ts';
import type { Side } from '../../../core/types.ts';
import { selfContainedDocument } from '../../../markup/document.ts';
import { html } from '../../../markup/html.ts';
import type { Styles } from '../../../site/site.ts';
import { describeState } from '../../../text/speech.ts';
import { einstein } from '../game.ts';
import { type Position, winner } from '../rules.ts';
import { BOARD_SIZE } from './encoding.ts';
import { mostPlies } from './length.ts';
import { machineSheet } from './sheet/index.ts';
import { game } from './view/game.ts';
import { GAME_FORM, type Table } from './view/table.ts';

export interface FullGameEmbedOptions {
  /** An unfinished position on the 5 by 5 board. */
  readonly start: Position;
  /** The side that the opponent plays, at its top level, or null for two players. */
  readonly engine: Side | null;
  readonly title: string;
  readonly styles: Styles;
}

/** One file that plays on from a position. It makes no request and has no link, so it works in a sandboxed frame. */
export function fullGameEmbed({ start, engine, title, styles }: FullGameEmbedOptions): string {
  if (start.size !== BOARD_SIZE || winner(start) !== null) {
    throw new StillplayError('position', 'The one-page game needs an unfinished position on the 5 by 5 board.');
  }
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
    fallback: html`<p>${describeState(einstein, start)}</p>`,
    isEmbedded: true,
  });
  return selfContainedDocument(title, styles.fullGame + machineSheet(table), main);
}
