/** A plain record's details, written as in chess's PGN: `[Red "Ada"]`. */
import { type AnyGame, SIDES, type Side } from '../core/types.ts';
import type { RecordDetails } from './record.ts';
import { authorsText, type RecordPassage, recordError, TAG } from './record-text.ts';

/** How a result is written after the moves, by the side that won. */
const RESULTS = ['1-0', '0-1'] as const;

export const isResult = (word: string): boolean => /^(1-0|0-1|1[/⁄]2-1[/⁄]2|\*)$/.test(word);

export const winnerIn = (result: string | undefined): Side | undefined =>
  SIDES.find((side) => RESULTS[side] === result);

export function readTags(game: AnyGame, headers: readonly RecordPassage[]): RecordDetails {
  const tags = new Map<string, string>();
  for (const { text, line } of headers) {
    if (text.replace(TAG, '').trim()) throw recordError({ line }, 'Write each detail like this: [Event "Club night"].');
    for (const [, name = '', value = ''] of text.matchAll(TAG)) {
      tags.set(name.trim().toLowerCase(), value.replace(/\\(.)/g, '$1'));
    }
  }
  const [first = '', second = ''] = game.sides.map((side) => tags.get(side.toLowerCase()));
  const event = tags.get('event');
  const occasion = [tags.get('date'), tags.get('site')].filter(Boolean).join(' ');
  const winner = winnerIn(tags.get('result'));
  return {
    ...((first || second) && { players: [first, second] as const }),
    ...(event && { event }),
    ...(occasion && { occasion }),
    ...(winner !== undefined && { winner }),
  };
}

export function makeTags(game: AnyGame, { players, event, occasion, winner }: RecordDetails): string[] {
  const tags = [
    ...SIDES.map((side) => [game.sides[side], players?.[side]]),
    ['Event', event],
    ['Date', occasion],
    ['Result', winner === undefined ? undefined : RESULTS[winner]],
  ];
  return tags.flatMap(([name, value]) => (value ? `[${name} "${authorsText(value).replace(/["”\\]/g, '\\$&')}"]` : []));
}
