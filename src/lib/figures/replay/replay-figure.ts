/** A replay in an article. */
import { readRecord } from '../../games/read-record.ts';
import { speechOf } from '../../text/speech.ts';
import { reviewOf } from '../evaluation.ts';
import { assertGame, type FigureBody, ownGameOf, type Setting } from '../figure-parts.ts';
import { type Checked, COMMON_PROPERTIES, COUNT, FLAG, requiredText } from '../properties.ts';
import { assertHasPly, type ReplayRequest, replayCard } from './replay-card.ts';

export const REPLAY_PROPERTIES = {
  /** The text of a record, plain or WTN. */
  record: requiredText('the text of a record, such as "130-60f-0ac-r 3:3b2"'),
  /** Adds a graph, the mistakes, and what each side owes to luck. */
  analyse: FLAG,
  /** The ply to open at. By default 0, the start. */
  at: COUNT,
  /** Shows the board from the other side. */
  flip: FLAG,
  ...COMMON_PROPERTIES,
};

/** For a record that has been read, and reviewed if it is to be. */
export function replayOf(request: ReplayRequest): FigureBody {
  const { record, words, title } = request;
  const speech = speechOf(record.game, words);
  const description = words.say('replay.summary', {
    title: title || record.event || speech.title,
    position: speech.describe(record.start),
  });
  return { markup: replayCard(request), standIn: { description, linkText: words.say('figure.stepThrough') } };
}

export function replayBody(properties: Checked<typeof REPLAY_PROPERTIES>, setting: Setting): FigureBody {
  const record = readRecord(properties.record, ownGameOf(setting, properties.game));
  assertGame(record.game, properties.game);
  assertHasPly(record, properties.at);
  return replayOf({ ...setting, ...properties, record, review: properties.analyse ? reviewOf(record) : undefined });
}
