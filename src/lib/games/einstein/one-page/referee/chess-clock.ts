/** The time that each side has used, in milliseconds, handed from ply to ply like the stones. */
import { add, input, wire } from '../../../../circuit/expression.ts';

export const ALLOWANCE_SECONDS = 180;

const myTime = input('my-time');
const theirTime = input('their-time');

/** How long the last move took, as read from an animation that the move paused. */
export const stopwatch = input('stopwatch');

const nextMyTime = wire('next-my-time', theirTime);
const nextTheirTime = wire('next-their-time', myTime);
export const swappedTimes = [nextMyTime, nextTheirTime];

export const currentTimes = [
  wire(myTime.name, input(nextMyTime.name)),
  wire(theirTime.name, add(input(nextTheirTime.name), stopwatch)),
];
