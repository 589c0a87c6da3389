/** From a writer's properties to a whole `figure` element, for components and fenced blocks alike. */
import type { Html } from '../markup/html.ts';
import { wordsFor } from '../text/languages.ts';
import type { FigureContext } from './context.ts';
import { DIAGRAM_PROPERTIES, diagramBody } from './diagram.ts';
import { type FigureBody, figureMarkup, type Setting } from './figure-parts.ts';
import { PLAYABLE_PROPERTIES, playableBody } from './playable.ts';
import { type Checked, type COMMON_PROPERTIES, checkProperties } from './properties.ts';
import { ANSWER_KEY_PROPERTIES, answerKeyBody } from './puzzle/answer-key.ts';
import { puzzleBody } from './puzzle/puzzle-figure.ts';
import { PUZZLE_PROPERTIES } from './puzzle/puzzle-properties.ts';
import { REPLAY_PROPERTIES, replayBody } from './replay/replay-figure.ts';
import { TREE_PROPERTIES, treeBody } from './tree/tree-figure.ts';

export const FIGURE_KINDS = ['diagram', 'playable', 'puzzle', 'replay', 'tree', 'answer-key'] as const;

export type FigureKind = (typeof FIGURE_KINDS)[number];

type Given = Readonly<Record<string, unknown>>;

/** FNV-1a. With the figure's place, it keeps ids apart even on a page that gathers many articles. */
const hashOf = (text: string): string =>
  ([...text].reduce((hash, char) => Math.imul(hash ^ char.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0).toString(36);

function settingOf(context: FigureContext, given: Given, { lang, theme }: Checked<typeof COMMON_PROPERTIES>): Setting {
  const words = lang === undefined ? context.words : wordsFor(lang, context.messages);
  const siteTheme = context.theme ?? 'auto';
  // Pages that were built in one theme cannot be shown in another.
  const canFrame = siteTheme === 'auto' || (theme ?? siteTheme) === siteTheme;
  return {
    ...context,
    pageOf: canFrame ? context.pageOf : undefined,
    words,
    theme: theme ?? siteTheme,
    id: `stillplay-${hashOf(context.place + JSON.stringify(given))}`,
    writerLang: lang === undefined && context.pageLang !== words.lang ? context.pageLang : undefined,
  };
}

const renderer =
  <Schema extends typeof COMMON_PROPERTIES>(
    kind: FigureKind,
    schema: Schema,
    body: (properties: Checked<Schema>, setting: Setting) => FigureBody,
  ) =>
  (given: Given, context: FigureContext): Html => {
    const properties = checkProperties(`${kind === 'answer-key' ? 'An' : 'A'} ${kind} figure`, schema, given);
    const common = properties as Checked<typeof COMMON_PROPERTIES>;
    const setting = settingOf(context, { kind, ...properties }, common);
    return figureMarkup(kind, body(properties, setting), setting, common.caption);
  };

const RENDERERS = {
  diagram: renderer('diagram', DIAGRAM_PROPERTIES, diagramBody),
  playable: renderer('playable', PLAYABLE_PROPERTIES, playableBody),
  puzzle: renderer('puzzle', PUZZLE_PROPERTIES, puzzleBody),
  replay: renderer('replay', REPLAY_PROPERTIES, replayBody),
  tree: renderer('tree', TREE_PROPERTIES, treeBody),
  'answer-key': renderer('answer-key', ANSWER_KEY_PROPERTIES, answerKeyBody),
};

/** Throws a `StillplayError` for a property that is unknown, missing or faulty. */
export const renderFigure = (kind: FigureKind, given: Given, context: FigureContext): Html =>
  RENDERERS[kind](given, context);
