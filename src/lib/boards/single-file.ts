import { at } from '../core/lists.ts';
import { selfContainedDocument } from '../markup/document.ts';
import type { Html } from '../markup/html.ts';
import type { Styles } from '../styles/themes.ts';
import { speechOf } from '../text/speech.ts';
import type { Words } from '../text/words.ts';
import { boardViewer } from './board-model.ts';
import { puzzleBoardsOf } from './puzzle-boards.ts';
import { joinParts, type Linker, rollPart, routeTo } from './routes.ts';
import { boardsSheet, needsExtras } from './sheet.ts';
import type { Boards } from './solved-boards.ts';
import { gameMarkup, playMarkup } from './view/play.ts';
import type { BoardView } from './view/view-model.ts';

/** Shown in place of a file's game until one of its links is followed, each of which opens one of these starts. */
export interface Cover<State = unknown> {
  readonly starts: readonly { readonly state: State; readonly roll?: number | undefined }[];
  markup(hrefs: readonly string[]): Html;
}

export interface SingleFileOptions {
  readonly title: string;
  readonly styles: Styles;
  readonly words: Words;
  /** The roll that the first board shows, also after "Start over". */
  readonly roll?: number | undefined;
  /** "Start over" then leads back to it. */
  readonly cover?: Cover | undefined;
  readonly hasHints?: boolean | undefined;
  readonly isFlipped?: boolean | undefined;
}

/** The id of the first board's copy. */
const COPY = 'again';

/** The first board's faces also answer to a plain `#roll-4`, as a page's do. */
function withPlainRolls(view: BoardView): BoardView {
  if (view.play.kind !== 'roll') return view;
  const { controls } = view.play;
  const rolls = controls.rolls.map(({ anchors, route }, face) => ({
    anchors: [...anchors, rollPart(face + 1)],
    route,
  }));
  return { ...view, play: { ...view.play, controls: { ...controls, rolls } } };
}

/** Every board in one file, which opens on the first start. The fragment says which one is shown. */
export function singleFile(boards: Boards, options: SingleFileOptions): string {
  const { title, styles, words, roll, cover, hasHints, isFlipped = false } = options;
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
  const linker = linkerFor('b0');
  const startsWithDie = game.turn(start).kind === 'roll';
  const firstRoll = startsWithDie ? roll : undefined;
  const restart = cover ? { href: '#cover' } : routeTo(linker, startName, firstRoll ? rollPart(firstRoll) : '');
  const collection = { speech, boards, linker, puzzles: puzzleBoardsOf(boards, words, []), restart, firstRoll };
  const viewOf = boardViewer(collection);

  let [hasDie, hasExtras] = [false, isFlipped];
  const games = [...ids].map(([name, own], index) => {
    const view = viewOf(name);
    hasDie ||= view.play.kind === 'roll';
    hasExtras ||= needsExtras(game, view);
    return gameMarkup(speech, index === 0 ? withPlainRolls(view) : view, [own]);
  });
  // A die is ready again only when its board is shown anew, so "Start over" goes to and fro between two first boards.
  const hasCopy = startsWithDie && !firstRoll && !cover;
  if (hasCopy)
    games.push(gameMarkup(speech, boardViewer({ ...collection, linker: linkerFor(COPY) })(startName), [COPY]));
  const restarts = hasCopy ? { restart: { href: `#${COPY}` }, restartAgain: restart } : { restart };
  const css = (hasExtras ? styles.boardExtras : '') + boardsSheet({ styles, words }, hasDie);
  const main = playMarkup(speech, { board: game.board(start), title, hasHints, isFlipped, ...restarts }, games);
  const hrefs = cover?.starts.map((each) => linker.href(game.name(each.state), each.roll ? rollPart(each.roll) : ''));
  const body = [cover?.markup(hrefs ?? []), main];
  return selfContainedDocument({ words, title }, css, body);
}
