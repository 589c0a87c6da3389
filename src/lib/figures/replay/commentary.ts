/** A replay as a tree of moments: what there is to say and to draw at the start, and after each ply of every line. */
import { areOutcomes, chanceOf } from '../../analysis/odds.ts';
import { BLUNDER_COST, type Review, withBetterLines, worstMistake } from '../../analysis/review.ts';
import type { Overlay } from '../../boards/drawing/annotations.ts';
import { type CellStep, stepOf } from '../../boards/drawing/board.ts';
import { rewording, StillplayError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { type GameRecord, type Line, type Ply, type Remarks, statesOf } from '../../records/record.ts';
import type { Speech } from '../../text/speech.ts';
import { percentIn, pointsIn, signedPointsIn } from '../../text/words.ts';
import { describeOverlay, readOverlay } from '../annotations.ts';

/** A paragraph of a moment's note. Its look is a class, without its prefix. */
export type Paragraph = readonly [
  look: 'played' | 'status' | 'mistake' | 'worst' | 'comment' | 'drawn' | 'aside',
  text: string,
];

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
  readonly note: readonly Paragraph[];
  /** `line` is the side line that begins with the better move. */
  readonly mistake?: { readonly sign: '?' | '??'; readonly isWorst: boolean; readonly line: number } | undefined;
  readonly overlay: Overlay;
  /** The author's arrows and marks, in words. */
  readonly drawn: string;
  /** What could have been played in place of its ply. */
  readonly lines: readonly (readonly Moment[])[];
  /** What the author says after the side line that it begins. */
  readonly afterword: readonly Paragraph[];
}

interface Verdict extends Pick<Moment, 'mistake'> {
  /** The chances and the luck of the roll, and the chances after the better move. */
  readonly odds?: string;
  readonly betterOdds?: string;
  readonly blame?: string;
  readonly arrow?: CellStep | undefined;
}

const paragraphs = (look: Paragraph[0], text: string | false | undefined): Paragraph[] =>
  text ? text.split('\n\n').map((part) => [look, part]) : [];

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
    const overlay = rewording(
      () => readOverlay(speech, board, { arrows, marks }),
      ({ message }) => new StillplayError('record', `In a comment on ply ${number}: ${message}`),
    );
    return { overlay, drawn: sentences(...describeOverlay(speech, board, overlay)) };
  }

  function playedText(before: unknown, state: unknown, ply: Ply | undefined): string {
    const slots = ply && { side: sides[ply.side], move: speech.moveName(game.board(before), ply.move) };
    const { winner } = record;
    const hasStopped = ply === record.plies.at(-1) && winner !== undefined && !isOver(state);
    return sentences(
      slots &&
        (ply.roll ? words.say('replay.rolledMove', { ...slots, roll: ply.roll }) : words.say('replay.move', slots)),
      (!ply || isOver(state)) && words.say('replay.status', { status: speech.statusOf(state) }),
      isOver(state) && speech.explainResult(state),
      hasStopped && words.say('replay.stopped', { side: sides[winner] }),
      ply?.signs,
    );
  }

  /** What analysis says of a moment of the main line. */
  function verdictOn(whole: Review, number: number, before: unknown, state: unknown, ply: Ply | undefined): Verdict {
    if (!ply) return { odds: chanceAt(state, at(whole.values, 0), (whole.plies[0] ?? whole).isExact) };
    const { after, luck, cost, better, isExact } = at(whole.plies, number - 1);
    const odds = sentences(
      chanceAt(state, after, isExact),
      luck !== null && words.say('replay.luck', { side: sides[ply.side], points: signedPointsIn(words, luck) }),
    );
    if (!better) return { odds };

    const isRollUnknown = ply.roll === null && game.turn(before).kind === 'roll';
    const slots = { move: speech.moveName(game.board(before), better), points: pointsIn(words, cost) };
    const costly = isRollUnknown ? 'replay.mistakeAtLeast' : 'replay.mistake';
    const isWorst = worstMistake(whole) === number - 1;
    const line = ply.lines?.findIndex(({ plies }) => game.name(at(plies, 0).state) === game.name(better.next)) ?? 0;
    return {
      odds,
      blame: sentences(
        words.say(isCertain ? 'replay.plainMistake' : costly, slots),
        isWorst && words.say('replay.worstMistake'),
      ),
      mistake: { sign: cost >= BLUNDER_COST ? '??' : '?', isWorst, line },
      arrow: stepOf(better),
      betterOdds: chanceAt(better.next, chanceOf(ply.side, Math.min(1, chanceOf(ply.side, after) + cost)), isExact),
    };
  }

  /** The moment after `count` plies of a line that starts after `offset` plies of the game. */
  function momentAt(line: Line, offset: number, count: number, knownOdds?: string): Moment {
    const [number, ply] = [offset + count, line.plies[count - 1]];
    const [before, state] = [statesOf(line)[count - 1], statesOf(line)[count]];
    const opening: Partial<Line> = line !== record && count === 1 ? line : {};
    const { overlay, drawn } = drawnOn(state, number, [opening, ply ?? line]);
    const verdict: Verdict = review && line === record ? verdictOn(review, number, before, state, ply) : {};
    const { odds = knownOdds, blame, mistake, arrow, betterOdds } = verdict;
    const note = [
      paragraphs('comment', opening.comment),
      paragraphs('played', playedText(before, state, ply)),
      paragraphs('status', game.board(state).status),
      paragraphs(mistake?.isWorst ? 'worst' : 'mistake', blame),
      paragraphs('comment', (ply ?? line).comment),
      paragraphs('drawn', drawn),
      paragraphs('aside', ply?.clock && words.say('replay.clock', { side: sides[ply.side], time: ply.clock })),
      paragraphs('aside', odds),
    ].flat();
    const lines = (ply?.lines ?? []).map((inner, place) =>
      inner.plies.map((_, index) =>
        momentAt(inner, number - 1, index + 1, index === 0 && place === mistake?.line ? betterOdds : undefined),
      ),
    );
    return {
      number,
      state,
      ply,
      note,
      mistake,
      drawn,
      lines,
      nextRoll: line.plies[count]?.roll ?? undefined,
      shortName: ply ? speech.shortMoveName(game.board(before), ply.move) : words.say('replay.start'),
      overlay: { ...overlay, lastMove: ply && stepOf(ply.move), arrows: [overlay.arrows ?? [], arrow ?? []].flat() },
      afterword: paragraphs('comment', opening.afterword),
    };
  }

  return statesOf(record).map((_, count) => momentAt(record, 0, count));
}
