/** The kit's classes that are made from a value. `pieces.css` and `boards/drawing/` say what they look like. */
import { range } from '../core/lists.ts';
import { type Side, sideColour } from '../core/types.ts';

export const sideClass = (side: Side): string => `sp-${sideColour(side)}`;

/** A rule for each number from `first` to `last`, since CSS has no loop and a host's policy may forbid inline styles. */
export const numberedRules = (first: number, last: number, rule: (number: number) => string): string =>
  range(last - first + 1)
    .map((index) => rule(first + index))
    .join('');

/** A board's size, a cell's place, and a move's direction. */
export const PLACE_RULES = [
  numberedRules(1, 9, (n) => `.sp-w${n}{--sp-columns:${n}}`),
  numberedRules(1, 9, (n) => `.sp-h${n}{--sp-rows:${n}}`),
  numberedRules(0, 8, (n) => `.sp-x${n}{--sp-x:${n}}`),
  numberedRules(0, 8, (n) => `.sp-y${n}{--sp-y:${n}}`),
  numberedRules(0, 7, (n) => `.sp-a${n}{--sp-eighths:${n};--sp-diagonal:${n % 2}}`),
].join('');
