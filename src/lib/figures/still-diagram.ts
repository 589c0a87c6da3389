/** A diagram as a table, for the site's own pages, which must also show without SVG and in a text browser. */
import { overlayMarkup, stillBoard } from '../boards/still-board.ts';
import { classes, type Html, html } from '../markup/html.ts';
import type { Words } from '../text/words.ts';
import { describeOverlay } from './annotations.ts';
import { DIAGRAM_PROPERTIES, diagramScene } from './diagram.ts';
import { checkProperties, type PropsOf } from './properties.ts';

const { flip, status, lang, theme, title, record, at, gameNumber, ...STILL_PROPERTIES } = DIAGRAM_PROPERTIES;

export type StillDiagramProps = PropsOf<typeof STILL_PROPERTIES>;

/** Takes what a `Diagram` takes. Put several in `<div class="pictures">` for a row. */
export function stillDiagram(given: StillDiagramProps, words: Words): Html {
  const properties = checkProperties('A still diagram', STILL_PROPERTIES, given);
  const { caption, arrows, small } = properties;
  const scene = diagramScene(properties, { words, ownGames: [] });
  const { speech, state, pattern, roll } = scene;
  const board = pattern ?? speech.game.board(state);
  const overlay = { ...scene, options: [] };
  const spoken = describeOverlay(speech, board, overlay).join(' ');
  const drawn = spoken && [overlayMarkup(board, overlay), html`<p class="spoken">${spoken}</p>`];
  return html`
    <figure${classes(small && 'small-diagram')}>
      ${stillBoard(speech, state, { roll: arrows ? undefined : roll, pattern, drawn })}
      ${caption && html`<figcaption>${caption}</figcaption>`}
    </figure>`;
}
