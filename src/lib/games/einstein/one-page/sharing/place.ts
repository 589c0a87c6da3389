import type { Side } from '../../../../core/types.ts';
import type { PagePath } from '../../../../page/addresses.ts';
import type { Place } from '../../../kit.ts';
import { makeAddress } from '../../address.ts';
import { BLUE, type Position } from '../../rules.ts';
import { BOARD_SIZE } from '../encoding.ts';

/** The page that opens addresses, by the side that the opponent plays. Stored addresses name these. */
export function openingPage(engine: Side | null): { readonly edition: string; readonly page: PagePath } {
  const edition = engine === null ? 'einstein/two-player' : 'einstein/engine';
  return { edition, page: engine === null || engine === BLUE ? edition : `${edition}-red` };
}

export const placeOf = (position: Position, engine: Side | null, roll?: number): Place | undefined =>
  position.size === BOARD_SIZE ? { ...openingPage(engine), suffix: makeAddress({ position, roll }) } : undefined;
