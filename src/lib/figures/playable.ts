/** A frame that shows the site's own page for a position, or else a self-contained file made for it. */
import { FRAME_HEIGHTS } from '../boards/frame.ts';
import { StillplayError } from '../core/errors.ts';
import { readEngineSide } from '../games/read-position.ts';
import { html } from '../markup/html.ts';
import { themedStyles } from '../styles/themes.ts';
import { speechOf } from '../text/speech.ts';
import { embedPosition } from './embedding.ts';
import { type FigureBody, positionOf, rolledMoves, type Setting } from './figure-parts.ts';
import { altText } from './picture/picture.ts';
import { type Checked, COMMON_PROPERTIES, POSITION, ROLL, TEXT } from './properties.ts';

export const PLAYABLE_PROPERTIES = {
  position: POSITION,
  /** The side that the engine plays, such as `o` or `blue`, or `none`. By default, the side that is not to move. */
  engine: TEXT,
  /** Starts after this roll. */
  roll: ROLL,
  ...COMMON_PROPERTIES,
};

export function playableBody(properties: Checked<typeof PLAYABLE_PROPERTIES>, setting: Setting): FigureBody {
  const { id, words, theme, pageOf, addFile } = setting;
  const position = positionOf(properties, setting);
  const { game, state, roll } = position;
  rolledMoves(position);
  const speech = speechOf(game, words);
  const engine = readEngineSide(game, [state], properties.engine);
  const title = properties.title || speech.title;

  function fileOfItsOwn(): string {
    const name = game.name(state);
    if (addFile)
      return addFile(
        name,
        embedPosition({ position, engine, title, styles: themedStyles(setting.styles, theme), words }).document,
      );
    throw new StillplayError(
      'option',
      `${name} needs a file of its own to be played, and there is no folder to write it to. Name one in Stillplay's options, or use "stillplay embed".`,
    );
  }

  const page = pageOf?.(position, engine, words.lang);
  const src = page ?? fileOfItsOwn();
  const name = `${id}-frame`;
  // On the site's own pages, "Start over" leads to the start of the edition.
  const wayBack =
    page && html`<a class="stillplay-way-back" href="${src}" target="${name}">${words.say('board.embed.reset')}</a>`;
  return {
    markup: html`<iframe src="${src}" name="${name}" title="${title}" height="${FRAME_HEIGHTS[theme]}" loading="lazy"></iframe>${wayBack}`,
    standIn: { description: altText({ speech, state, roll }), linkText: words.say('figure.play'), href: src },
  };
}
