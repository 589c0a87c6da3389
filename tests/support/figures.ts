import { reviewWith } from '../../src/lib/analysis/review.ts';
import { analystFor, linkedSheet } from '../../src/lib/figures/context.ts';
import { exampleCache } from '../../src/lib/figures/example/example-replay.ts';
import EXAMPLE from '../../src/lib/figures/example/played-game.json' with { type: 'json' };
import { renderFigure } from '../../src/lib/figures/figure.ts';
import { loadStyles } from '../../src/lib/files/user-modules.ts';
import { readRecord } from '../../src/lib/games/read-position.ts';
import { ENGLISH } from '../../src/lib/text/words.ts';

export const EXAMPLE_GAME = readRecord(EXAMPLE.record);

/** From the committed findings. */
export const EXAMPLE_REVIEW = reviewWith(analystFor(EXAMPLE_GAME.game, { cache: exampleCache }), EXAMPLE_GAME);

export const LONG_COMMENT = 'A long comment, which needs several lines of the note wherever it is shown. '.repeat(2);

/** The properties of the same game with its players, and a comment on ply 9. */
export const LONG_GAME = {
  record: `[Red "Ada"] [Blue "Bo"]\n${EXAMPLE.record.replace('5:6b5', `$& {${LONG_COMMENT}}`)}`,
  caption: 'A game',
};

export const STYLES = loadStyles();

/** Red has rolled a 4. Taking its own 1 wins 83.3%, and taking Blue's 2 wins 33.3%. */
export const ENDGAME = '005b0-00000-0f000-00000-00310-r';

/** Five plies on the 3x3 board, of which the first, third and fourth are mistakes. */
export const SHORT_GAME = '130-60f-0ac-r {A small race.} 3:3b2 {The centre looks natural.} 6:6b2 1:1b2 1:1a2 1:1c1';

/** Renders figures as one article would, and keeps the files and warnings that they give. */
export function article(overrides = {}) {
  const files = new Map<string, string>();
  const warnings: string[] = [];
  let count = 0;
  const context = () => ({
    words: ENGLISH,
    styles: STYLES,
    ownGames: [],
    place: String(count++),
    sheet: linkedSheet('figures.css'),
    warn: (message) => warnings.push(message),
    addFile(name, document) {
      const file = `${name}-${files.size}.html`;
      files.set(file, document);
      return file;
    },
    ...overrides,
  });
  return { files, warnings, context, figure: (kind, properties) => renderFigure(kind, properties, context()).source };
}

/** A host's page around some markup. */
export const hostPage = (body: string, head = ''): string =>
  `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>A post</title>${head}</head><body><main id="content"><h1>A post</h1>${body}</main></body></html>`;

/** The text of some markup, with single spaces. */
export const textOf = (markup: string): string =>
  markup
    .replace(/<(svg|style)\b.*?<\/\1>/gs, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
