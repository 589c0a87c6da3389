/** A position that makes a point, or a bare pattern of pieces: from a writer's properties to a scene to draw. */

import { stepOf } from '../boards/drawing/board.ts';
import { optionError, orPositionError, positionError, StillplayError } from '../core/errors.ts';
import type { AnyGame, Board, Piece } from '../core/types.ts';
import { KITS, kitOf } from '../games/index.ts';
import { chosenGame, readPosition } from '../games/read-position.ts';
import { rolledMoves } from '../records/move-words.ts';
import { type Speech, speechOf } from '../text/speech.ts';
import type { Words } from '../text/words.ts';
import { ANNOTATION_PROPERTIES, readOverlay } from './annotations.ts';
import type { FigureBody, Setting } from './figure-parts.ts';
import { altText, pagePicture, type Scene } from './picture/picture.ts';
import { type Checked, COMMON_PROPERTIES, FLAG, ROLL } from './properties.ts';
import { betterMove, positionOf, SOURCE_PROPERTIES, type SourceSetting } from './source.ts';

export const DIAGRAM_PROPERTIES = {
  ...SOURCE_PROPERTIES,
  roll: ROLL.describe('draw the die, and an arrow for each move that it allows'),
  ...ANNOTATION_PROPERTIES,
  status: FLAG.meta({ without: 'leave out the band that says whose turn it is' }),
  small: FLAG.describe('make it small'),
  pattern: FLAG.describe('draw the rows as they are, even if no game could reach them'),
  ...COMMON_PROPERTIES,
};

type DiagramProperties = Checked<typeof DIAGRAM_PROPERTIES>;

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
  const legal = orPositionError(() => readPosition(text, { game: named && kitOf(named) ? undefined : named }));
  if (!(legal instanceof StillplayError) && (named ?? legal.game).id === legal.game.id) {
    return { game: legal.game, board: legal.game.board(legal.state) };
  }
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

/** A game's own names for its cells fit only a board of its own shape. */
function patternSpeech(game: AnyGame, { columns, cells }: Board, words: Words): Speech {
  const [own, kit] = [speechOf(game, words), kitOf(game)];
  const usual = kit && game.board(game.parse(kit.guide.showcase));
  if (usual?.columns === columns && usual.cells.length === cells.length) return own;
  const { id, name, parse, turn, board } = game;
  return { ...speechOf({ id, name, parse, turn, board, title: own.title, sides: own.sides }, words), game };
}

export function diagramScene(properties: DiagramProperties, setting: Pick<Setting, 'words'> & SourceSetting): Scene {
  const { words, ownGames } = setting;
  const { title, flip: isFlipped, status: hasBand } = properties;
  const annotated = (speech: Speech, board: Board) => ({
    ...readOverlay(speech, board, properties),
    speech,
    title,
    isFlipped,
    hasBand,
  });
  if (properties.pattern) {
    if (properties.roll) throw optionError('Nobody is to move in a pattern, so leave the roll out.');
    if (properties.position === undefined || (properties.record ?? properties.at) !== undefined) {
      throw optionError('A pattern needs its rows as the position, and takes no record.');
    }
    const { game, board } = readPattern(properties.position, chosenGame({ ...properties, ownGames }));
    const pattern = { ...board, decisive: [] };
    return { ...annotated(patternSpeech(game, board, words), pattern), state: undefined, pattern };
  }
  const position = positionOf(properties, setting);
  const { game, state, roll, previous } = position;
  const played = properties.arrows ? undefined : position.played;
  const steps = (properties.arrows ?? played) ? [] : rolledMoves(position).flatMap((move) => stepOf(move) ?? []);
  const options = steps.filter(({ from }) => from !== undefined);
  const scene = annotated(speechOf(game, words), game.board(state));
  const lastMove = scene.lastMove ?? (previous && stepOf(previous.move));
  const better = played && betterMove(position, setting);
  return { ...scene, state, roll, options, lastMove, played: played?.move, better };
}

export function diagramBody(properties: DiagramProperties, setting: Setting): FigureBody {
  const { small } = properties;
  const scene = diagramScene(properties, setting);
  return {
    markup: pagePicture(scene, small),
    variant: small ? 'small' : undefined,
    standIn: { description: altText(scene), linkText: setting.words.say('figure.seeDiagram') },
  };
}
