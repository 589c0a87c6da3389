import { at, groupBy } from '../core/lists.ts';
import type { Game } from '../core/types.ts';
import { speechOf } from '../text/speech.ts';
import { ENGLISH } from '../text/words.ts';
import type { Analysis, Choice } from './odds.ts';

export interface ReportedMove {
  /** Its name, such as "5 to d3, takes Blue 1". */
  readonly move: string;
  /** The position that it leaves. */
  readonly position: string;
  readonly value: number;
  /** The rolls that allow it. Empty without a die. */
  readonly rolls: readonly number[];
}

export interface AnalysisReport {
  readonly game: string;
  readonly position: string;
  /** The roll that was asked about, or `null` for all of them. */
  readonly roll: number | null;
  /** With best play: after `roll` if there is one, or else before the die is thrown. */
  readonly value: number;
  readonly isExact: boolean;
  /** Each legal move once. With a single roll or no die, the best is first. */
  readonly moves: readonly ReportedMove[];
  /** Each roll's value, and the positions that its best moves leave. */
  readonly choices: readonly { readonly roll: number | null; readonly value: number; readonly best: string[] }[];
}

export const choicesAfter = <State>({ choices }: Analysis<State>, roll: number | undefined): readonly Choice<State>[] =>
  choices.filter((choice) => roll === undefined || choice.roll === roll);

export function reportOf<State>(
  game: Game<State>,
  state: State,
  analysis: Analysis<State>,
  roll: number | undefined,
): AnalysisReport {
  const { moveName } = speechOf(game, ENGLISH);
  const board = game.board(state);
  const choices = choicesAfter(analysis, roll);
  const offers = choices.flatMap((choice) =>
    choice.moves.map(({ move, value }) => ({
      move: moveName(board, move),
      position: game.name(move.next),
      value,
      roll: choice.roll,
    })),
  );
  const moves = [...groupBy(offers, ({ move, position }) => `${position} ${move}`).values()].map((same) => {
    const { move, position, value } = at(same, 0);
    return { move, position, value, rolls: same.flatMap((offer) => offer.roll ?? []) };
  });
  return {
    game: game.id,
    position: game.name(state),
    roll: roll ?? null,
    value: (roll === undefined ? undefined : choices[0]?.value) ?? analysis.value,
    isExact: analysis.isExact,
    moves,
    choices: choices.map((choice) => ({
      roll: choice.roll,
      value: choice.value,
      best: choice.moves.filter(({ isBest }) => isBest).map(({ move }) => game.name(move.next)),
    })),
  };
}
