/** From a writer's properties to a whole `figure` element, for components and fenced blocks alike. */
import type { Html } from '../markup/html.ts';
import { wordsFor } from '../text/languages.ts';
import type { FigureContext } from './context.ts';
import { DIAGRAM_PROPERTIES, diagramBody } from './diagram.ts';
import { type FigureBody, figureMarkup, type Setting } from './figure-parts.ts';
import { PLAYABLE_PROPERTIES, playableBody } from './playable.ts';
import { type Checked, type COMMON_PROPERTIES, checkProperties, type PropsOf } from './properties.ts';
import { ANSWER_KEY_PROPERTIES, answerKeyBody } from './puzzle/answer-key.ts';
import { puzzleBody } from './puzzle/puzzle-figure.ts';
import { PUZZLE_PROPERTIES } from './puzzle/puzzle-properties.ts';
import { WORKSHEET_PROPERTIES, worksheetBody } from './puzzle/worksheet.ts';
import { REPLAY_PROPERTIES, replayBody } from './replay/replay-figure.ts';
import { TREE_PROPERTIES } from './tree/game-tree.ts';
import { treeBody } from './tree/tree-figure.ts';

const figure = <Shape extends typeof COMMON_PROPERTIES>(
  shape: Shape,
  body: (properties: Checked<Shape>, setting: Setting) => FigureBody,
) => ({ shape, body: body as (properties: unknown, setting: Setting) => FigureBody });

const FIGURES = {
  diagram: figure(DIAGRAM_PROPERTIES, diagramBody),
  playable: figure(PLAYABLE_PROPERTIES, playableBody),
  puzzle: figure(PUZZLE_PROPERTIES, puzzleBody),
  replay: figure(REPLAY_PROPERTIES, replayBody),
  tree: figure(TREE_PROPERTIES, treeBody),
  'answer-key': figure(ANSWER_KEY_PROPERTIES, answerKeyBody),
  worksheet: figure(WORKSHEET_PROPERTIES, worksheetBody),
};

export type FigureKind = keyof typeof FIGURES;
export const FIGURE_KINDS = Object.keys(FIGURES) as FigureKind[];

/** What a writer gives a figure's component. */
export type FigureProps<Kind extends FigureKind> = PropsOf<(typeof FIGURES)[Kind]['shape']>;

/** FNV-1a. With the figure's place, it keeps ids apart even on a page that gathers many articles. */
const hashOf = (text: string): string =>
  ([...text].reduce((hash, char) => Math.imul(hash ^ char.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0).toString(36);

/** Throws a `StillplayError` for a property that is unknown, missing or faulty. */
export function renderFigure(kind: FigureKind, given: Readonly<Record<string, unknown>>, context: FigureContext): Html {
  const { shape, body } = FIGURES[kind];
  const properties = checkProperties<typeof COMMON_PROPERTIES>(
    `${kind === 'answer-key' ? 'An' : 'A'} ${kind} figure`,
    shape,
    given,
  );
  const { theme: siteTheme = 'auto', pageLang } = context;
  const { lang, theme = siteTheme, caption } = properties;
  const words = lang === undefined ? context.words : wordsFor(lang, context.messages);
  const setting = {
    ...context,
    // Pages that were built in one theme cannot be shown in another.
    pageOf: siteTheme === 'auto' || theme === siteTheme ? context.pageOf : undefined,
    words,
    theme,
    id: `stillplay-${hashOf(context.place + JSON.stringify({ kind, ...properties }))}`,
    writerLang: lang === undefined && pageLang !== words.lang ? pageLang : undefined,
  };
  return figureMarkup(kind, body(properties, setting), setting, caption);
}
