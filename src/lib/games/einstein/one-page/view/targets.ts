/** A turn's eighteen moves, each a checkbox. Only the legal ones are displayed. */

import { otherSide } from '../../../../core/types.ts';
import { attribute, type Content, html } from '../../../../markup/html.ts';
import { compute, type Rules, when } from '../../../../markup/style-rules.ts';
import type { Words } from '../../../../text/words.ts';
import { corner, pairSum, takes, takesRinged } from '../referee/geometry.ts';
import { victim } from '../referee/move.ts';
import { isToRoll, MOVE_OPTIONS, standIns } from '../referee/turn.ts';
import { GAME_FORM, type PageSetup, REFEREE, type SheetSetup, sideAt } from '../setup.ts';
import { form, formOf } from './undo.ts';
import { flattened, MOVING_STONE, namingMove, type Sentence, says, sideName } from './wording.ts';

export function targets(setup: PageSetup, ply: number, lead: Content): Content {
  const { words, first, isEmbedded } = setup;
  if (sideAt(setup, ply) === setup.engine) return null;
  // Where it can, a form goes round its checkboxes: naming it in each would cost 4 KB even gzipped.
  const checkbox = html`<input type="checkbox" class="played"${attribute('form', isEmbedded && GAME_FORM)}>`;
  const labels = MOVE_OPTIONS.map(
    ({ name, stone }) => html`<label data-move="${name}">${checkbox}<b class="sp-ghost">${stone}</b></label>`,
  );
  // Until there is a roll they are hidden as one, which spares the browser eighteen geometries.
  const options = html`<div class="offered">${labels}</div>`;
  const pass =
    ply === 0 &&
    setup.mayPass &&
    html`<label class="button quiet prompt pass">${checkbox}${words.say('onePage.pass', { side: sideName(words, otherSide(first)) })}</label>`;
  const attributes = html` class="moves" aria-live="off"`;
  return isEmbedded
    ? html`<div${attributes}>${options}</div>`
    : form(formOf(setup, ply), attributes, [lead, options, pass]);
}

/** A control's spoken name. The stone's number is real text, so the sentence is cut in two around it. */
export const namingControl = (words: Words, selector: string, name: (move: Sentence) => Sentence): string =>
  namingMove(words, (move) => {
    const parts = flattened(name(move));
    const cut = parts.indexOf(MOVING_STONE);
    const [before, after] = [parts.slice(0, cut), parts.slice(cut + 1)];
    return (
      says(`${selector}::before`, before, '--layout-spoken') + says(`${selector}::after`, after, '--layout-spoken')
    );
  });

export const targetRules = ({ words }: SheetSetup): Rules => [
  ...compute('.referee', [isToRoll, standIns, pairSum, ...MOVE_OPTIONS.map(({ isLegal }) => isLegal)]),
  ...compute('[data-move]', [takes, corner, takesRinged], [victim]),
  ...MOVE_OPTIONS.map(({ name, isLegal }) => when(isLegal, 1, `[data-move="${name}"]{display:grid}`, REFEREE)),
  namingControl(words, '[data-move]', (move) => move),
  says('[type=checkbox]:focus-visible::after', words.say('play.space'), '--layout-key'),
];
