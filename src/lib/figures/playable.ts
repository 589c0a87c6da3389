/** A frame that shows the site's own page for a position, or else a self-contained file made for it. */

import { FRAME_HEIGHTS, iframeMarkup, withFrameThemes } from '../boards/frame.ts';
import { optionError } from '../core/errors.ts';
import { readEngineSide } from '../games/read-position.ts';
import { html } from '../markup/html.ts';
import { changeSheets, themedStyles } from '../styles/themes.ts';
import { speechOf } from '../text/speech.ts';
import { embedPosition, heavyFileWarning } from './embedding.ts';
import type { FigureBody, Setting } from './figure-parts.ts';
import { altText } from './picture/picture.ts';
import { type Checked, COMMON_PROPERTIES, FLAG, ROLL, TEXT } from './properties.ts';
import { positionOf, SOURCE_PROPERTIES } from './source.ts';

export const PLAYABLE_PROPERTIES = {
  ...SOURCE_PROPERTIES,
  engine: TEXT.meta({
    placeholder: 'side',
    description: 'x, o, red, blue, or none for two players (default: the side not to move)',
  }),
  roll: ROLL.describe('start after this roll'),
  level: TEXT.meta({ placeholder: 'level', description: "the engine's: easy, strong or, on the 5×5 board, medium" }),
  hints: FLAG.meta({ without: "leave out the game's switch for hints" }),
  ...COMMON_PROPERTIES,
};

export function playableBody(properties: Checked<typeof PLAYABLE_PROPERTIES>, setting: Setting): FigureBody {
  const { id, words, theme, pageOf, addFile, warn } = setting;
  const { level, hints: hasHints = true, flip: isFlipped } = properties;
  const position = positionOf(properties, setting);
  const { game, state, roll } = position;
  const speech = speechOf(game, words);
  const engine = readEngineSide(game, [state], properties.engine);
  const title = properties.title || speech.title;

  function fileOfItsOwn(): string {
    const name = game.name(state);
    if (!addFile) {
      throw optionError(
        `${name} needs a file of its own to be played, and there is no folder to write it to. Name one in Stillplay's options, as files: { folder, url }, or use "stillplay embed".`,
      );
    }
    const styles = changeSheets(themedStyles(setting.styles, theme), withFrameThemes);
    const { document } = embedPosition({ position, engine, title, styles, words, level, hasHints, isFlipped });
    const heavy = heavyFileWarning(document, 'Choose a later position, or one that your site has a page for.');
    if (heavy) warn(`The playable ${name}: ${heavy}`);
    return addFile(name, document);
  }

  const page = level || !hasHints || isFlipped ? undefined : pageOf?.(position, engine, words.lang);
  const src = page ?? fileOfItsOwn();
  const name = `${id}-frame`;
  // The figures' sheet makes it dark where it can tell that the article is.
  const height = FRAME_HEIGHTS[theme === 'dark' ? 'dark' : 'light'];
  // The site's own pages have their edition's title, and their "Start over" leads to its start.
  const heading = page && properties.title && html`<p class="stillplay-title" dir="auto">${title}</p>`;
  const wayBack =
    page &&
    html`<a class="stillplay-way-back" href="${src}" target="${name}" data-astro-reload>${words.say('board.embed.reset')}</a>`;
  return {
    markup: [heading, iframeMarkup({ src, name, title, height, hasSheet: true }), wayBack],
    standIn: {
      description: altText({ speech, state, roll, isFlipped }),
      linkText: words.say('figure.play'),
      href: src,
    },
  };
}
