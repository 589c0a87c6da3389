/** The replay in the site's example article. Its analysis is committed, since it would add seconds to every build. */

import { restoreReview } from '../../analysis/review.ts';
import { readRecord } from '../../games/read-record.ts';
import type { Html } from '../../markup/html.ts';
import type { FigureContext } from '../context.ts';
import { settingOf } from '../figure.ts';
import { figureMarkup } from '../figure-parts.ts';
import { linksToAll, replayOf } from '../replay/replay-figure.ts';
import { EXAMPLE_RECORD, EXAMPLE_REVIEW } from './played-game.ts';

interface Annotation {
  readonly players: readonly [string, string];
  /** By ply, the start being 0. */
  readonly comments: Readonly<Record<number, string>>;
  readonly caption: string;
}

export function exampleReplay({ players, comments, caption }: Annotation, context: FigureContext): Html {
  const played = readRecord(EXAMPLE_RECORD);
  const commentOn = (ply: number) => comments[ply] && { comment: comments[ply] };
  const plies = played.plies.map((ply, index) => ({ ...ply, ...commentOn(index + 1) }));
  const record = { ...played, ...commentOn(0), players, plies };
  const setting = settingOf(context, { record: EXAMPLE_RECORD });
  const body = replayOf({
    ...setting,
    record,
    playLinks: linksToAll(setting),
    review: restoreReview(record, EXAMPLE_REVIEW),
  });
  return figureMarkup('replay', body, setting, caption);
}
