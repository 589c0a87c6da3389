/** A replay in an article. */
import { otherSide } from '../../core/types.ts';
import type { GamePosition } from '../../games/read-position.ts';
import { readRecord } from '../../games/read-record.ts';
import { speechOf } from '../../text/speech.ts';
import { reviewOf } from '../evaluation.ts';
import { assertGame, type FigureBody, ownGameOf, type Setting } from '../figure-parts.ts';
import { type Checked, COMMON_PROPERTIES, COUNT, countFrom, FLAG, requiredText } from '../properties.ts';
import { assertHasPly, type ReplayRequest, replayCard } from './replay-card.ts';

export const REPLAY_PROPERTIES = {
  /** The text of a record, plain or WTN. */
  record: requiredText('the text of a record, such as "130-60f-0ac-r 3:3b2"'),
  /** Which game to show, if the record holds several. The first is 1. */
  gameNumber: countFrom(1),
  /** Adds a graph, the mistakes, and what each side owes to luck. */
  analyse: FLAG,
  /** The ply to open at. By default 0, the start. */
  at: COUNT,
  /** Shows the board from the other side. */
  flip: FLAG,
  /** `false` leaves out "Play from here". */
  playOn: FLAG,
  ...COMMON_PROPERTIES,
};

/** Against the engine, with the reader to move, if every position has such a page. Failing that, for two players. */
export const linksToAll =
  ({ playLink, words }: Pick<Setting, 'playLink' | 'words'>): NonNullable<ReplayRequest['playLinks']> =>
  (positions) => {
    const waiter = ({ game, state }: GamePosition) => {
      const turn = game.turn(state);
      return turn.kind === 'over' ? null : otherSide(turn.side);
    };
    for (const engineIn of [waiter, () => null]) {
      const links = positions.flatMap((position) => playLink?.(position, engineIn(position), words.lang) ?? []);
      if (links.length === positions.length) return links;
    }
    return undefined;
  };

/** For a record that has been read, and reviewed if it is to be. */
export function replayOf(request: ReplayRequest): FigureBody {
  const { record, words, title } = request;
  const speech = speechOf(record.game, words);
  const description = words.say('replay.summary', {
    title: title || record.event || speech.title,
    position: speech.describe(record.start),
  });
  return { markup: replayCard(request).card, standIn: { description, linkText: words.say('figure.stepThrough') } };
}

export function replayBody(properties: Checked<typeof REPLAY_PROPERTIES>, setting: Setting): FigureBody {
  const record = readRecord(properties.record, ownGameOf(setting, properties.game), properties);
  for (const warning of record.warnings ?? []) setting.warn(warning);
  assertGame(record.game, properties.game);
  assertHasPly(record, properties.at);
  return replayOf({
    ...setting,
    ...properties,
    record,
    playLinks: properties.playOn === false ? undefined : linksToAll(setting),
    review: properties.analyse ? reviewOf(record) : undefined,
  });
}
