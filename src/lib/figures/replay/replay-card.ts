/** A replay's markup: a list of moves. All that is only for stepping through it is empty, or hidden by an attribute. */
import type { Review } from '../../analysis/review.ts';
import { StillplayError } from '../../core/errors.ts';
import { otherSide, SIDES } from '../../core/types.ts';
import { attribute, type Content, classes, type Html, html } from '../../markup/html.ts';
import { sideColour } from '../../markup/side-colour.ts';
import type { GameRecord } from '../../records/record.ts';
import { PAGE_PAINT } from '../../styles/palette.ts';
import { type Speech, speechOf } from '../../text/speech.ts';
import type { Words } from '../../text/words.ts';
import type { PositionLink } from '../context.ts';
import { cardMarkup } from '../figure-parts.ts';
import { boardSvg, stepOf, svgElement } from '../picture/layers.ts';
import { dieShape, textWidth } from '../picture/shapes.ts';
import { hasOutcomes, type Moment, momentsOf } from './commentary.ts';
import { accountMarkup, cursorMarkup, graphMarkup } from './review-view.ts';

/** At these heights a replay's own page fits its frame at any width from 280 px. */
export const REPLAY_FRAME_HEIGHTS = { plain: 500, analysed: 680 };

export interface ReplayRequest {
  readonly record: GameRecord;
  readonly review?: Review | undefined;
  readonly words: Words;
  /** The start of every id in it. */
  readonly id: string;
  readonly title?: string | undefined;
  /** The `lang` of the comments, where it is not that of `words`. */
  readonly writerLang?: string | undefined;
  /** The ply that it opens at. */
  readonly at?: number | undefined;
  readonly flip?: boolean | undefined;
  readonly playLink?: PositionLink | undefined;
  /** It will stand in a frame, which links have to leave. */
  readonly isFramed?: boolean;
}

export function assertHasPly({ plies }: GameRecord, ply = 0): void {
  if (ply <= plies.length) return;
  throw new StillplayError(
    'option',
    `The replay cannot open at ply ${ply}. Choose from 0, the start, to ${plies.length}.`,
  );
}

/** Each shape is written once, and used by reference from then on. */
function sharedShapes(id: string) {
  const ids = new Map<string, string>();
  const definitions: Html[] = [];
  function share(shape: Html): Html {
    if (!ids.has(shape.source)) {
      ids.set(shape.source, `${id}-s${ids.size}`);
      definitions.push(html`<g id="${ids.get(shape.source)}">${shape}</g>`);
    }
    return html`<use href="#${ids.get(shape.source)}"/>`;
  }
  return { share, definitions };
}

function headingMarkup({ words, sides }: Speech, { players, event, occasion }: GameRecord, title?: string): Content {
  const details = [event, occasion].filter(Boolean).join(' · ');
  const names = SIDES.map((side) => {
    const name = players?.[side] && words.say('replay.player', { name: players[side], side: sides[side] });
    return name && html`<span class="stillplay-side stillplay-${sideColour(side)}">${name}</span> `;
  });
  return (
    (title || players || details) &&
    html`<p class="stillplay-heading">${title && html`<b>${title}</b> `}${names}${details && html`<small class="stillplay-aside">${details}</small>`}</p>`
  );
}

/** About how many ems of text fit on a line of a note. */
const NOTE_WIDTH = 19;

/** The text of the note that needs the most room. */
function longestNote(notes: readonly (readonly (string | undefined)[])[]): string[] {
  const lineCount = (note: readonly string[]) =>
    note.reduce((sum, text) => sum + Math.ceil(textWidth(text) / NOTE_WIDTH), 0);
  const texts = notes.map((note) => note.flatMap((text) => (text ? text.replace(/\s+/g, ' ') : [])));
  return texts.reduce((longest, note) => (lineCount(note) > lineCount(longest) ? note : longest));
}

export function replayCard(request: ReplayRequest): Html {
  const { record, review, words, id, title, at: opening = 0, flip, playLink, isFramed } = request;
  const { game } = record;
  const speech = speechOf(game, words);
  const moments = momentsOf(speech, record, review);
  const last = moments.length - 1;
  const { share, definitions } = sharedShapes(id);
  const idOf = (index: number) => `${id}-${index}`;
  const drawingAt = (state: unknown) =>
    boardSvg(speech, game.board(state), { paint: PAGE_PAINT, isFlipped: flip, share, hasGlide: true });

  const links = moments.map(({ state }) => {
    const turn = game.turn(state);
    return turn.kind === 'over' ? undefined : playLink?.({ game, state }, otherSide(turn.side), words.lang);
  });
  const linkText = words.say('replay.playFromHere');

  function boardMarkup({ state, ply, mistake }: Moment): Html {
    const { width, height, whole } = drawingAt(state);
    const better = mistake && stepOf(mistake.better);
    const shapes = whole({ lastMove: ply && stepOf(ply.move), arrows: better ? [better] : [] });
    const attributes = html`display="none" role="img" aria-label="${speech.describe(state)}"`;
    // WebKit would put a positioned SVG outside its grid area while a stone glides in it.
    return html`<div class="stillplay-layer">${svgElement(width, height, attributes, shapes)}</div>`;
  }

  function stepsMarkup(index: number): Html {
    const steps = [
      ['replay.first', index > 0 ? 0 : null],
      ['replay.previous', index > 0 ? index - 1 : null],
      ['replay.next', index < last ? index + 1 : null],
      ['replay.last', index < last ? last : null],
    ] as const;
    const buttons = steps.map(([name, to]) =>
      to === null ? html`<span></span>` : html`<label for="${idOf(to)}" title="${words.say(name)}"></label>`,
    );
    return html`<span class="stillplay-steps" aria-hidden="true">${buttons}</span>`;
  }

  function itemMarkup(moment: Moment, index: number): Html {
    const { ply, shortName, played, status, mistake, comment, odds } = moment;
    const die =
      ply?.roll &&
      html`<svg display="none" viewBox="-38 -38 76 76" aria-hidden="true">${share(dieShape(ply.roll, PAGE_PAINT))}</svg>`;
    const link = links[index];
    const isReply = ply && ply.side !== record.plies[0]?.side;
    return html`
      <li${classes(isReply && 'stillplay-reply')}>
        <input type="radio" name="${id}" id="${idOf(index)}" tabindex="0" aria-labelledby="${idOf(index)}-note"${index === opening && html` checked`}>
        <label for="${idOf(index)}"${classes('stillplay-move', comment && 'stillplay-commented')}${attribute('data-ply', ply && String(index))}>
          ${die}${shortName}${mistake && html`<b class="stillplay-mistake">${mistake.sign}</b>`}
        </label>
        <div class="stillplay-note">
          <div id="${idOf(index)}-note">
            <p class="stillplay-played">${die}<span${classes(ply && `stillplay-side stillplay-${sideColour(ply.side)}`)}>${played}</span> </p>
            ${status && html`<p>${status} </p>`}
            ${mistake && html`<p class="stillplay-mistake">${mistake.text} </p>`}
            ${comment && html`<p class="stillplay-comment"${attribute('lang', request.writerLang)}>${comment} </p>`}
            ${odds && html`<p class="stillplay-aside">${odds}</p>`}
          </div>
          ${link && html`<a class="stillplay-aside" href="${link}"${attribute('target', isFramed && '_blank')}>${linkText}</a>`}
        </div>
        ${boardMarkup(moment)}
        ${review && cursorMarkup(review, index)}
        ${stepsMarkup(index)}
      </li>`;
  }

  const items = moments.map(itemMarkup);
  const start = drawingAt(record.start);
  const startShapes = start.whole();
  const room = longestNote(
    moments.map(({ played, status, mistake, comment, odds }, index) => [
      played,
      status,
      mistake?.text,
      comment,
      odds,
      links[index] && linkText,
    ]),
  );
  return cardMarkup(html`
    ${headingMarkup(speech, record, title)}
    ${svgElement(start.width, start.height, html`class="stillplay-picture" width="100%" height="260" role="img" aria-label="${speech.describe(record.start)}"`, [html`<defs>${definitions}</defs>`, startShapes])}
    <div class="stillplay-room" data-text="${room.join('\n')}"></div>
    <div class="stillplay-moves" role="radiogroup" aria-label="${words.say('replay.moves')}"><ol start="0">${items}</ol></div>
    ${review && [graphMarkup(speech, review, idOf), accountMarkup(speech, review, !hasOutcomes(record, review))]}`);
}
