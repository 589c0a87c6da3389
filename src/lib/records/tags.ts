/** A plain record's details, written as in chess's PGN: `[Red "Ada"]`. */
import { type AnyGame, SIDES, type Side } from '../core/types.ts';
import type { RecordDetails, RecordReading } from './record.ts';
import { authorsText, BARE_TAG, type RecordPassage, recordError, TAG } from './record-text.ts';
import type { Recorder } from './recorder.ts';

/** How a result is written after the moves, by the side that won. */
const RESULTS = ['1-0', '0-1'] as const;

export const isResult = (word: string): boolean => /^(1[-:–]0|0[-:–]1|(1[/⁄]2|½)[-:–](1[/⁄]2|½)|\*)$/.test(word);

export const winnerIn = (result: string | undefined): Side | undefined =>
  SIDES.find((side) => RESULTS[side] === result?.replace(/[:–]/, '-'));

/** Each detail's names, in the languages that Stillplay speaks. */
const NAMES = {
  event: ['event', 'turnier', 'veranstaltung', '赛事', '比赛', '比赛名称'],
  date: ['date', 'datum', '日期', '时间', '比赛时间'],
  site: ['site', 'ort', '地点', '比赛地点'],
  result: ['result', 'ergebnis', '结果', '比赛结果'],
};

export const detailNamed = (name: string): string | undefined =>
  Object.entries(NAMES).find(([, names]) => names.includes(name.toLowerCase()))?.[0];

/** The names and values in a header, if it holds nothing but tags. */
function tagsIn(text: string): [string, string][] {
  const found = text.replace(TAG, '').trim() ? [new RegExp(BARE_TAG).exec(text)] : [...text.matchAll(TAG)];
  return found.flatMap((tag) => {
    const [, name = '', written = ''] = tag ?? [];
    const value = written.replace(/^["“”„«»「'‘‚](.*?)["“”«»」'‘’]?$/, '$1').replace(/\\(["”\\])/g, '$1');
    return tag ? [[name.trim(), value]] : [];
  });
}

export const isTags = ({ text }: RecordPassage): boolean => tagsIn(text).length > 0;

export function readTags<State>(
  recorder: Recorder<State>,
  headers: readonly RecordPassage[],
  sideWords: RecordReading['sideWords'],
): RecordDetails {
  const { sides } = recorder.game;
  const sideNamed = (name: string) =>
    SIDES.find((side) => [sides[side].toLowerCase(), ...(sideWords?.[side] ?? [])].includes(name.toLowerCase()));
  const tags = new Map<Side | string, string>();
  for (const header of headers) {
    if (!isTags(header)) throw recordError(header, 'Write each detail like this: [Event "Club night"].');
    for (const [name, value] of tagsIn(header.text)) {
      const key = sideNamed(name) ?? detailNamed(name);
      const leaveOut = (why: string) => recorder.warn(header.line, `The tag "${name}" is left out. ${why}`);
      if (key === undefined) leaveOut(`A record shows ${sides.join(', ')}, Event, Date, Site and Result.`);
      else if ((tags.get(key) || value) !== value) leaveOut(`An earlier one says "${tags.get(key)}".`);
      else if (key === 'result' && value && !isResult(value)) leaveOut('Write 1-0, 0-1, 1/2-1/2 or *.');
      else tags.set(key, value);
    }
  }
  const [first = '', second = ''] = SIDES.map((side) => tags.get(side));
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
