/** What a writer draws on a board: read from their text, and put into words for those who cannot see it. */
import * as z from 'zod/v4';
import { type Overlay, TINTS, type Tint } from '../boards/drawing/annotations.ts';
import { type CellStep, visibleLength } from '../boards/drawing/board.ts';
import { optionError } from '../core/errors.ts';
import { groupBy, range } from '../core/lists.ts';
import { give } from '../core/options.ts';
import { type Board, rowCount, squareName } from '../core/types.ts';
import type { Speech } from '../text/speech.ts';
import { type Checked, listLike, TEXT_OR_NUMBER } from './properties.ts';

const LONGEST_LABEL = 8;

/** One text, a list of texts, or an object by square, as lines of `square=value`. */
const bySquare = (example: string) =>
  z
    .union(
      [z.string(), z.array(z.string()).readonly(), z.record(z.string(), z.union([z.string(), z.number()]))],
      give(`squares and their values, such as "${example}"`),
    )
    .transform((given): string[] =>
      typeof given === 'string' || Array.isArray(given)
        ? [given].flat()
        : Object.entries(given).map(([square, value]) => `${square}=${value}`),
    )
    .optional()
    .meta({ placeholder: example.split(', ')[0] });

/** As a flag's value, `"c3 d2"` is one arrow or line. */
const fromFlag = (text: string) =>
  text.replace(/^\s*\w?\d(\s+\w?\d)+(?=[\s=:]*\p{L}*\s*$)/u, (squares) => squares.trim().replace(/\s+/g, '-'));

export const ANNOTATION_PROPERTIES = {
  arrows: listLike('c3d2 c3c2').meta({
    each: 'arrow',
    fromFlag,
    description: "draw this arrow instead of the roll's; c3d2=red colours it",
    without: 'draw the die without its arrows',
  }),
  marks: listLike('d2 e1').meta({ each: 'mark', description: 'ring squares' }),
  lastMove: TEXT_OR_NUMBER.meta({ placeholder: 'c3d2', description: 'light the squares of the move that led here' }),
  labels: bySquare('a1=3, b2=50%').meta({ each: 'label', description: 'write a few characters on a square' }),
  colours: bySquare('a1 b2=green, c3=red').meta({
    each: 'colour',
    description: 'paint red, blue, green, yellow, grey',
  }),
  lines: listLike('a1-c3 a3-c1').meta({ each: 'line', fromFlag, description: 'draw a line through squares' }),
};

export type Annotations = Checked<typeof ANNOTATION_PROPERTIES>;

const refusal = (what: string, text: string, remedy: string) =>
  optionError(`The ${what} "${text}" cannot be drawn. ${remedy}`);

const unquoted = (text: string): string => text.trim().replace(/^(["'])((?:(?!\1).)*)\1$/s, '$2');

/** Splits `a1=3, b2: 50%` into its pairs. It forgives the braces, dashes and quotes of YAML. */
function pairsIn(what: string, text: string, example: string): [squares: string, value: string][] {
  const unwrapped = text.replace(/^\s*[[{](.*)[\]}]\s*$/s, '$1').replace(/^\s*- /gm, '');
  // A colour is one word, so several squares may share it. A label runs on until the next square.
  const between =
    what === 'colour' ? /(?<=[=:：]\s*["']?\p{L}+["']?)[\s,;，、]+/u : /[\s,;，、]+(?=["']?[a-z]?\d+["']?\s*[=:：])/i;
  return unwrapped
    .split(between)
    .filter((pair) => pair.trim())
    .map((pair) => {
      const [, squares, value] = /^(.+?)[=:：]\s*(.*?)[\s,;]*$/s.exec(unquoted(pair)) ?? [];
      if (squares && value) return [unquoted(squares), unquoted(value)];
      throw refusal(what, pair.trim(), `Write a square, "=" and its ${what}, such as ${example}.`);
    });
}

function tintIn(colour: string): Tint {
  const name = colour.toLowerCase().replace('gray', 'grey');
  if (Object.hasOwn(TINTS, name)) return name as Tint;
  throw refusal('colour', colour, `Choose one of ${Object.keys(TINTS).join(', ')}.`);
}

/** A list parts `c3d2 = red` and `c3d2 red` at their spaces. This joins each colour to its arrow again. */
const withColoursJoined = (arrows: readonly string[]): string[] =>
  arrows
    .join('\n')
    .replace(/\n?[=:：]\n?|\n(?=\p{L}{3,}$)/gmu, '=')
    .match(/.+/g) ?? [];

export function readOverlay(speech: Speech, board: Board, annotations: Annotations): Overlay {
  const { arrows = [], marks = [], lastMove, labels = [], colours = [], lines = [] } = annotations;
  const squares = range(board.cells.length).map((cell) => squareName(cell, board.columns, rowCount(board)));

  /** Squares as in chess. A board that shows no coordinates also has its cells numbered from 1, as tic-tac-toe does. */
  function cellsIn(what: string, text: string): number[] {
    const plain = text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/(?<=\d)x(?=[a-z]\d)/g, '');
    return (plain.match(/[a-z]\d|\d+|[^\s\-–>→×,;、]/g) ?? []).map((name) => {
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

  function arrowIn(text: string) {
    const [squares = '', colour] = text.split(/=(.*)/);
    return { ...stepIn('arrow', squares), ...(colour !== undefined && { tint: tintIn(colour) }) };
  }

  function lineIn(text: string): number[] {
    const cells = cellsIn('line', text);
    if (new Set(cells).size > 1) return cells;
    throw refusal('line', text, 'Join two or more squares, such as a1-b2.');
  }

  function byCell<Value>(what: string, texts: readonly string[], example: string, read: (text: string) => Value) {
    const values = new Map<number, Value>();
    for (const [where, value] of texts.flatMap((text) => pairsIn(what, text, example))) {
      for (const cell of cellsIn(what, where)) {
        if (values.has(cell)) throw refusal(what, value, `${squares[cell]} has a ${what} already. Keep one.`);
        values.set(cell, read(value));
      }
    }
    return values;
  }

  const last = lastMove === undefined ? undefined : stepIn('last move', lastMove);
  if (lastMove && last?.from !== undefined && !board.cells[last.to]) {
    throw refusal('last move', lastMove, `Nothing stands on ${squares[last.to]}. Give the position after that move.`);
  }
  return {
    lastMove: last,
    arrows: withColoursJoined(arrows).map(arrowIn),
    marks: [...new Set(marks.flatMap((text) => cellsIn('mark', text)))],
    lines: lines.map(lineIn),
    labels: byCell('label', labels, 'a1=3', (label) => {
      if (visibleLength(label) <= LONGEST_LABEL) return label;
      throw refusal('label', label, `Keep it to ${LONGEST_LABEL} characters, and say more in the caption.`);
    }),
    tints: byCell('colour', colours, 'a1=green', tintIn),
  };
}

/** A sentence for each kind of thing that is drawn. */
export function describeOverlay({ words, cellName, moveName }: Speech, board: Board, overlay: Overlay): string[] {
  const { lastMove, options = [], arrows = [], marks = [], lines = [], labels = [], tints = [] } = overlay;
  const cell = (index: number) => cellName(board, index);
  const step = ({ from, to }: CellStep) =>
    from === undefined ? cell(to) : words.say('picture.step', { from: cell(from), to: cell(to) });
  const list = (items: readonly string[]) => items.join(words.say('list.separator'));
  const steps = [...options, ...arrows.filter(({ tint }) => !tint)];
  const [played, better] = [overlay.played, overlay.better].map((move) => move && moveName(board, move));
  const labelled = [...labels].map(([index, label]) => words.say('position.labelled', { label, square: cell(index) }));
  return [
    lastMove && words.say('picture.lastMove', { move: step(lastMove) }),
    steps.length > 0 && words.say('picture.arrows', { moves: list(steps.map(step)) }),
    ...[...groupBy(arrows, ({ tint }) => tint)].map(
      ([tint, some]) => tint && words.say(`picture.arrows.${tint}`, { moves: list(some.map(step)) }),
    ),
    played && (better ? words.say('picture.mistake', { played, better }) : words.say('picture.played', { played })),
    marks.length > 0 && words.say('picture.marks', { squares: list(marks.map(cell)) }),
    ...lines.map((line) => words.say('picture.line', { squares: list(line.map(cell)) })),
    ...[...groupBy(tints, ([, tint]) => tint)].map(([tint, painted]) =>
      words.say(`picture.painted.${tint}`, { squares: list(painted.map(([index]) => cell(index))) }),
    ),
    labelled.length > 0 && words.say('picture.labels', { labels: list(labelled) }),
  ].filter((sentence) => typeof sentence === 'string');
}
