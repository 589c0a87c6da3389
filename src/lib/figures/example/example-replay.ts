/** The replay in the site's example article. `npm run example-game` stores its analysis, which takes seconds. */

import type { Findings, Memory } from '../../analysis/odds.ts';
import type { Html } from '../../markup/html.ts';
import type { FigureContext } from '../context.ts';
import { renderFigure } from '../figure.ts';
import EXAMPLE from './played-game.json' with { type: 'json' };

const FINDINGS = EXAMPLE.findings as unknown as Record<string, Findings>;

export const exampleCache: Memory = (key, find) => FINDINGS[key] ?? find();

interface Annotation {
  readonly players: readonly [string, string];
  /** By ply, the start being 0. */
  readonly comments: Readonly<Record<number, string>>;
  /** By the ply that they replace, without their brackets. */
  readonly lines?: Readonly<Record<number, string>>;
  readonly caption: string;
}

export function exampleReplay({ players, comments, lines = {}, caption }: Annotation, context: FigureContext): Html {
  // The record has a line of text for its result, its start and each ply.
  const [result, ...plies] = EXAMPLE.record.trim().split('\n');
  const annotated = plies.flatMap((text, ply) => [
    text,
    comments[ply] ? `{${comments[ply]}}` : [],
    lines[ply] ? `(${lines[ply]})` : [],
  ]);
  const record = [`[Red "${players[0]}"]`, `[Blue "${players[1]}"]`, result, ...annotated.flat()].join('\n');
  return renderFigure('replay', { record, analyse: true, caption }, { ...context, cache: exampleCache });
}
