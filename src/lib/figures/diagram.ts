/** A position that makes a point, or a bare pattern of pieces: from a writer's properties to a scene to draw. */

import { orPositionError, positionError, StillplayError } from '../core/errors.ts';
import type { AnyGame, Board, GamePosition, Move, Piece } from '../core/types.ts';
import { KITS, kitOf } from '../games/index.ts';
import { chosenGame, readPosition } from '../games/read-position.ts';
import { rolledMoves } from '../records/move-words.ts';
import { type Speech, speechOf } from '../text/speech.ts';
import type { Words } from '../text/words.ts';
import { ANNOTATION_PROPERTIES, type Annotations, readOverlay } from './annotations.ts';
import type { FigureBody, Setting } from './figure-parts.ts';
import { type CellStep, stepOf } from './picture/layers.ts';
import { altText, pagePicture, type Scene } from './picture/picture.ts';
import { type Checked, COMMON_PROPERTIES, FLAG, POSITION, ROLL } from './properties.ts';

export const DIAGRAM_PROPERTIES = {
  position: POSITION,
  /** Draws the die, and an arrow for each move that it allows. */
  roll: ROLL,
  ...ANNOTATION_PROPERTIES,
  /** Shows the board from the other side. */
  flip: FLAG,
  /** `false` leaves out the band that says whose turn it is. */
  status: FLAG,
  /** Small diagrams that follow one another stand in a row. */
  small: FLAG,
  /** Draws the rows as they are, even if no game could reach them. */
  pattern: FLAG,
  ...COMMON_PROPERTIES,
};

type SceneOptions = Annotations & Pick<Checked<typeof DIAGRAM_PROPERTIES>, 'flip' | 'status' | 'title'>;

/** The moves that can be drawn as arrows from one cell to another. */
const stepsOf = (moves: readonly Move<unknown>[]): CellStep[] =>
  moves.flatMap((move) => stepOf(move) ?? []).filter(({ from }) => from !== undefined);

const annotated = (speech: Speech, board: Board, options: SceneOptions) => ({
  ...readOverlay(speech, board, options),
  speech,
  title: options.title,
  isFlipped: options.flip,
  hasBand: options.status,
});

export function sceneOf(position: GamePosition, words: Words, options: SceneOptions): Scene {
  const { game, state, roll } = position;
  const rolled = stepsOf(rolledMoves(position));
  const scene = annotated(speechOf(game, words), game.board(state), options);
  return { ...scene, state, roll, options: options.arrows ? [] : rolled };
}

/** The pieces in a pattern of a game that names none. */
const PLAIN_PIECES = {
  x: { side: 0, label: '' },
  o: { side: 1, label: '' },
  '*': { side: null, label: '' },
  0: null,
} as const;
const LONGEST_SIDE = 9;

const piecesOf = (game: AnyGame): Readonly<Record<string, Piece | null>> => ({
  ...(kitOf(game)?.patterns.pieces ?? PLAIN_PIECES),
  '.': null,
  _: null,
});

function patternRows(text: string): string[][] {
  const lines = text
    .trim()
    .toLowerCase()
    .split(/\s*\n\s*/);
  // On lines of their own, cells may stand apart. A side to move means nothing here.
  const rows = (lines.length > 1 ? lines : text.toLowerCase().split(/[-/\s]+/)).map((row) => row.replace(/[\s|]/g, ''));
  const cells = rows.filter((row, index) => row && !(index > 0 && /^[rb]$/.test(row))).map((row) => [...row]);
  const columns = cells[0]?.length ?? 0;
  if (columns === 0 || cells.some((row) => row.length !== columns)) {
    throw positionError(
      'Give each row of the pattern as many cells as the first, as in xx.-.o.-... with "." for an empty one.',
    );
  }
  if (Math.max(columns, cells.length) <= LONGEST_SIDE) return cells;
  throw positionError(`The pattern is ${columns} by ${cells.length}. Keep it to ${LONGEST_SIDE} cells a side.`);
}

/** Without a game, its symbols tell which one a pattern belongs to. */
function readPattern(text: string, named: AnyGame | undefined): { game: AnyGame; board: Board } {
  const legal = orPositionError(() => readPosition(text, { game: named }));
  if (!(legal instanceof StillplayError)) return { game: legal.game, board: legal.game.board(legal.state) };
  const rows = patternRows(text);
  const strangersTo = (game: AnyGame) => rows.flat().filter((symbol) => !Object.hasOwn(piecesOf(game), symbol));
  const game =
    named ?? KITS.map((kit) => kit.game).reduce((a, b) => (strangersTo(b).length < strangersTo(a).length ? b : a));
  const [pieces, [stranger]] = [piecesOf(game), strangersTo(game)];
  if (stranger) {
    throw positionError(`"${stranger}" is no cell in a pattern of ${game.title}. Use ${Object.keys(pieces).join(' ')}`);
  }
  const cells = rows.flat().map((symbol) => pieces[symbol] ?? null);
  const goals = rows.length ** 2 === cells.length && kitOf(game)?.patterns.goals?.(rows.length);
  return { game, board: { columns: cells.length / rows.length, cells, ...(goals && { goals }) } };
}

export function patternScene(
  text: string,
  named: AnyGame | undefined,
  words: Words,
  options: SceneOptions & { roll?: number | undefined },
): Scene {
  if (options.roll) throw new StillplayError('option', 'Nobody is to move in a pattern, so leave the roll out.');
  const { game, board } = readPattern(text, named);
  const own = speechOf(game, words);
  // A game's own names for its cells fit only a board of its own shape.
  const kit = kitOf(game);
  const usual = kit && game.board(game.parse(kit.guide.showcase));
  const fits = usual?.columns === board.columns && usual.cells.length === board.cells.length;
  const { id, name, parse, turn } = game;
  const plain = { id, name, parse, turn, board: game.board, title: own.title, sides: own.sides };
  const speech = fits ? own : { ...speechOf(plain, words), game };
  const pattern = { ...board, decisive: [] };
  return { ...annotated(speech, pattern, options), state: undefined, pattern };
}

export function diagramScene(
  properties: Checked<typeof DIAGRAM_PROPERTIES>,
  setting: Pick<Setting, 'words' | 'ownGames'>,
): Scene {
  const { position, pattern, game } = properties;
  if (!pattern)
    return sceneOf(
      readPosition(properties.position, { ...properties, ownGames: setting.ownGames }),
      setting.words,
      properties,
    );
  const named = chosenGame({ game, ownGames: setting.ownGames });
  return patternScene(position, named, setting.words, properties);
}

export function diagramBody(properties: Checked<typeof DIAGRAM_PROPERTIES>, setting: Setting): FigureBody {
  const { small } = properties;
  const scene = diagramScene(properties, setting);
  return {
    markup: pagePicture(scene, small),
    variant: small ? 'small' : undefined,
    standIn: { description: altText(scene), linkText: setting.words.say('figure.seeDiagram') },
  };
}
