/** The replay in the site's example article. `npm run example-game` stores its analysis, which takes seconds. */

import type { Findings, Memory } from '../../analysis/odds.ts';
import type { Html } from '../../markup/html.ts';
import type { FigureContext } from '../context.ts';
import { renderFigure } from '../figure.ts';
import EXAMPLE from './played-game.json' with { type: 'json' };

const FINDINGS = EXAMPLE.findings as unknown as Record<string, Findings>;

export const exampleCache: Memory = (key, find) => FINDINGS[key] ?? find();

export const exampleReplay = (
  properties: Readonly<Record<'record' | 'caption', string>>,
  context: FigureContext,
): Html => renderFigure('replay', { ...properties, analyse: true }, { ...context, cache: exampleCache });
