/** A puzzle from what its writer types: a position, a line of moves, and the answers that explanations belong to. */

import type { Puzzle } from '../analysis/puzzle.ts';
import { StillplayError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { GamePosition, Move } from '../core/types.ts';
import { movesCalled } from '../records/move-words.ts';
import { readLine } from '../records/plain.ts';
import type { Line } from '../records/record.ts';
import { speechOf } from '../text/speech.ts';
import { ENGLISH } from '../text/words.ts';

/** `text` has both sides' moves from the position on, as in a plain record: `4:3d1 2:2c4 5:3e1`. */
export function readPuzzleLine(start: GamePosition, text: string | undefined): Line {
  try {
    return text ? readLine(start, text) : { start: start.state, plies: [] };
  } catch (error) {
    if (!(error instanceof StillplayError)) throw error;
    throw new StillplayError(error.code, `The puzzle's line cannot be read. ${error.message}`);
  }
}

/** The moves that a text may mean, and the first step that it can refer to. */
export function answersCalled({ game, steps }: Puzzle, text: string) {
  const [, number, word = ''] = /^(?:(\d+)\.\s*)?(?:\d:)?(.*)$/s.exec(text.trim().toLowerCase()) ?? [];
  const meant = number ? steps.slice(Number(number) - 1, Number(number)) : steps;
  const { moveName } = speechOf(game, ENGLISH);
  const called = meant.flatMap(({ state, roll, answers }) => {
    const labelOf = (move: Move<unknown>) => moveName(game.board(state), move).toLowerCase();
    const labelled = answers.map(({ move }) => move).filter((move) => `${labelOf(move)},`.startsWith(`${word},`));
    return [movesCalled(game, state, roll ?? null, word.replace(/\s+/g, '-')), labelled];
  });
  return { moves: called.find(({ length }) => length > 0) ?? [], step: meant[0] ?? at(steps, 0) };
}

/**
 * The name of the state that an answer leaves. `text` is that name, or the move as a record or its English button spells
 * it, which means the first step that allows it. A number in front, as in `2. 5d5`, says which step is meant.
 */
export function readAnswer(puzzle: Puzzle, text: string): string {
  const { game } = puzzle;
  const { moves, step } = answersCalled(puzzle, text);
  const [move, rival] = moves;
  if (move && !rival) return game.name(move.next);
  const fault = rival ? 'may mean several answers' : 'is no answer';
  const examples = step.answers.map(({ move: { next } }) => game.name(next)).join(', ');
  throw new StillplayError(
    'option',
    `"${text}" ${fault} of the puzzle. Write a move as in a record, or the position that it leaves: ${examples}.`,
  );
}
