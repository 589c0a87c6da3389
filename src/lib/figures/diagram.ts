/** A position that makes a point: reads the writer's arrows and marks into a scene to draw. */
import { StillplayError } from '../core/errors.ts';
import { range } from '../core/lists.ts';
import type { AnyMove } from '../core/types.ts';
import { rowCount, squareName } from '../core/types.ts';
import type { GamePosition } from '../games/read-position.ts';
import { speechOf } from '../text/speech.ts';
import type { Words } from '../text/words.ts';
import { type FigureBody, positionOf, rolledMoves, type Setting } from './figure-parts.ts';
import { type CellStep, stepOf } from './picture/layers.ts';
import { altText, pagePicture, type Scene } from './picture/picture.ts';
import { type Checked, COMMON_PROPERTIES, FLAG, listLike, POSITION, ROLL, TEXT_OR_NUMBER } from './properties.ts';

export const DIAGRAM_PROPERTIES = {
  position: POSITION,
  /** Draws the die, and an arrow for each move that it allows. */
  roll: ROLL,
  /** Such as `c3d2`. They replace the roll's arrows. */
  arrows: listLike('c3d2 c3c2'),
  /** Squares to ring, such as `d2`. */
  marks: listLike('d2 e1'),
  /** The move that led here, such as `c3d2`. */
  lastMove: TEXT_OR_NUMBER,
  /** Shows the board from the other side. */
  flip: FLAG,
  ...COMMON_PROPERTIES,
};

export interface Annotations {
  /** Without them, a roll draws the moves that it allows. */
  readonly arrows?: readonly string[] | undefined;
  readonly marks?: readonly string[] | undefined;
  readonly lastMove?: string | undefined;
  readonly flip?: boolean | undefined;
  readonly title?: string | undefined;
}

/** The moves that can be drawn as arrows from one cell to another. */
export const stepsOf = (moves: readonly AnyMove<unknown>[]): CellStep[] =>
  moves.flatMap((move) => stepOf(move) ?? []).filter(({ from }) => from !== undefined);

export function sceneOf(position: GamePosition, words: Words, annotations: Annotations): Scene {
  const { game, state, roll } = position;
  const { arrows, marks, lastMove, flip, title } = annotations;
  const speech = speechOf(game, words);
  const board = game.board(state);
  const squares = range(board.cells.length).map((cell) => squareName(cell, board.columns, rowCount(board)));
  const refusal = (what: string, text: string, remedy: string) =>
    new StillplayError('option', `The ${what} "${text}" cannot be drawn. ${remedy}`);

  /** Squares as in chess. A board that shows no coordinates also has its cells numbered from 1, as tic-tac-toe does. */
  function cellsIn(what: string, text: string): number[] {
    const names = text.toLowerCase().match(/[a-z]\d|\d+|[^\s\-–>→×]/g) ?? [];
    return names.map((name) => {
      const cell = /^\d+$/.test(name) && !speech.hasCoordinates ? Number(name) - 1 : squares.indexOf(name);
      if (squares[cell]) return cell;
      const numbers = speech.hasCoordinates ? '' : `, or cells from 1 to ${squares.length}`;
      throw refusal(what, text, `Name squares from a1 to ${squares[board.columns - 1]}${numbers}.`);
    });
  }

  function stepIn(what: string, text: string): CellStep {
    const [first, second, ...more] = cellsIn(what, text);
    if (first === undefined || first === second || more.length > 0) {
      throw refusal(what, text, 'Give the square that it starts from and another that it ends on, such as a2b1.');
    }
    return second === undefined ? { to: first } : { from: first, to: second };
  }

  const last = lastMove === undefined ? undefined : stepIn('last move', lastMove);
  if (lastMove && last?.from !== undefined && !board.cells[last.to]) {
    throw refusal('last move', lastMove, `Nothing stands on ${squares[last.to]}. Give the position after that move.`);
  }
  const options = stepsOf(rolledMoves(position));
  return {
    speech,
    state,
    title,
    roll,
    isFlipped: flip,
    lastMove: last,
    options: arrows ? [] : options,
    arrows: arrows?.map((text) => stepIn('arrow', text)) ?? [],
    marks: [...new Set(marks?.flatMap((text) => cellsIn('mark', text)))],
  };
}

export function diagramBody(properties: Checked<typeof DIAGRAM_PROPERTIES>, setting: Setting): FigureBody {
  const scene = sceneOf(positionOf(properties, setting), setting.words, properties);
  return {
    markup: pagePicture(scene).markup,
    standIn: { description: altText(scene), linkText: setting.words.say('figure.seeDiagram') },
  };
}
