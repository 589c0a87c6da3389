/** Where a figure's position comes from: its own text, or a ply of a record. */
import { isSolverLimit } from '../analysis/odds.ts';
import { reviewWith } from '../analysis/review.ts';
import { optionError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { type Move, SIDES } from '../core/types.ts';
import { type GameChoice, type ReadPosition, readPosition, readRecord } from '../games/read-position.ts';
import { rolledMoves } from '../records/move-words.ts';
import { type GameRecord, type Ply, statesOf } from '../records/record.ts';
import { analystFor, type FigureContext } from './context.ts';
import { type Checked, countFrom, PLY, POSITION, requiredText } from './properties.ts';

export const RECORD_PROPERTIES = {
  /** The text of a record, plain or WTN. */
  record: requiredText('the text of a record, such as "130-60f-0ac-r 3:3b2"'),
  gameNumber: countFrom(1).describe('which game to read from a record of several (the first is 1)'),
};

export const SOURCE_PROPERTIES = {
  position: POSITION.optional(),
  ...RECORD_PROPERTIES,
  record: RECORD_PROPERTIES.record
    .optional()
    .meta({ placeholder: 'file', description: 'take the position from this record, or from standard input for -' }),
  at: PLY.describe('after this many of its plies, or "worst": before the costliest move'),
};

type Source = Checked<typeof SOURCE_PROPERTIES> & Pick<GameChoice, 'game'> & { readonly roll?: number | undefined };
export type SourceSetting = Partial<Pick<FigureContext, 'ownGames' | 'cache' | 'warn'>>;

export interface SourcedPosition extends ReadPosition {
  /** In a record: the ply that led here, and the one that came next, if it goes with the roll. */
  readonly previous?: Ply | undefined;
  readonly played?: Ply | undefined;
}

export function recordOf(given: Source & { readonly record: string }, { ownGames, warn }: SourceSetting): GameRecord {
  const record = readRecord(given.record, { ...given, ownGames });
  for (const warning of record.warnings ?? []) warn?.(warning);
  return record;
}

/** How many plies `at` stands for. `worst red` looks only at that side's moves. */
export function plyIn(record: GameRecord, ply: number | string, setting: SourceSetting): number {
  const { game, plies } = record;
  if (typeof ply === 'number') {
    if (ply <= plies.length) return ply;
    throw optionError(`A figure cannot open at ply ${ply}. Choose from 0, the start, to ${plies.length}.`);
  }
  const name = ply.replace(/^\s*worst[\s-]*/i, '').trim();
  const sides = SIDES.filter((side) => !name || game.sides[side].toLowerCase() === name.toLowerCase());
  if (sides.length === 0) throw optionError(`"${name}" is no side. Follow "worst" with ${game.sides.join(' or ')}.`);
  const review = reviewWith(analystFor(game, setting), record);
  const costs = review.plies.map(({ cost }, index) => (sides.includes(at(plies, index).side) ? cost : 0));
  const most = Math.max(0, ...costs);
  if (most > 0) return costs.indexOf(most);
  const whose = name ? `by ${game.sides[at(sides, 0)]}` : 'of the record';
  throw optionError(`No move ${whose} costs anything, so none is the worst. Give a ply from 0 to ${plies.length}.`);
}

/** The one place where a figure's properties become its position, which then travels on as a state. */
export function positionOf(given: Source, setting: SourceSetting): SourcedPosition {
  const { position, record: text, at: ply, gameNumber } = given;
  if (text === undefined) {
    if (position === undefined)
      throw optionError('A figure needs the property "position", such as "130-60f-0ac-r", or else "record" and "at".');
    if ((ply ?? gameNumber) === undefined) return readPosition(position, { ...given, ownGames: setting.ownGames });
    throw optionError(`"${ply === undefined ? 'gameNumber' : 'at'}" needs a "record" in place of the position.`);
  }
  if (position !== undefined) throw optionError('There is both a position and a record. Keep one.');
  const record = recordOf({ ...given, record: text }, setting);
  const { game, plies } = record;
  if (ply === undefined) throw optionError(`A record needs "at": a ply from 0 to ${plies.length}, or "worst".`);
  const count = plyIn(record, ply, setting);
  const next = plies[count];
  const found = { game, state: at(statesOf(record), count), roll: given.roll ?? next?.roll ?? undefined };
  const isPlayed = ({ next: state }: Move) => next && game.name(state) === game.name(next.state);
  const played = found.roll === undefined || rolledMoves(found).some(isPlayed) ? next : undefined;
  return { ...found, previous: plies[count - 1], played };
}

/** What should have been played, if the record's move is a mistake. A game that is too large to solve has none. */
export function betterMove({ game, state, roll, played }: SourcedPosition, setting: SourceSetting): Move | undefined {
  try {
    const plies = played ? [{ ...played, roll: roll ?? null }] : [];
    return played && reviewWith(analystFor(game, setting), { game, start: state, plies }).plies[0]?.better;
  } catch (error) {
    if (isSolverLimit(error)) return undefined;
    throw error;
  }
}
