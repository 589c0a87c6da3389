/** A replay in words: what there is to say at the start, and after each ply. */
import { chanceOf } from '../../analysis/odds.ts';
import { BLUNDER_COST, type Review } from '../../analysis/review.ts';
import { at } from '../../core/lists.ts';
import type { AnyMove, Board } from '../../core/types.ts';
import { type GameRecord, type Ply, statesOf } from '../../records/record.ts';
import { percentIn, pointsIn, signedPointsIn } from '../../text/percent.ts';
import type { Speech } from '../../text/speech.ts';
import { areOutcomes } from '../evaluation.ts';

export interface Mistake {
  readonly sign: '?' | '??';
  readonly text: string;
  readonly better: AnyMove<unknown>;
}

/** One position of the game, and how it came about. The start has no ply. */
export interface Moment {
  readonly state: unknown;
  readonly ply?: Ply | undefined;
  /** For the list of moves, such as "5×c3". */
  readonly shortName: string;
  /** The move as a sentence, and then any result. */
  readonly played: string;
  /** The game's own line, such as the score. */
  readonly status?: string | undefined;
  readonly mistake?: Mistake | undefined;
  readonly comment?: string | undefined;
  /** The chances, and the luck of the roll. */
  readonly odds?: string | undefined;
}

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export const hasOutcomes = (record: GameRecord, { values }: Review): boolean =>
  areOutcomes(record.game, statesOf(record), values);

export function momentsOf(speech: Speech, record: GameRecord, review?: Review): Moment[] {
  const { game, words, sides } = speech;
  const states = statesOf(record);
  const isCertain = review && hasOutcomes(record, review);
  const isOver = (index: number) => game.turn(at(states, index)).kind === 'over';

  function standing(index: number): string {
    const state = at(states, index);
    const status = words.say('replay.status', { status: speech.statusOf(state) });
    const { winner } = record;
    if (isOver(index)) return sentences(status, speech.explainResult(state));
    const hasStopped = index === record.plies.length && winner !== undefined;
    return sentences(index === 0 && status, hasStopped && words.say('replay.stopped', { side: sides[winner] }));
  }

  function oddsAt(index: number): string | undefined {
    if (!review) return undefined;
    const value = at(review.values, index);
    const luck = review.plies[index - 1]?.luck ?? null;
    const mover = record.plies[index - 1]?.side ?? 0;
    const luckText =
      luck !== null && words.say('replay.luck', { side: sides[mover], points: signedPointsIn(words, luck) });
    if (isOver(index)) return sentences(luckText);
    if (isCertain) {
      return value === 0.5
        ? words.say('replay.forcedDraw')
        : words.say('replay.forcedWin', { side: sides[value === 1 ? 0 : 1] });
    }
    // Always the same side's, as in the graph.
    const { isExact } = review.plies[Math.max(0, index - 1)] ?? review;
    const chance = percentIn(words, chanceOf(0, value));
    return sentences(
      words.say(isExact ? 'replay.chance' : 'replay.estimatedChance', { side: sides[0], chance }),
      luckText,
    );
  }

  function mistakeIn(index: number, ply: Ply, board: Board): Mistake | undefined {
    const { better, cost = 0 } = review?.plies[index] ?? {};
    if (!better) return undefined;
    const isRollUnknown = ply.roll === null && game.turn(at(states, index)).kind === 'roll';
    const slots = { move: speech.moveName(board, better), points: pointsIn(words, cost) };
    const text = isCertain
      ? words.say('replay.plainMistake', slots)
      : words.say(isRollUnknown ? 'replay.mistakeAtLeast' : 'replay.mistake', slots);
    return { sign: cost >= BLUNDER_COST ? '??' : '?', text, better };
  }

  const start = {
    state: record.start,
    shortName: words.say('replay.start'),
    played: standing(0),
    status: game.board(record.start).status,
    comment: record.comment,
    odds: oddsAt(0),
  };
  const later = record.plies.map((ply, index): Moment => {
    const board = game.board(at(states, index));
    const slots = { side: sides[ply.side], move: speech.moveName(board, ply.move) };
    const move =
      ply.roll === null
        ? words.say('replay.move', slots)
        : words.say('replay.rolledMove', { ...slots, roll: ply.roll });
    return {
      state: ply.state,
      ply,
      shortName: speech.shortMoveName(board, ply.move),
      played: sentences(move, standing(index + 1)),
      status: game.board(ply.state).status,
      mistake: mistakeIn(index, ply, board),
      comment: ply.comment,
      odds: oddsAt(index + 1),
    };
  });
  return [start, ...later];
}
