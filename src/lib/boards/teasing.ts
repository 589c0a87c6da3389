import { at } from '../core/lists.ts';
import type { Boards } from './solved-boards.ts';

const TEASES = [
  'Take your time. It changes nothing.',
  'Pick any square. I like them all.',
  'I have read ahead. You won’t enjoy it.',
  'Your defeat is already prerendered.',
  'Every link here leads to my trophy.',
  'The Back button is your best move.',
];

/** Judged by the pages that exist, not by best play, since an easy engine may let a lost player off. */
function isDoomed<State>(boards: Boards<State>, state: State): boolean {
  const turn = boards.game.turn(state);
  if (turn.kind === 'over') return turn.winner === boards.engineSide;
  return (
    turn.kind === 'choose' &&
    boards.graph
      .linksFrom(state)
      .flat()
      .every(({ move, reply }) => isDoomed(boards, (reply ?? move).next))
  );
}

/** The engine's remark to a player who is certain to lose. The board picks it, so that builds repeat. */
export function teaseFor<State>(boards: Boards<State>, state: State): string | null {
  if (boards.engineSide === null || !isDoomed(boards, state)) return null;
  const seed = [...boards.game.name(state)].reduce((sum, char, index) => sum + char.charCodeAt(0) * (index + 1), 0);
  return `“${at(TEASES, seed % TEASES.length)}”`;
}
