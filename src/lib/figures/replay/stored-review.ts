/** A review as plain data, in which a better move is the name of the position that it leads to. */
import type { Review, ReviewedPly } from '../../analysis/review.ts';
import { moveGroups } from '../../core/types.ts';
import { type GameRecord, statesOf } from '../../records/record.ts';

export interface StoredReview extends Omit<Review, 'plies'> {
  readonly plies: readonly (Omit<ReviewedPly, 'better'> & { readonly better: string | null })[];
}

export const storeReview = ({ game }: GameRecord, review: Review): StoredReview => ({
  ...review,
  plies: review.plies.map(({ better, ...ply }) => ({ ...ply, better: better ? game.name(better.next) : null })),
});

export function restoreReview(record: GameRecord, stored: StoredReview): Review {
  const { game } = record;
  const states = statesOf(record);
  const plies = stored.plies.map(({ better: name, ...ply }, index) => {
    const better = moveGroups(game.turn(states[index]))
      .flat()
      .find(({ next }) => game.name(next) === name);
    return { ...ply, ...(better && { better }) };
  });
  return { ...stored, plies };
}
