/** Plays a one-page game to its end, and keeps its own record of it. */
import { makePosition } from '../../src/lib/games/einstein/notation.ts';
import { type LevelId, opponentMove } from '../../src/lib/games/einstein/one-page/opponent/index.ts';
import { legalMoves, type Position, type StoneMove, winner } from '../../src/lib/games/einstein/rules.ts';
import { drawnPosition, listedRolls, look, lookUntil, moveName, type Seen } from './one-page-player.ts';
import { type Point, type Session, until } from './session.ts';

export interface PlayedPly {
  readonly position: Position;
  readonly roll: number;
  readonly next: Position;
}

export interface Player {
  choose(moves: readonly StoneMove[], position: Position, roll: number): StoneMove | Promise<StoneMove>;
  /** The level of the computer, if it answers each move. */
  readonly against?: LevelId;
  /** What a real die shows, if one is in use. */
  face?(): number;
}

/** Plays on from `start`, where a player is to move and `listed` moves have been made. */
export async function playOut(session: Session, start: Position, player: Player, listed = 0): Promise<PlayedPly[]> {
  const plies: PlayedPly[] = [];
  let position = start;
  const awaitsRoll = (seen: Seen) => seen.rollButton || seen.faces[1];
  const shows = (wanted: Position, seen: Seen) => drawnPosition(seen, wanted.toMove) === makePosition(wanted);
  const throwDie = (seen: Seen) => session.clickAt((seen.rollButton ?? seen.faces[player.face?.() ?? 1]) as Point);
  function note(roll: number, next: Position): void {
    plies.push({ position, roll, next });
    position = next;
  }

  while (winner(position) === null) {
    const isReady = (seen: Seen) => shows(position, seen) && (awaitsRoll(seen) || seen.roll);
    const before = await lookUntil(session, makePosition(position), isReady);
    if (!before.roll) await throwDie(before);
    const { roll, moves } = await lookUntil(session, 'a roll', (seen) => seen.roll);
    const move = await player.choose(legalMoves(position, roll), position, roll);
    await session.clickAt(moves[moveName(move)] as Point);
    note(roll, move.next);
    if (!player.against || winner(position) !== null) continue;
    const { against } = player;
    const reply = await until('the reply', async () => {
      const seen = await look(session);
      const face = (await listedRolls(session))[listed + plies.length] ?? 0;
      const next = face > 0 && opponentMove(position, face, against);
      // The computer has no roll if its turn did not follow a press of Roll.
      if (face === 0 && awaitsRoll(seen) && shows(position, seen)) await throwDie(seen);
      return next && shows(next, seen) ? { face, next } : null;
    });
    note(reply.face, reply.next);
  }
  return plies;
}
