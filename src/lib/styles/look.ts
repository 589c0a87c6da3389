/** The colour and shape of each side's pieces: what a game names, or else what its sides are called. */
import { type AnyGame, otherSide, type Side, type SideColour, type SideShape, sideColour } from '../core/types.ts';
import type { ColourName } from './palette.ts';

/** In English, German and Chinese. */
const COLOUR_WORDS: Readonly<Record<SideColour, string>> = {
  red: 'red|rot|红|紅',
  blue: 'blue|blau|蓝|藍',
  yellow: 'yellow|gelb|黄|黃',
  green: 'green|grün|绿|綠',
  orange: 'orange|橙',
  purple: 'purple|violett?|lila|紫',
  black: 'black|schwarz|黑',
  white: 'white|weiß|weiss|白',
};

const COLOUR_PATTERNS = Object.entries(COLOUR_WORDS).map(
  ([colour, words]) =>
    [colour as SideColour, new RegExp(`(?<!\\p{L})(${words})(s|e[rsn]?|色?[方棋子队]?)(?!\\p{L})`, 'iu')] as const,
);

const colourCalled = (name: string) => COLOUR_PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];

function colourOf({ colours, sides }: AnyGame, side: Side): SideColour {
  if (colours) return colours[side];
  const [own, other] = [colourCalled(sides[side]), colourCalled(sides[otherSide(side)])];
  if (own) return own === other ? sideColour(side) : own;
  return sideColour(other === sideColour(side) ? otherSide(side) : side);
}

/** By default the sides differ in shape too, for those who cannot tell their colours apart. */
function shapeOf({ shapes, sides }: AnyGame, side: Side): SideShape {
  const name = sides[side].toLowerCase();
  return shapes?.[side] ?? (name === 'x' || name === 'o' ? name : side === 0 ? 'disc' : 'square');
}

export interface SideLook {
  readonly colour: SideColour;
  readonly shape: SideShape;
  /** A cross or a nought, which has no label. */
  readonly isMark: boolean;
  /** The colour of a label on it. */
  readonly onStone: ColourName;
  /** Whether it would vanish on a light board or a dark one, without a line round it. */
  readonly needsRim: boolean;
}

export function sideLook(game: AnyGame, side: Side): SideLook {
  const [colour, shape] = [colourOf(game, side), shapeOf(game, side)];
  return {
    colour,
    shape,
    isMark: shape === 'x' || shape === 'o',
    onStone: ['yellow', 'orange', 'white'].includes(colour) ? 'pip' : 'on-stone',
    needsRim: ['yellow', 'black', 'white'].includes(colour),
  };
}

/** A grey that shows on either board. */
export const RIM = '#888';
