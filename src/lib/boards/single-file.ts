import { at } from '../core/lists.ts';
import { selfContainedDocument } from '../markup/document.ts';
import type { Styles } from '../site/site.ts';
import { speechOf } from '../text/speech.ts';
import type { Words } from '../text/words.ts';
import { boardModel, type Linker } from './board-model.ts';
import { boardsSheet } from './sheet.ts';
import type { Boards } from './solved-boards.ts';
import { gameMarkup, playMarkup } from './view/play.ts';

export interface SingleFileOptions {
  readonly title: string;
  readonly styles: Styles;
  readonly words: Words;
}

/** Every board in one file, which opens on the first start. The fragment says which one is shown. */
export function singleFile(boards: Boards, { title, styles, words }: SingleFileOptions): string {
  const { game, graph } = boards;
  const start = at(boards.starts, 0);
  const speech = speechOf(game, words);
  const ids = new Map([...graph.boards.keys()].map((name, index) => [name, `b${index}`]));
  const id = (name: string, part?: string) => `${ids.get(name)}${part ? `-${part}` : ''}`;
  const href = (name: string, part?: string) => `#${id(name, part)}`;
  const linker: Linker = { id, href, restartHref: href(game.name(start)) };

  const games = [...graph.boards].map(([name, state]) =>
    gameMarkup(boardModel(speech, boards, state, linker), id(name)),
  );
  const { restartHref } = linker;
  const main = playMarkup({ gameId: game.id, board: game.board(start), title, restartHref }, games);
  return selfContainedDocument({ lang: words.lang, title }, boardsSheet({ styles, words }), main);
}
