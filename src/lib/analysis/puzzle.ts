/** A puzzle: the moves that a reader has to find, and the verdict on each answer. Figures and board pages both show it. */
import { optionError, positionError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { areMirrorImages } from '../core/mirrors.ts';
import { type Game, type GamePosition, type Move, moveGroups, type Side } from '../core/types.ts';
import type { Ply } from '../records/record.ts';
import { speechOf } from '../text/speech.ts';
import { ENGLISH, percentIn, pointsIn, type Words } from '../text/words.ts';
import {
  type Analysis,
  type Analyst,
  areOutcomes,
  chanceOf,
  choiceFor,
  createAnalyser,
  type Rank,
  rankMoves,
  type Worth,
} from './odds.ts';

/** By how much the best move must lead for a reader to be asked to find it. */
const CLEAR_LEAD = { exact: 0.01, estimate: 0.03 };

/** An estimate cannot tell moves this close apart, so none of them is called wrong. */
const DOUBT = 0.01;

/** A wrong move is nearly as good if it gives up no more than this, nor more than that share of the best chance. */
const NEAR = { cost: 0.03, share: 0.1 };

/** What analysis says of one step, as plain data. A puzzle can be set from committed findings, with no analysis. */
export interface StepFindings {
  readonly isExact: boolean;
  /** In the game's own order. */
  readonly answers: readonly {
    readonly chance: number;
    readonly winnersMoves?: number;
    /** The name of the state after the reply, and the rolls on which that reply is best. */
    readonly threat?: { readonly next: string; readonly rolls: readonly number[] };
  }[];
}

/**
 * `near` is within an estimate's doubt, `slower` wins later than another move, and `hasty` loses sooner. All three are
 * right. `close` is wrong, but only just.
 */
type AnswerGrade = 'best' | 'near' | 'slower' | 'hasty' | 'close' | 'wrong';

export interface Answer<State = unknown> {
  readonly move: Move<State>;
  /** The mover's chance of winning afterwards, and how much of the best chance that gives up. */
  readonly chance: number;
  readonly cost: number;
  readonly winnersMoves: number | null;
  readonly grade: AnswerGrade;
  readonly isRight: boolean;
  /** After a wrong answer: the reply that hurts most. It has no rolls in a turn without a die. */
  readonly threat?: { readonly move: Move<State>; readonly rolls: readonly number[] } | undefined;
}

/** One move to find. */
export interface PuzzleStep<State = unknown> {
  readonly state: State;
  readonly roll: number | undefined;
  readonly isExact: boolean;
  /** Whether moves lead to a win, a draw or a loss, with no die to decide. */
  readonly hasOutcomes: boolean;
  /** In the game's own order, which gives nothing away. */
  readonly answers: readonly Answer<State>[];
  /** Best first. */
  readonly ranking: readonly Answer<State>[];
  readonly best: readonly Answer<State>[];
  /** The writer's line: its move here, and the other side's replies up to the next step. Empty without a line. */
  readonly plies: readonly Ply<State>[];
}

export interface Puzzle<State = unknown> {
  readonly game: Game<State>;
  /** The reader's side. */
  readonly side: Side;
  readonly steps: readonly PuzzleStep<State>[];
}

interface PuzzleStart<State> extends GamePosition<State> {
  /** Both sides' moves from there, for a puzzle of several moves. */
  readonly plies?: readonly Ply<State>[] | undefined;
}

/** Examines the steps of one puzzle, in their order. */
type Examiner<State = unknown> = (state: State, roll: number | undefined, index: number) => StepFindings;

const isRightAt = (cost: number, isExact: boolean): boolean => cost <= (isExact ? 0 : DOUBT);

const movesAfter = <State>(game: Game<State>, state: State, roll = 1) => at(moveGroups(game.turn(state)), roll - 1);

function threatIn<State>(game: Game<State>, { side, choices }: Analysis<State>, reader: Side) {
  if (side === null || side === reader) return undefined;
  const replies = choices.map(({ roll, moves }) => ({
    ...at(moves, 0),
    roll,
    next: game.name(at(moves, 0).move.next),
  }));
  const { next } = at(rankMoves(side, replies), 0);
  return { next, rolls: replies.flatMap((reply) => (reply.next === next && reply.roll) || []) };
}

export function examinerOf<State>(analyst: Analyst<State>): Examiner<State> {
  const { game } = analyst;
  const [analyse, estimate] = [createAnalyser(analyst), createAnalyser(analyst, 0)];
  return (state, roll) => {
    const analysis = analyse(state);
    const { isExact } = analysis;
    const side = analysis.side ?? 0;
    const ranked = choiceFor(analysis, roll ?? null)?.moves ?? [];
    const answers = movesAfter(game, state, roll).map(({ next }) => {
      const place = ranked.findIndex(({ move }) => game.name(move.next) === game.name(next));
      const { value, cost, winnersMoves } = at(ranked, place);
      // An exact solution covers the replies too. After an estimate, none is worth a solution of its own.
      const threat = !isRightAt(cost, isExact) && threatIn(game, (isExact ? analyse : estimate)(next), side);
      const chance = chanceOf(side, value);
      return { chance, ...(winnersMoves !== null && { winnersMoves }), ...(threat && { threat }) };
    });
    return { isExact, answers };
  };
}

function gradeOf({ value: chance, cost, isBest }: Worth & Rank, isExact: boolean): AnswerGrade {
  if (isBest) return 'best';
  if (cost === 0) return chance > 0.5 ? 'slower' : 'hasty';
  if (isRightAt(cost, isExact)) return 'near';
  return cost <= Math.min(NEAR.cost, NEAR.share * (chance + cost)) ? 'close' : 'wrong';
}

function gradeAnswers<State>(game: Game<State>, moves: readonly Move<State>[], { isExact, answers }: StepFindings) {
  const rated = answers.map(({ chance, winnersMoves = null, threat }, index) => {
    return { move: at(moves, index), value: chance, winnersMoves, threat };
  });
  // A chance is the mover's own, so it ranks as the first side's value does.
  const ranking = rankMoves(0, rated).map((ranked): Answer<State> => {
    const { move, value: chance, cost, winnersMoves, threat } = ranked;
    const reply =
      threat && movesAfter(game, move.next, threat.rolls[0]).find(({ next }) => game.name(next) === threat.next);
    const [grade, isRight] = [gradeOf(ranked, isExact), isRightAt(cost, isExact)];
    return { move, chance, cost, winnersMoves, grade, isRight, threat: reply && { move: reply, rolls: threat.rolls } };
  });
  const inOrder = ranking.toSorted((a, b) => moves.indexOf(a.move) - moves.indexOf(b.move));
  return { answers: inOrder, ranking, best: ranking.filter(({ grade }) => grade === 'best') };
}

const englishName = <State>(game: Game<State>, state: State, move: Move<State>): string =>
  `"${speechOf(game, ENGLISH).moveName(game.board(state), move)}"`;

/** The answer that is the writer's own move, if there is a line. */
export const answerOfLine = <State>(game: Game<State>, { answers, plies: [ply] }: PuzzleStep<State>) =>
  ply && answers.find(({ move }) => game.name(move.next) === game.name(ply.state));

function assertLineIsRight<State>(game: Game<State>, step: PuzzleStep<State>): void {
  const { state, best } = step;
  const played = answerOfLine(game, step);
  if (!played || played.isRight) return;
  const fault = `${englishName(game, state, at(best, 0).move)} is better by ${pointsIn(ENGLISH, played.cost)} points`;
  const move = englishName(game, state, played.move);
  throw optionError(
    `The puzzle's line plays ${move} in ${game.name(state)}, but ${fault}. Mend the line, or end it earlier.`,
  );
}

export function setPuzzle<State>(start: PuzzleStart<State>, examine: Examiner<State>): Puzzle<State> {
  const { game, plies = [] } = start;
  const opening = game.turn(start.state);
  if (opening.kind === 'over') {
    const cause = `${game.name(start.state)} is no puzzle, since the game is over.`;
    throw positionError(`${cause} Give the position before the last move.`);
  }
  const { side } = opening;
  const places = [0, ...plies.flatMap((ply, place) => (place > 0 && ply.side === side ? place : []))];

  const steps = places.map((place, index) => {
    const state = plies[place - 1]?.state ?? start.state;
    const roll = (place === 0 ? start.roll : undefined) ?? plies[place]?.roll ?? undefined;
    const hasDie = game.turn(state).kind === 'roll';
    if (hasDie && roll === undefined) {
      const remedy =
        place === 0 ? 'Give one from 1 to 6' : `Write one before ply ${place + 1} of its line, as in 4:5c3`;
      throw optionError(`The best move depends on the die, so this puzzle needs a roll. ${remedy}.`);
    }
    const found = examine(state, roll, index);
    const step = {
      state,
      roll,
      isExact: found.isExact,
      hasOutcomes: areOutcomes(
        game,
        [state],
        found.answers.map(({ chance }) => chance),
      ),
      ...gradeAnswers(game, movesAfter(game, state, roll), found),
      plies: plies.slice(place, places[index + 1]),
    };
    assertLineIsRight(game, step);
    return step;
  });
  return { game, side, steps };
}

/** What the writer should know of a puzzle whose first move is not clearly best. Later moves may be forced, or tie. */
export function doubtAbout<State>({ game, steps }: Puzzle<State>): string | undefined {
  const { state, ranking, isExact } = at(steps, 0);
  const [first, name] = [at(ranking, 0), game.name(state)];
  if (ranking.length === 1) return `The puzzle ${name} has only one legal move, so there is nothing to find.`;
  const isTwin = ({ move, cost }: Answer<State>) => cost === 0 && areMirrorImages(game, move.next, first.move.next);
  const rival = ranking.find((answer) => !isTwin(answer) && answer.grade !== 'slower') ?? at(ranking, 1);
  if (rival.grade === 'slower' || rival.cost >= CLEAR_LEAD[isExact ? 'exact' : 'estimate']) return undefined;
  const moves = [first, rival].map(({ move }) => englishName(game, state, move)).join(' and ');
  const tie = rival.grade === 'hasty' ? 'both lose' : 'are equally good';
  const gap = rival.cost === 0 ? tie : `are only ${pointsIn(ENGLISH, rival.cost)} points apart`;
  return `No move is clearly best in the puzzle ${name}: ${moves} ${gap}. "stillplay analyse" lists them all.`;
}

export interface Verdict {
  readonly kind: 'right' | 'wrong';
  readonly heading: string;
  /** It never names a better move. */
  readonly reason: string;
}

function reasonFor<State>(
  words: Words,
  step: PuzzleStep<State>,
  { grade, chance, isRight, winnersMoves }: Answer<State>,
): string {
  const { say } = words;
  const odds = { chance: percentIn(words, chance), best: percentIn(words, at(step.ranking, 0).chance) };
  if (grade === 'slower' || grade === 'hasty') return say(`verdict.${grade}`);
  if (isRight && !step.isExact) return say('quiz.isAsGood');
  if (isRight) return step.hasOutcomes ? say('quiz.isBest') : say('verdict.right.odds', odds);
  if (step.hasOutcomes && winnersMoves !== null) return say(chance === 0 ? 'verdict.loses' : 'verdict.draws');
  return say(step.isExact ? 'verdict.wrong.odds' : 'verdict.wrong.estimate', odds);
}

export function verdictOn<State>(words: Words, step: PuzzleStep<State>, answer: Answer<State>): Verdict {
  const kind = answer.isRight ? 'right' : 'wrong';
  const heading = words.say(answer.grade === 'close' ? 'verdict.close' : `verdict.${kind}`);
  return { kind, heading, reason: reasonFor(words, step, answer) };
}
