/** Every layout meets every other, with the analysis network playing both sides. */
import { chanceOf } from '../src/lib/analysis/odds.ts';
import { at } from '../src/lib/core/lists.ts';
import { seededRandom } from '../src/lib/core/random.ts';
import { trainedTeacher } from '../src/lib/games/einstein/analysis/estimate.ts';
import { boardOf } from '../src/lib/games/einstein/analysis/fast-board.ts';
import { chanceAfter, deepened } from '../src/lib/games/einstein/analysis/search.ts';
import { type Layout, mirroredLayout, openingWith } from '../src/lib/games/einstein/layouts.ts';
import { RED, winner } from '../src/lib/games/einstein/rules.ts';
import { judgingPlayer, playFrom } from './opponent/players.ts';

const ordersOf = (stones: string): string[] =>
  stones === ''
    ? ['']
    : [...stones].flatMap((first) => ordersOf(stones.replace(first, '')).map((rest) => first + rest));

export const ALL_LAYOUTS: readonly Layout[] = ordersOf('123456');

/** The rules do not change when the numbers run the other way, with 6 for 1. */
const renumbered = (layout: Layout): Layout => [...layout].map((stone) => 7 - Number(stone)).join('');

/** The four layouts that are equally good, in order. The first stands for all. */
export const familyOf = (layout: Layout): Layout[] =>
  [layout, renumbered(layout)].flatMap((each) => [each, mirroredLayout(each)]).sort();

const FAMILY_HEADS = ALL_LAYOUTS.filter((layout) => layout === familyOf(layout)[0]);

const teacher = trainedTeacher();
const beforeRoll = deepened(teacher);

/**
 * The first mover's result in one game, less the luck of each roll. Luck averages 0 whatever the network's errors, so
 * taking it out changes no mean, and only narrows the margin.
 */
function play(first: Layout, second: Layout): number {
  const player = judgingPlayer(teacher);
  const plies = playFrom(
    openingWith(first, second, RED),
    player,
    player,
    seededRandom(Number(first + second) % 2 ** 32),
  );
  return plies.reduce(
    (result, { position, next }) =>
      result -
      chanceOf(position.toMove, chanceAfter(teacher, { next })) +
      chanceOf(position.toMove, beforeRoll(boardOf(position))),
    Number(winner(at(plies, plies.length - 1).next) === RED),
  );
}

const played = new Map<string, number>();

/** A game counts for both of its layouts, and is played once. */
function resultOf(first: Layout, second: Layout): number {
  const result = played.get(first + second) ?? play(first, second);
  played.set(first + second, result);
  return result;
}

/** Standard errors in a 95% margin. */
const Z = 1.96;

export function standingOf(layout: Layout): { chance: number; margin: number; games: number } {
  const family = familyOf(layout);
  const results = [
    ...ALL_LAYOUTS.map((rival) => resultOf(at(family, 0), rival)),
    ...FAMILY_HEADS.flatMap((rival) => family.map((own) => 1 - resultOf(rival, own))),
  ];
  const games = results.length;
  const chance = results.reduce((sum, result) => sum + result) / games;
  const variance = results.reduce((sum, result) => sum + (result - chance) ** 2, 0) / (games - 1);
  return { chance: Number(chance.toFixed(4)), margin: Z * Math.sqrt(variance / games), games };
}
