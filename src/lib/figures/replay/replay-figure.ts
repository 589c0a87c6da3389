/** A replay in an article. */

import { reviewWith } from '../../analysis/review.ts';
import { at, groupBy } from '../../core/lists.ts';
import { type GamePosition, otherSide, type Side } from '../../core/types.ts';
import { kitOf } from '../../games/index.ts';
import { readRecord } from '../../games/read-position.ts';
import { html } from '../../markup/html.ts';
import { themedStyles } from '../../styles/themes.ts';
import { speechOf } from '../../text/speech.ts';
import type { PositionLink } from '../context.ts';
import { coveredGame } from '../embedding.ts';
import { analystFor } from '../evaluation.ts';
import { cardMarkup, type FigureBody, type Setting, wayBackTo } from '../figure-parts.ts';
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

const waiterIn = ({ game, state }: GamePosition): Side | null => {
  const turn = game.turn(state);
  return turn.kind === 'over' ? null : otherSide(turn.side);
};

/** Against the engine, with the reader to move, if every position has such a page. Failing that, for two players. */
export function linksToAll(
  positions: readonly GamePosition[],
  link: PositionLink | undefined,
  lang: string,
): string[] | undefined {
  for (const engineIn of [waiterIn, () => null]) {
    const links = positions.flatMap((position) => link?.(position, engineIn(position), lang) ?? []);
    if (links.length === positions.length) return links;
  }
  return undefined;
}

/**
 * "Play from here" leads to the site's pages. The one-page game's addresses take many taps in Safari and cannot be
 * flipped, so a replay gets files of its own in their place, if it can: one for each side that is to move.
 */
export const playLinksIn =
  (setting: Setting, isFlipped?: boolean): ReplayRequest['playLinks'] =>
  (positions) => {
    const { id, words, pageOf, playLink, addFile } = setting;
    const onSite = linksToAll(positions, playLink, words.lang);
    const [first] = positions;
    const onePage = first && kitOf(first.game)?.onePage;
    if (!onSite || !addFile || !onePage?.canPlay(first?.state)) return onSite;
    const boardPages = !isFlipped && linksToAll(positions, pageOf, words.lang);
    if (boardPages) return boardPages;

    const { game } = at(positions, 0);
    const href = wayBackTo(id, setting);
    const back = { href, label: words.say(href ? 'replay.backToReplay' : 'replay.otherPositions') };
    const look = {
      title: speechOf(game, words).title,
      words,
      styles: themedStyles(setting.styles, setting.theme),
      isFlipped,
    };
    const links = new Map<GamePosition, string>();
    for (const [engine, starts] of groupBy(positions, waiterIn)) {
      const names = starts.map(({ state }) => game.name(state));
      const card = (hrefs: readonly string[]) =>
        cardMarkup(
          html`<p>${words.say('replay.playFromHere')}</p><ul>${hrefs.map((to, index) => html`<li><a href="${to}">${names[index]}</a></li>`)}</ul>`,
        );
      const level = onePage.levels.at(-1);
      const { document, hrefs } = coveredGame({ ...look, engine, level, starts, kind: 'starts', card, back });
      const file = addFile(at(names, 0), document);
      for (const [index, start] of starts.entries()) links.set(start, file + at(hrefs, index));
    }
    return positions.flatMap((position) => links.get(position) ?? []);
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
  const record = readRecord(properties.record, { ...properties, ownGames: setting.ownGames });
  for (const warning of record.warnings ?? []) setting.warn(warning);
  assertHasPly(record, properties.at);
  return replayOf({
    ...setting,
    ...properties,
    record,
    playLinks: properties.playOn === false ? undefined : playLinksIn(setting, properties.flip),
    review: properties.analyse ? reviewWith(analystFor(record.game, setting), record) : undefined,
  });
}
