import { at } from '../core/lists.ts';
import { selfContainedDocument } from '../markup/document.ts';
import { type Html, html } from '../markup/html.ts';
import type { Styles } from '../styles/themes.ts';
import { speechOf } from '../text/speech.ts';
import type { Words } from '../text/words.ts';
import { joinParts, type Linker, linkMarkup, rollPart, routeTo } from './routes.ts';
import { boardsSheet } from './sheet.ts';
import type { Boards } from './solved-boards.ts';
import { playMarkup, renderGame } from './view/play.ts';

/** Shown in place of a file's game until one of its links is followed, each of which opens one of these starts. */
export interface Cover<State = unknown> {
  readonly starts: readonly { readonly state: State; readonly roll?: number | undefined }[];
  markup(hrefs: readonly string[]): Html;
}

export interface SingleFileOptions<State = unknown> {
  readonly title: string;
  readonly styles: Styles;
  readonly words: Words;
  /** The roll that the first board shows, also after "Start over". */
  readonly roll?: number | undefined;
  /** "Start over" then leads back to it. */
  readonly cover?: Cover<State> | undefined;
  /** `false` leaves out the switch for hints. */
  readonly hasHints?: boolean | undefined;
  readonly isFlipped?: boolean | undefined;
}

/** The id of the first board's copy. */
const COPY = 'again';

/** Every board in one file, which opens on the first start. The fragment says which one is shown. */
export function singleFile(boards: Boards, options: SingleFileOptions): string {
  const { title, styles, words, roll, cover, hasHints = true, isFlipped } = options;
  const { game, graph } = boards;
  const start = at(boards.starts, 0);
  const startName = game.name(start);
  const speech = speechOf(game, words);
  const ids = new Map([...graph.boards.keys()].map((name, index) => [name, `b${index}`]));
  const linkerFor = (first: string): Linker => {
    const id = (name: string, fragment: string) =>
      joinParts(name === startName ? first : (ids.get(name) ?? ''), fragment);
    return { id, href: (name, fragment) => `#${id(name, fragment)}`, isOneFile: true };
  };
  const linker = { ...linkerFor('b0'), firstBoard: startName };
  const startsWithDie = game.turn(start).kind === 'roll';
  const firstRoll = startsWithDie ? roll : undefined;
  const restart = cover ? { href: '#cover' } : routeTo(linker, startName, firstRoll ? rollPart(firstRoll) : '');
  const collection = { speech, boards, linker, restart, firstRoll };
  const games = [...ids].map(([name, id]) => renderGame(collection, name, [id]));
  // A die is ready again only when its board is shown anew, so "Start over" goes to and fro between two first boards.
  const hasCopy = startsWithDie && !firstRoll && !cover;
  if (hasCopy) games.push(renderGame({ ...collection, linker: linkerFor(COPY) }, startName, [COPY]));
  const hasExtras = isFlipped || games.some(({ needsExtras }) => needsExtras);
  const hasDie = games.some((each) => each.hasDie);
  const css = (hasExtras ? styles.boardExtras : '') + boardsSheet({ styles, words }, { hasDie });
  const area = {
    board: game.board(start),
    title,
    restart: hasCopy ? { href: `#${COPY}` } : restart,
    attributes: html` data-all-boards${isFlipped && ' data-flipped'}`,
    tools: [
      hasCopy && html`<span class="again" hidden>${linkMarkup(restart, words.say('board.startOver'))}</span> `,
      hasHints &&
        html`<span data-hints><label class="switch"><input type="checkbox">${words.say('play.hints')}</label></span>`,
    ],
  };
  const markup = games.map((each) => each.markup);
  const hrefs = cover?.starts.map((each) => linker.href(game.name(each.state), each.roll ? rollPart(each.roll) : ''));
  return selfContainedDocument({ words, title }, css, [cover?.markup(hrefs ?? []), playMarkup(speech, area, markup)]);
}
