/** Writes a record in the plain form, so that it reads back the same. */
import { at } from '../core/lists.ts';
import { type AnyGame, type Game, SIDES } from '../core/types.ts';
import { wordFor } from './move-words.ts';
import { type GameRecord, type Line, type RecordDetails, type Remarks, statesOf } from './record.ts';
import { authorsText, hasLoneBrace, inParagraphs, RESULTS } from './record-text.ts';

function makeTags(game: AnyGame, { players, event, occasion, winner }: RecordDetails): string[] {
  const tags = [
    ...SIDES.map((side) => [game.sides[side], players?.[side]]),
    ['Event', event],
    ['Date', occasion],
    ['Result', winner === undefined ? undefined : RESULTS[winner]],
  ];
  return tags.flatMap(([name, value]) => (value ? `[${name} "${authorsText(value).replace(/["”\\]/g, '\\$&')}"]` : []));
}

/** A comment's braces must pair up, or it would end early. */
function makeRemarks({ comment = '', arrows, marks, clock }: Remarks & { clock?: string }): string[] {
  const drawn = [arrows?.length && `[%arrow ${arrows.join(' ')}]`, marks?.length && `[%mark ${marks.join(' ')}]`];
  const text = inParagraphs([comment, ...drawn, clock && `[%clk ${clock}]`].filter(Boolean).join(' '));
  return text ? [`{${hasLoneBrace(text) ? text.replace(/[{｛]/g, '(').replace(/[}｝]/g, ')') : text}}`] : [];
}

/** Each ply with its remarks and its side lines. `replacedRoll` is what a first move without a roll would be given. */
function makePlies<State>(game: Game<State>, line: Line<State>, replacedRoll: number | null = null): string[] {
  const states = statesOf(line);
  return line.plies.map((ply, index) => {
    const face = ply.roll ?? (index === 0 && replacedRoll ? '?' : null);
    const move = `${face ? `${face}:` : ''}${wordFor(game, at(states, index), ply.roll, ply.move)}`;
    const signs = ply.signs?.replace(/^(?![!?])/, ' ') ?? '';
    const lines = (ply.lines ?? []).flatMap((side) => [
      `(${[...makeRemarks(side), ...makePlies(game, side, ply.roll)].join(' ')})`,
      ...makeRemarks({ comment: side.afterword ?? '' }),
    ]);
    return [move + signs, ...makeRemarks(ply), ...lines].join(' ');
  });
}

/** A record in the plain form, with a line of text for each ply of the game. */
export function makeRecord<State>(record: GameRecord<State>): string {
  const { game, start } = record;
  const opening = [game.name(start), ...makeRemarks(record)].join(' ');
  return [...makeTags(game, record), opening, ...makePlies(game, record), ''].join('\n');
}
