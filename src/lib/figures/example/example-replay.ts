/** The replay in the site's example article. `npm run example-game` stores its analysis, which takes seconds. */

import { restoreReview, type StoredReview } from '../../analysis/review.ts';
import { readRecord } from '../../games/read-position.ts';
import type { Html } from '../../markup/html.ts';
import type { FigureContext } from '../context.ts';
import { settingOf } from '../figure.ts';
import { figureMarkup } from '../figure-parts.ts';
import { playLinksIn, replayOf } from '../replay/replay-figure.ts';
import EXAMPLE from './played-game.json' with { type: 'json' };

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
  const record = { ...readRecord([result, ...annotated.flat()].join('\n')), players };
  const setting = settingOf(context, { record: EXAMPLE.record });
  const body = replayOf({
    ...setting,
    record,
    playLinks: playLinksIn(setting),
    review: restoreReview(record, EXAMPLE.review as unknown as StoredReview),
  });
  return figureMarkup('replay', body, setting, caption);
}
