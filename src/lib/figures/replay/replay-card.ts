/** A replay's markup: a list of moves. All that is only for stepping through it is empty, or hidden by an attribute. */
import type { Review } from '../../analysis/review.ts';
import { at, sumOf } from '../../core/lists.ts';
import { type GamePosition, SIDES, sideColour } from '../../core/types.ts';
import { attribute, type Content, classes, Html, html } from '../../markup/html.ts';
import { type GameRecord, type Ply, statesOf } from '../../records/record.ts';
import { makeRecord } from '../../records/write-record.ts';
import { PAGE_PAINT } from '../../styles/palette.ts';
import { type Speech, speechOf } from '../../text/speech.ts';
import type { PlainMessageId } from '../../text/words.ts';
import { cardMarkup, type Setting } from '../figure-parts.ts';
import { boardSvg, sharedShapes, svgElement } from '../picture/layers.ts';
import { dieShape, textWidth } from '../picture/shapes.ts';
import { everyMoment, hasOutcomes, type Moment, momentsOf, type Paragraph } from './commentary.ts';
import { accountMarkup, cursorMarkup, graphMarkup } from './review-view.ts';

/** With notes of up to `USUAL_LINES`, a replay's own page fits a frame of this height at any width from 280 px. */
const FRAME_HEIGHTS = { plain: 540, analysed: 720 };

/** In the narrowest frame: how many ems of text fit on a line of a note, and how many pixels high that is. */
const [NOTE_WIDTH, LINE_HEIGHT] = [15, 21];
const USUAL_LINES = 5;

/** Past this, a note would squeeze the board at every ply. The style sheet then keeps this many more pixels for it. */
const [WORDY_LINES, WORDY_BOARD] = [12, 90];

export interface ReplayRequest extends Pick<Setting, 'id' | 'words' | 'writerLang'> {
  readonly record: GameRecord;
  readonly review?: Review | undefined;
  readonly title?: string | undefined;
  /** The ply that it opens at. */
  readonly at?: number | undefined;
  readonly flip?: boolean | undefined;
  /** Where to play on from each of some positions: from all of them, or from none. */
  readonly playLinks?: ((positions: readonly GamePosition[]) => readonly string[] | undefined) | undefined;
  /** It will stand in a frame, which links have to leave. */
  readonly isFramed?: boolean;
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

/** How the copy of a paragraph is set: no narrower than the paragraph itself. */
const COPY_LOOKS = { played: 'b', mistake: 'b', worst: 'b', status: 'i', comment: 'i', aside: 'small', way: 'span' };

type NoteCopy = readonly (readonly [look: keyof typeof COPY_LOOKS, text: string])[];

const lineCount = (note: NoteCopy, width = NOTE_WIDTH): number =>
  sumOf(note.map(([, text]) => Math.ceil(textWidth(text) / width)));

/** An unseen copy of a note that may be the longest. Its text is in attributes, so that nothing reads it. */
const copyMarkup = (note: NoteCopy): Html =>
  html`<div>${note.map(([look, text]) => html`<${COPY_LOOKS[look]} data-text="${text}"></${COPY_LOOKS[look]}>`)}</div>`;

/** The record to copy. Its result is spelt out only where the moves do not show it. */
function recordMarkup(record: GameRecord): Html {
  const { winner, ...withoutResult } = record;
  const isOver = record.game.turn(statesOf(record).at(-1)).kind === 'over';
  const text = makeRecord(isOver ? withoutResult : record).trim();
  // In Markdown, a blank line would end the figure's markup.
  return new Html(html`${text}`.source.replaceAll('\n\n', '&#10;\n'));
}

/** Where a line lies in the game. */
interface Branch {
  /** The position that it leaves from. */
  readonly from: Moment;
  /** The ply of the main line that it, or the line around it, replaces. */
  readonly replaced: Moment;
}

/** `frameHeight` is what the card needs as a page of its own. */
export function replayCard(request: ReplayRequest): { card: Html; frameHeight: number; hasLinks: boolean } {
  const { record, review, words, id, title, at: opening = 0, flip, isFramed } = request;
  const { game } = record;
  const speech = speechOf(game, words);
  const main = momentsOf(speech, record, review);
  const moments = everyMoment(main);
  const { share, definitions } = sharedShapes(id);
  const ids = new Map(
    moments.map((moment, index) => [
      moment,
      main[moment.number] === moment ? `${id}-${moment.number}` : `${id}-l${index}`,
    ]),
  );
  const drawingAt = (state: unknown) =>
    boardSvg(speech, game.board(state), { paint: PAGE_PAINT, isFlipped: flip, share, hasGlide: true });

  const unfinished = moments.filter(({ state }) => game.turn(state).kind !== 'over');
  const hrefs = request.playLinks?.(unfinished.map(({ state, nextRoll }) => ({ game, state, roll: nextRoll })));
  const links = new Map(hrefs?.map((href, index) => [at(unfinished, index), href]));
  const linkText = words.say('replay.playFromHere');
  const notes: NoteCopy[] = [];

  /** Its name is an attribute, so that nothing is left of it where there is no stepping. */
  const button = (name: PlainMessageId, to: Moment | undefined): Html =>
    to ? html`<label for="${ids.get(to)}" title="${words.say(name)}"></label>` : html`<span></span>`;

  function paragraphMarkup([look, text]: Paragraph, ply?: Ply, die?: Content): Html {
    const side = ply && `stillplay-side stillplay-${sideColour(ply.side)}`;
    const content = look === 'played' ? html`${die}<span${classes(side)}>${text}</span>` : text;
    return html`<p class="stillplay-${look}"${attribute('lang', look === 'comment' && request.writerLang)}>${content} </p>`;
  }

  function boardMarkup({ state, overlay, drawn }: Moment): Html {
    const { width, height, whole } = drawingAt(state);
    const attributes = html`display="none" role="img" aria-label="${`${speech.describe(state)} ${drawn}`.trim()}"`;
    // WebKit would put a positioned SVG outside its grid area while a stone glides in it.
    return html`<div class="stillplay-layer">${svgElement(width, height, attributes, whole(overlay))}</div>`;
  }

  function noteMarkup(moment: Moment, die: Content, branch: Branch | undefined, opensLine: boolean): Html {
    const { ply, note, mistake, lines } = moment;
    const link = links.get(moment);
    const inward = lines[mistake?.line ?? 0]?.[0];
    const ways = [
      ...(inward ? [[mistake ? 'replay.showBetter' : 'replay.showLine', inward] as const] : []),
      ...(branch ? [['replay.backToGame', branch.replaced] as const] : []),
    ];
    const label = branch && words.say('replay.sideLine');
    notes.push([
      ...(label ? [['aside', label] as const] : []),
      ...note.flatMap(([look, text]) => (look === 'drawn' ? [] : [[look, text] as const])),
      ...[...ways.map(([name]) => words.say(name)), ...(link ? [linkText] : [])].map((text) => ['way', text] as const),
    ]);
    return html`
      <div class="stillplay-note">
        <div id="${ids.get(moment)}-note">
          ${label && (opensLine ? html`<p class="stillplay-tag">${label} </p>` : html`<p class="stillplay-tag" data-text="${label}"></p>`)}
          ${note.map((paragraph) => paragraphMarkup(paragraph, ply, die))}
        </div>
        <div>
          ${ways.length > 0 && html`<span class="stillplay-ways" aria-hidden="true">${ways.map(([name, to]) => button(name, to))}</span>`}
          ${link && html`<a class="stillplay-aside" data-astro-reload href="${link}"${attribute('target', isFramed && '_blank')}>${linkText}</a>`}
        </div>
      </div>`;
  }

  function lineMarkup(line: readonly Moment[], branch?: Branch): Html {
    const items = line.map((moment, index) => {
      const { number, ply, shortName, note, mistake } = moment;
      // The author's own `?` or `??` is not shown twice.
      const signs = ply?.signs !== mistake?.sign && ply?.signs;
      const [previous, next] = [line[index - 1] ?? branch?.from, line[index + 1]];
      const die =
        ply?.roll &&
        html`<svg display="none" viewBox="-38 -38 76 76" aria-hidden="true">${share(dieShape(ply.roll, PAGE_PAINT))}</svg>`;
      const lines = moment.lines.map((inner) =>
        lineMarkup(inner, { from: previous ?? moment, replaced: branch?.replaced ?? moment }),
      );
      return html`
        <li${classes(ply && ply.side !== record.plies[0]?.side && 'stillplay-reply')}>
          <input type="radio" name="${id}" id="${ids.get(moment)}" tabindex="0" aria-labelledby="${ids.get(moment)}-note"${moment === main[opening] && html` checked`}>
          <label for="${ids.get(moment)}"${classes('stillplay-move', note.some(([look]) => look === 'comment' || look === 'drawn') && 'stillplay-commented')}${attribute(branch ? 'data-line-ply' : 'data-ply', ply && String(number))}>
            ${die}${shortName}${signs && html`<b>${signs}</b>`}${mistake && html`<b class="stillplay-${mistake.isWorst ? 'worst' : 'mistake'}">${mistake.sign}</b>`}
          </label>
          ${noteMarkup(moment, die, branch, index === 0)}
          ${boardMarkup(moment)}
          ${review && cursorMarkup(review, branch ? branch.replaced.number - 1 : number)}
          <span class="stillplay-steps" aria-hidden="true">
            ${button('replay.first', previous && main[0])}${button('replay.previous', previous)}
            ${button('replay.next', next)}${button('replay.last', next && line.at(-1))}
          </span>
          ${lines}
        </li>`;
    });
    const { number, afterword } = at(line, 0);
    return html`<ol${classes(branch && 'stillplay-line')} start="${number}">${items}</ol>${afterword.map((paragraph) => paragraphMarkup(paragraph))}`;
  }

  const list = lineMarkup(main);
  const start = drawingAt(record.start);
  const startShapes = start.whole(at(main, 0).overlay);
  const longestIn = (width: number) => notes.toSorted((a, b) => lineCount(b, width) - lineCount(a, width)).slice(0, 3);
  const longest = [...new Set([NOTE_WIDTH, 2.5 * NOTE_WIDTH].flatMap(longestIn))];
  const noteLines = lineCount(at(longest, 0));
  const isWordy = noteLines > WORDY_LINES;
  const keys = words.say('replay.keysEnterLines');
  const content = html`
    ${headingMarkup(speech, record, title)}
    ${svgElement(start.width, start.height, html`class="stillplay-picture" width="100%" height="260" role="img" aria-label="${speech.describe(record.start)}"`, [definitions(), startShapes])}
    <div${classes('stillplay-room', isWordy && 'stillplay-wordy')}>${longest.map(copyMarkup)}</div>
    <div class="stillplay-moves">
      <div role="radiogroup" aria-label="${words.say('replay.moves')}">${list}</div>
      <details><summary>${words.say('replay.copy')}</summary><pre data-record>${recordMarkup(record)}</pre></details>
    </div>
    ${moments.length > main.length && html`<span class="stillplay-keys" data-text="${keys}"><input type="checkbox" name="${id}-keys" aria-label="${keys}"></span>`}
    ${review && [graphMarkup(speech, review, (index) => `${id}-${index}`), accountMarkup(speech, review, !hasOutcomes(record, review))]}`;
  const extra = LINE_HEIGHT * Math.max(0, noteLines - USUAL_LINES) + (isWordy ? WORDY_BOARD : 0);
  const card = cardMarkup(content, game);
  return { card, frameHeight: FRAME_HEIGHTS[review ? 'analysed' : 'plain'] + extra, hasLinks: !!hrefs };
}
