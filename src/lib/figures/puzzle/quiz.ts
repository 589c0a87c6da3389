/** A puzzle as it is set: the writer's position and roll, and what each answer is worth. */
import { choiceFor, type RatedMove } from '../../analysis/odds.ts';
import { puzzleAnswer } from '../../analysis/puzzle-answer.ts';
import { StillplayError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import type { Side } from '../../core/types.ts';
import type { GamePosition } from '../../games/read-position.ts';
import type { Html } from '../../markup/html.ts';
import { pointsIn } from '../../text/percent.ts';
import { type Speech, speechOf } from '../../text/speech.ts';
import { ENGLISH, type Words } from '../../text/words.ts';
import { analysisOf } from '../evaluation.ts';
import { rolledMoves } from '../figure-parts.ts';

export interface QuizRequest {
  readonly position: GamePosition;
  readonly words: Words;
  readonly title?: string | undefined;
  /** Replaces "Find the best move". */
  readonly question?: string | undefined;
  /** Shown after any answer. */
  readonly explanation?: string | Html | undefined;
  /** The explanation's `lang`, where it is not that of `words`. */
  readonly writerLang?: string | undefined;
  readonly flip?: boolean | undefined;
  warn(message: string): void;
}

export interface Quiz extends QuizRequest {
  readonly speech: Speech;
  readonly side: Side;
  readonly question: string;
  /** In the game's own order, which gives nothing away. */
  readonly answers: readonly RatedMove[];
  /** Best first. */
  readonly ranking: readonly RatedMove[];
  readonly right: readonly RatedMove[];
  readonly isExact: boolean;
}

function doubtAbout({ game, state }: GamePosition, ranking: readonly RatedMove[], lead: number | null): string {
  const name = game.name(state);
  if (lead === null) return `The puzzle ${name} has only one legal move, so there is nothing to find.`;
  const [best, second] = ranking.map(({ move }) => speechOf(game, ENGLISH).moveName(game.board(state), move));
  const gap = lead === 0 ? 'are equally good' : `are only ${pointsIn(ENGLISH, lead)} points apart`;
  return `No move is clearly best in the puzzle ${name}: "${best}" and "${second}" ${gap}. "stillplay analyse" lists them all.`;
}

export function setQuiz(request: QuizRequest): Quiz {
  const { position, words, warn } = request;
  const { game, state, roll } = position;
  const turn = game.turn(state);
  if (turn.kind === 'over') {
    throw new StillplayError(
      'position',
      `${game.name(state)} is no puzzle, since the game is over. Give the position before the last move.`,
    );
  }
  if (turn.kind === 'roll' && roll === undefined) {
    throw new StillplayError(
      'option',
      'The best move depends on the die, so this puzzle needs a roll. Give one from 1 to 6.',
    );
  }
  const rolled = rolledMoves(position);
  const order = (turn.kind === 'choose' ? turn.moves : rolled).map(({ next }) => game.name(next));
  const placeOf = ({ move }: RatedMove) => order.indexOf(game.name(move.next));

  const analysis = analysisOf(position);
  const choice = choiceFor(analysis, roll ?? null) ?? at(analysis.choices, 0);
  const { right, lead, isClear } = puzzleAnswer(choice, analysis.isExact);
  if (!isClear) warn(doubtAbout(position, choice.moves, lead));

  const speech = speechOf(game, words);
  const side = speech.sides[turn.side];
  return {
    ...request,
    speech,
    side: turn.side,
    question:
      request.question || (roll ? words.say('quiz.askAfterRoll', { side, roll }) : words.say('quiz.ask', { side })),
    answers: choice.moves.toSorted((a, b) => placeOf(a) - placeOf(b)),
    ranking: choice.moves,
    right,
    isExact: analysis.isExact,
  };
}
