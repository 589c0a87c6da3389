/** A diagram as a table, for the site's own pages, which must also show without SVG and in a text browser. */
import { boardInBox, stillBoard } from '../boards/still-board.ts';
import type { Board } from '../core/types.ts';
import { type Content, classes, type Html, html } from '../markup/html.ts';
import type { Words } from '../text/words.ts';
import { describeOverlay } from './annotations.ts';
import { DIAGRAM_PROPERTIES, diagramScene } from './diagram.ts';
import type { Overlay } from './picture/layers.ts';
import { checkProperties, type PropsOf } from './properties.ts';

const { flip, status, lang, theme, title, ...STILL_PROPERTIES } = DIAGRAM_PROPERTIES;

export type StillDiagramProps = PropsOf<typeof STILL_PROPERTIES>;

function overlayMarkup({ columns, cells }: Board, overlay: Overlay): Content {
  const { lastMove, arrows = [], marks = [], lines = [], labels = [], tints = [] } = overlay;
  const place = (cell: number) => `sp-x${cell % columns} sp-y${Math.floor(cell / columns)}`;
  const spot = (cell: number | undefined, look: string, content?: Content) =>
    cell !== undefined && html`<i class="sp-spot ${place(cell)} ${look}">${content}</i>`;
  const stroke = (from: number, to: number, look: string) =>
    spot(from, `sp-stroke ${look}`, html`<i class="${place(to)}"></i>`);
  return [
    [...tints].map(([cell, tint]) => spot(cell, `sp-tint sp-tint-${tint}`)),
    [lastMove?.from, lastMove?.to].map((cell) => spot(cell, 'sp-tint sp-tint-yellow')),
    marks.map((cell) => spot(cell, 'sp-ringed')),
    lines.map((line) => line.slice(1).map((to, index) => stroke(line[index] ?? to, to, 'sp-through'))),
    arrows.map(({ from, to }) => (from === undefined ? spot(to, 'sp-ringed') : stroke(from, to, 'sp-pointing'))),
    [...labels].map(([cell, label]) =>
      spot(cell, cells[cell] ? 'sp-cell-label sp-on-piece' : 'sp-cell-label', html`<i data-label="${label}"></i>`),
    ),
  ];
}

/** Takes what a `Diagram` takes. Put several in `<div class="pictures">` for a row. */
export function stillDiagram(given: StillDiagramProps, words: Words): Html {
  const properties = checkProperties('A still diagram', STILL_PROPERTIES, given);
  const { caption, arrows, small } = properties;
  const scene = diagramScene(properties, { words, ownGames: [] });
  const { speech, state, pattern, roll } = scene;
  const board = pattern ?? speech.game.board(state);
  const spoken = describeOverlay(speech, board, { ...scene, options: [] }).join(' ');
  const drawn =
    spoken && html`<span aria-hidden="true">${overlayMarkup(board, scene)}</span><p class="spoken">${spoken}</p>`;
  return html`
    <figure${classes(small && 'small-diagram')}>
      ${pattern ? boardInBox(speech, pattern, drawn) : stillBoard(speech, state, { roll: arrows ? undefined : roll, drawn })}
      ${caption && html`<figcaption>${caption}</figcaption>`}
    </figure>`;
}
