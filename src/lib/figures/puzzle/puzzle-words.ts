/** The sentences of a puzzle figure, besides its verdicts. */
import type { Answer, PuzzleStep } from '../../analysis/puzzle.ts';
import { resultHint } from '../../boards/solved-boards.ts';
import { at } from '../../core/lists.ts';
import type { Side } from '../../core/types.ts';
import type { Line, Ply } from '../../records/record.ts';
import type { Speech } from '../../text/speech.ts';
import { percentIn, type Words } from '../../text/words.ts';

/** "4, 5 or 6". The names of moves have commas of their own, so only `or` may stand between those. */
function alternatives({ say }: Words, items: readonly (string | number)[], hasCommas = false): string {
  const or = (first: string, last: string) => say('puzzle.or', { first, last });
  const texts = items.map(String);
  if (texts.length < 3 || hasCommas) return texts.reduce(or);
  return or(texts.slice(0, -1).join(say('list.separator')), at(texts, texts.length - 1));
}

export function questionText({ words, sides }: Speech, side: Side, { roll }: PuzzleStep): string {
  const slots = { side: sides[side] };
  return roll ? words.say('quiz.askAfterRoll', { ...slots, roll }) : words.say('quiz.ask', slots);
}

/** A move's chance, or its result as the hints of a game word it. */
export function worthText(words: Words, { hasOutcomes }: PuzzleStep, { chance, winnersMoves }: Answer): string {
  return hasOutcomes && winnersMoves !== null ? resultHint(words, chance, winnersMoves).text : percentIn(words, chance);
}

/** Names every best move. */
export function bestText({ game, words, moveName }: Speech, { state, best }: PuzzleStep): string {
  const names = best.map(({ move }) => moveName(game.board(state), move));
  const hasCommas = names.some((name) => /[,，]/.test(name));
  return words.say('quiz.best', { move: alternatives(words, names, hasCommas) });
}

/** Narrows the choice without making it: the piece to move if that leaves a choice, or else a move to rule out. */
export function hintText({ game, words, moveName, pieceName }: Speech, step: PuzzleStep): string {
  const { state, ranking, best } = step;
  const board = game.board(state);
  const { from } = at(best, 0).move;
  const piece = from === undefined ? null : board.cells[from];
  const ofPiece = ranking.filter(({ move }) => move.from === from).length;
  if (piece?.label && ofPiece > 1 && ofPiece < ranking.length) {
    return words.say('puzzle.hint.piece', { piece: pieceName(piece) });
  }
  const aim = words.say('puzzle.hint.aim', { worth: worthText(words, step, at(best, 0)) });
  const worst = at(ranking, ranking.length - 1);
  if (ranking.length < 3 || worst.isRight) return aim;
  return `${aim} ${words.say('puzzle.hint.not', { move: moveName(board, worst.move) })}`;
}

/** Names the line's own move, where others are right too. */
export function goesOnText({ game, words, moveName }: Speech, { state, answers, plies }: PuzzleStep): string {
  const [own, reply] = plies;
  const isOneOfMany = own && reply && answers.filter(({ isRight }) => isRight).length > 1;
  return isOneOfMany ? words.say('puzzle.goesOn', { move: moveName(game.board(state), own.move) }) : '';
}

/** What a wrong answer allows. */
export function threatText({ game, words, sides, moveName }: Speech, { move: { next }, threat }: Answer): string {
  const turn = game.turn(next);
  if (!threat || turn.kind === 'over') return '';
  const { move, rolls } = threat;
  const ending = game.turn(move.next);
  const kind = ending.kind === 'over' && ending.winner === turn.side ? 'wins' : 'replies';
  const slots = { side: sides[turn.side], move: moveName(game.board(next), move) };
  if (rolls.length === 0 || rolls.length === 6) return words.say(`puzzle.${kind}`, slots);
  return words.say(`puzzle.${kind}.onRoll`, { ...slots, rolls: alternatives(words, rolls) });
}

/** The writer's signs and comment on a move. */
export const remarkOn = ({ game, moveName }: Speech, state: unknown, { move, signs, comment }: Ply): string =>
  [signs && moveName(game.board(state), move) + signs, comment].filter(Boolean).join(' ');

/** A line in sentences, with the writer's comments and side lines. */
export function lineText(speech: Speech, { start, plies, comment, afterword }: Line): string {
  const { game, words, sides, moveName } = speech;
  const sentences = plies.flatMap(({ side, roll, move, signs = '', comment, lines = [] }, index) => {
    const slots = { side: sides[side], move: moveName(game.board(plies[index - 1]?.state ?? start), move) + signs };
    const played = roll
      ? words.say('puzzle.replied', { ...slots, roll })
      : words.say(move.label ? 'play.labelled' : 'play.played', slots);
    return [played, comment, ...lines.map((line) => words.say('puzzle.sideLine', { line: lineText(speech, line) }))];
  });
  return [comment, ...sentences, afterword].filter(Boolean).join(' ');
}

/** What the other side plays in the writer's line, after a step's move. */
export const repliesText = (speech: Speech, { plies: [own, ...plies] }: PuzzleStep): string =>
  lineText(speech, { start: own?.state, plies });
