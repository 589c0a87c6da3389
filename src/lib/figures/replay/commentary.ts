/** A replay as a tree of moments: what there is to say and to draw at the start, and after each ply of every line. */
import { chanceOf } from '../../analysis/odds.ts';
import { BLUNDER_COST, type Review, withBetterLines, worstMistake } from '../../analysis/review.ts';
import { StillplayError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { type GameRecord, type Line, type Ply, type Remarks, statesOf } from '../../records/record.ts';
import type { Speech } from '../../text/speech.ts';
import { percentIn, pointsIn, signedPointsIn } from '../../text/words.ts';
import { describeOverlay, readOverlay } from '../annotations.ts';
import { areOutcomes } from '../evaluation.ts';
import { type Overlay, stepOf } from '../picture/layers.ts';

interface Mistake {
  readonly sign: '?' | '??';
  readonly text: string;
  readonly isWorst: boolean;
  /** Which of the moment's side lines begins with the better move. */
  readonly line: number;
}

/** One position, and how it came about. The start has no ply. */
export interface Moment {
  /** How many plies lead here from the start. */
  readonly number: number;
  readonly state: unknown;
  readonly ply?: Ply | undefined;
  /** The roll with which its line goes on. */
  readonly nextRoll: number | undefined;
  /** For the list of moves, such as "5×c3". */
  readonly shortName: string;
  /** What the author says before the first move of a side line, and after its last. Only that first move has them. */
  readonly lead?: string | undefined;
  readonly afterword?: string | undefined;
  /** The move as a sentence, and then any result. */
  readonly played: string;
  /** The game's own line, such as the score. */
  readonly status?: string | undefined;
  readonly mistake?: Mistake | undefined;
  readonly comment?: string | undefined;
  /** The chances, and the luck of the roll. */
  readonly odds?: string | undefined;
  readonly overlay: Overlay;
  /** The author's arrows and marks, in words. */
  readonly drawn: string;
  /** What could have been played in place of its ply. */
  readonly lines: readonly (readonly Moment[])[];
}

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export const hasOutcomes = (record: GameRecord, { values }: Review): boolean =>
  areOutcomes(record.game, statesOf(record), values);

/** Each moment, and after it those of its side lines. */
export const everyMoment = (line: readonly Moment[]): Moment[] =>
  line.flatMap((moment) => [moment, ...moment.lines.flatMap(everyMoment)]);

/** The main line. Only that is analysed, but a better move's chance is known from its cost. */
export function momentsOf(speech: Speech, written: GameRecord, review?: Review): Moment[] {
  const { game, words, sides } = speech;
  const record = review ? withBetterLines(written, review) : written;
  const isCertain = review && hasOutcomes(record, review);
  const isOver = (state: unknown) => game.turn(state).kind === 'over';
  const statusAt = (state: unknown) => words.say('replay.status', { status: speech.statusOf(state) });

  /** Always the same side's, as in the graph. */
  function chanceAt(state: unknown, value: number, isExact: boolean): string {
    if (isOver(state)) return '';
    if (isCertain && value === 0.5) return words.say('replay.forcedDraw');
    if (isCertain) return words.say('replay.forcedWin', { side: sides[value === 1 ? 0 : 1] });
    const chance = percentIn(words, value);
    return words.say(isExact ? 'replay.chance' : 'replay.estimatedChance', { side: sides[0], chance });
  }

  function drawnOn(state: unknown, number: number, remarks: readonly Remarks[]) {
    const board = game.board(state);
    const arrows = remarks.flatMap((each) => each.arrows ?? []);
    const marks = remarks.flatMap((each) => each.marks ?? []);
    try {
      const overlay = readOverlay(speech, board, { arrows, marks });
      return { overlay, drawn: sentences(...describeOverlay(speech, board, overlay)) };
    } catch (error) {
      if (!(error instanceof StillplayError)) throw error;
      throw new StillplayError('record', `In a comment on ply ${number}: ${error.message}`);
    }
  }

  /** `opening` is what a side line says before its first move. */
  function lineMoments(line: Line, firstNumber: number, opening: Partial<Line> = {}): Moment[] {
    const states = statesOf(line);
    return line.plies.map((ply, index) => {
      const { side, roll, move, state, comment, lines = [] } = ply;
      const number = firstNumber + index;
      const board = game.board(at(states, index));
      const slots = { side: sides[side], move: speech.moveName(board, move) };
      const played =
        roll === null ? words.say('replay.move', slots) : words.say('replay.rolledMove', { ...slots, roll });
      const before = index === 0 ? opening : {};
      const { overlay, drawn } = drawnOn(state, number, [before, ply]);
      return {
        number,
        state,
        ply,
        nextRoll: line.plies[index + 1]?.roll ?? undefined,
        shortName: speech.shortMoveName(board, move),
        lead: before.comment,
        afterword: before.afterword,
        played: isOver(state) ? sentences(played, statusAt(state), speech.explainResult(state)) : played,
        status: game.board(state).status,
        comment,
        overlay: { ...overlay, lastMove: stepOf(move) },
        drawn,
        lines: lines.map((other) => lineMoments(other, number, other)),
      };
    });
  }

  function reviewed(moment: Moment, whole: Review): Moment {
    const { number, state, ply, overlay } = moment;
    if (!ply) return { ...moment, odds: chanceAt(state, at(whole.values, 0), (whole.plies[0] ?? whole).isExact) };
    const { after, luck, cost, better, isExact } = at(whole.plies, number - 1);
    const odds = sentences(
      chanceAt(state, after, isExact),
      luck !== null && words.say('replay.luck', { side: sides[ply.side], points: signedPointsIn(words, luck) }),
    );
    if (!better) return { ...moment, odds };

    const before = at(statesOf(record), number - 1);
    const isRollUnknown = ply.roll === null && game.turn(before).kind === 'roll';
    const slots = { move: speech.moveName(game.board(before), better), points: pointsIn(words, cost) };
    const costly = isRollUnknown ? 'replay.mistakeAtLeast' : 'replay.mistake';
    const isWorst = worstMistake(whole) === number - 1;
    const text = sentences(
      words.say(isCertain ? 'replay.plainMistake' : costly, slots),
      isWorst && words.say('replay.worstMistake'),
    );
    const line = moment.lines.findIndex((each) => game.name(at(each, 0).state) === game.name(better.next));
    const betterOdds = chanceAt(better.next, chanceOf(ply.side, chanceOf(ply.side, after) + cost), isExact);
    const betterLine = at(moment.lines, line);
    return {
      ...moment,
      odds,
      mistake: { sign: cost >= BLUNDER_COST ? '??' : '?', text, isWorst, line },
      overlay: { ...overlay, arrows: [...(overlay.arrows ?? []), stepOf(better) ?? []].flat() },
      lines: moment.lines.with(line, betterLine.with(0, { ...at(betterLine, 0), odds: betterOdds })),
    };
  }

  const { start, winner } = record;
  const first: Moment = {
    number: 0,
    state: start,
    nextRoll: record.plies[0]?.roll ?? undefined,
    shortName: words.say('replay.start'),
    played: sentences(statusAt(start), isOver(start) && speech.explainResult(start)),
    status: game.board(start).status,
    comment: record.comment,
    ...drawnOn(start, 0, [record]),
    lines: [],
  };
  return [first, ...lineMoments(record, 1)].map((moment) => {
    const hasStopped = moment.number === record.plies.length && winner !== undefined && !isOver(moment.state);
    const played = sentences(moment.played, hasStopped && words.say('replay.stopped', { side: sides[winner] }));
    return review ? reviewed({ ...moment, played }, review) : { ...moment, played };
  });
}
