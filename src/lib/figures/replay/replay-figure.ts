/** A replay in an article. */

import { type ReviewProgress, reviewWith } from '../../analysis/review.ts';
import { at, groupBy } from '../../core/lists.ts';
import { type GamePosition, otherSide, type Side } from '../../core/types.ts';
import { kitOf } from '../../games/index.ts';
import { html } from '../../markup/html.ts';
import { themedStyles } from '../../styles/themes.ts';
import { speechOf } from '../../text/speech.ts';
import { analystFor, type PositionLink } from '../context.ts';
import { coveredGame } from '../embedding.ts';
import { cardMarkup, type FigureBody, type Setting, wayBackTo } from '../figure-parts.ts';
import { type Checked, COMMON_PROPERTIES, FLAG, PLY } from '../properties.ts';
import { plyIn, RECORD_PROPERTIES, recordOf } from '../source.ts';
import { type ReplayRequest, replayCard } from './replay-card.ts';

export const REPLAY_PROPERTIES = {
  ...RECORD_PROPERTIES,
  analyse: FLAG.describe('add a graph, the mistakes, and what each side owes to luck'),
  at: PLY.describe('open after this ply (default: 0, the start), or "worst": before the costliest move'),
  playOn: FLAG.meta({ without: 'leave out "Play from here"' }),
  ...COMMON_PROPERTIES,
};

const waiterIn = ({ game, state }: GamePosition): Side | null => {
  const turn = game.turn(state);
  return turn.kind === 'over' ? null : otherSide(turn.side);
};

/** Against the engine, with the reader to move, if every position has such a page. Failing that, for two players. */
function linksToAll(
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
const playLinksIn =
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

type ReplayProperties = Checked<typeof REPLAY_PROPERTIES>;

/** Reads the record, and reviews it if it is to be. */
export function replayOf(properties: ReplayProperties, setting: Setting, onProgress?: ReviewProgress): ReplayRequest {
  const { at: ply = 0, playOn = true, analyse, flip } = properties;
  const record = recordOf(properties, setting);
  const opening = plyIn(record, ply, setting);
  const { id, words, writerLang } = setting;
  const review = analyse ? reviewWith(analystFor(record.game, setting), record, onProgress) : undefined;
  const playLinks = playOn ? playLinksIn(setting, flip) : undefined;
  return { ...properties, id, words, writerLang, record, at: opening, review, playLinks };
}

export function replayBody(properties: ReplayProperties, setting: Setting): FigureBody {
  const request = replayOf(properties, setting);
  const { record, words, title } = request;
  const speech = speechOf(record.game, words);
  const position = speech.describe(record.start);
  const description = words.say('replay.summary', { title: title || record.event || speech.title, position });
  return { markup: replayCard(request).card, standIn: { description, linkText: words.say('figure.stepThrough') } };
}
