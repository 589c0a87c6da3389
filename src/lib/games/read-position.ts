import { positionError, StillplayError } from '../core/errors.ts';
import { tidy } from '../core/grid-text.ts';
import { at } from '../core/lists.ts';
import { type AnyGame, otherSide, type Side } from '../core/types.ts';
import { einstein } from './einstein/game.ts';
import { SIDE_SUFFIX } from './einstein/notation.ts';
import { ticTacToe } from './tic-tac-toe/game.ts';

export interface GamePosition {
  readonly game: AnyGame;
  readonly state: unknown;
  /** The roll that a pasted address shows, as in `#roll-4`. */
  readonly roll?: number | undefined;
}

/** Tells the games apart by their cells, so that even a faulty position gets its own game's error message. */
function gameOf(text: string): AnyGame {
  const tidied = tidy(text);
  if (SIDE_SUFFIX.test(tidied)) {
    if (tidied.includes('x'))
      throw positionError('Tic-tac-toe takes no side to move, since the marks tell. Leave it off.');
    return einstein;
  }
  return /[xo]/.test(tidied) || !/[a-f]|0.*0/s.test(tidied) ? ticTacToe : einstein;
}

/** Reads a position of a built-in game, or of the writer's own. */
export function readPosition(text: string, ownGame?: AnyGame): GamePosition {
  const game = ownGame ?? gameOf(text);
  return { game, state: game.parse(text) };
}

/** Reads positions that are to share a folder, and so must belong to one game. Repeats count once. */
export function readPositions(texts: readonly string[], ownGame?: AnyGame): { game: AnyGame; states: unknown[] } {
  const game = ownGame ?? gameOf(at(texts, 0));
  const states = new Map<string, unknown>();
  for (const text of texts) {
    const position = readPosition(text, ownGame);
    if (position.game !== game) {
      throw positionError(`The positions mix ${game.title} and ${position.game.title}. Give each game its own folder.`);
    }
    states.set(game.name(position.state), position.state);
  }
  return { game, states: [...states.values()] };
}

function sideNotToMove(game: AnyGame, states: readonly unknown[]): Side | null {
  const turns = states.map((state) => game.turn(state));
  const [side, rival] = new Set(turns.flatMap((turn) => (turn.kind === 'over' ? [] : [turn.side])));
  if (rival === undefined) return side === undefined ? null : otherSide(side);
  throw new StillplayError(
    'option',
    `The positions have different sides to move, so say which the engine plays: ${sideWords(game).join(', ')} or none.`,
  );
}

const sideWords = (game: AnyGame): string[] => game.sides.map((side) => side.toLowerCase());

/** Reads a side's name, or `none`. Without one, the engine takes the side that is not to move. */
export function readEngineSide(game: AnyGame, states: readonly unknown[], text: string | undefined): Side | null {
  if (text === undefined) return sideNotToMove(game, states);
  const names = sideWords(game);
  const wanted = text.toLowerCase();
  if (wanted === 'none') return null;
  if (wanted === names[0]) return 0;
  if (wanted === names[1]) return 1;
  throw new StillplayError(
    'option',
    `The engine cannot play ${JSON.stringify(text)} in ${game.title}. Choose ${names.join(', ')} or none.`,
  );
}
