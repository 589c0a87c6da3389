import { at } from '../core/lists.ts';
import type { Words } from '../text/words.ts';
import type { Boards } from './solved-boards.ts';

const TEASES = ['tease.1', 'tease.2', 'tease.3', 'tease.4', 'tease.5', 'tease.6'] as const;

/** For a board's name, the engine's remark to a player who is certain to lose. The name picks it, so builds repeat. */
export function teaser<State>(
  { game, graph, engineSide }: Boards<State>,
  words: Words,
): (name: string) => string | null {
  if (engineSide === null || game.teasing === false) return () => null;
  const doomed = new Map<string, boolean>();

  /** Judged by the pages that exist, not by best play, since an easy engine may let a lost player off. */
  function isDoomed(name: string): boolean {
    const known = doomed.get(name);
    if (known !== undefined) return known;
    const state = graph.boards.get(name) as State;
    const turn = game.turn(state);
    if (turn.kind === 'roll') return false;
    const isLost =
      turn.kind === 'over'
        ? turn.winner === engineSide
        : at(graph.linksFrom(state), 0).every(({ target }) => isDoomed(target));
    doomed.set(name, isLost);
    return isLost;
  }

  return (name) => {
    if (!isDoomed(name)) return null;
    const seed = [...name].reduce((sum, char, index) => sum + char.charCodeAt(0) * (index + 1), 0);
    return words.say(at(TEASES, seed % TEASES.length));
  };
}
