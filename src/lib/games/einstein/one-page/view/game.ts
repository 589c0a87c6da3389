import { type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { emptyBoard } from './board.ts';
import { formIds, plies } from './plies.ts';
import { setup } from './setup.ts';
import type { Table } from './table.ts';

export interface Surroundings {
  readonly heading: Content;
  /** Controls for the row under the panel, after the switch for a real die. */
  readonly options: Content;
  /** What to play instead, in a browser that cannot run the referee. */
  readonly fallback: Content;
  /** Whether the game has to fit a frame of fixed height. */
  readonly isEmbedded?: boolean;
}

/** A disabled default button stops Enter from submitting the form, which would lose the game. */
const emptyForm = (id: string): Html =>
  html`<form id="${id}" autocomplete="off" hidden><button type="submit" disabled>Send</button></form>`;

/** The whole game. It is `hidden` until the style sheet has proved that the browser can referee it. */
export const game = (table: Table, { heading, options, fallback, isEmbedded }: Surroundings): Html => html`
  <main${classes(isEmbedded && 'embedded', table.isTimed && 'timed', table.undo === 'uncheck' && 'undo-by-unchecking')}>
    <h1>${heading}</h1>
    <div class="unsupported">
      <p>This game is refereed by its style sheet, and your browser does not load it or lacks CSS features that it needs. A current Chrome, Edge, Firefox or Safari has them.</p>
      ${fallback}
    </div>
    <div class="game" hidden>
      ${formIds(table).map(emptyForm)}
      ${emptyBoard()}
      <div class="table" id="table" aria-live="polite">${setup(table)}${plies(table)}</div>
      <div class="options">
        <label class="switch"><input type="checkbox" class="real-die" data-own-die>Use a real die</label>
        ${options}
      </div>
    </div>
  </main>`;
