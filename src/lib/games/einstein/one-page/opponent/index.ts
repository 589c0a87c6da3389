export { type OpponentInputs, opponentChoice } from './choice.ts';
export { LEVELS, type LevelId } from './levels.ts';
export { opponentMove } from './opponent-move.ts';
