/** Plays the one-page game as a person does: by what is drawn, and with the pointer. */
import { at } from '../../src/lib/core/lists.ts';
import { makePosition } from '../../src/lib/games/einstein/notation.ts';
import { GONE, NUMBERS, type Position, type StoneMove } from '../../src/lib/games/einstein/rules.ts';
import { type Point, type Session, until } from './session.ts';

export interface Seen {
  /** The cell under each visible stone, by `data-stone`. */
  readonly stones: Record<string, number>;
  /** The centre of each visible control, by `data-move` and by `data-face`. */
  readonly moves: Record<string, Point>;
  readonly faces: Record<string, Point>;
  readonly rollButton: Point | null;
  /** The face that the die shows, or 0. */
  readonly roll: number;
  readonly winners: string[];
}

function inspect(): Seen {
  const board = (document.querySelector('[data-board]') as Element).getBoundingClientRect();
  const visible = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const centre = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const byAttribute = <Value>(name: string, read: (element: Element) => Value) =>
    Object.fromEntries(visible(`[${name}]`).map((element) => [element.getAttribute(name), read(element)]));
  const cellUnder = (stone: Element) => {
    const { x, y } = centre(stone);
    return 5 * Math.floor((5 * (y - board.y)) / board.height) + Math.floor((5 * (x - board.x)) / board.width);
  };
  const [die] = visible('.die');
  return {
    stones: byAttribute('data-stone', cellUnder),
    moves: byAttribute('data-move', centre),
    faces: byAttribute('data-face', centre),
    rollButton: visible('[data-roll]').map(centre)[0] ?? null,
    roll: die ? Number(getComputedStyle(die).getPropertyValue('--wire-roll')) : 0,
    winners: Object.keys(byAttribute('data-winner', centre)),
  };
}

export const look = (session: Session): Promise<Seen> => session.afterWaits(inspect);

/** The roll beside each move in the move list. */
export const listedRolls = (session: Session): Promise<number[]> =>
  session.afterWaits(() =>
    [...document.querySelectorAll('.entries .small-die')]
      .filter((die) => die.checkVisibility({ visibilityProperty: true }))
      .map((die) => Number(getComputedStyle(die).getPropertyValue('--wire-roll'))),
  );

/** Looks until the page shows what `isReady` asks for. */
export const lookUntil = (session: Session, what: string, isReady: (seen: Seen) => unknown): Promise<Seen> =>
  until(what, async () => {
    const seen = await look(session);
    return isReady(seen) ? seen : null;
  });

export const moveName = ({ stone, direction }: StoneMove): string => `${stone}${direction}`;

/** The board as drawn, spelled like a position, with the given side to move. */
export function drawnPosition({ stones }: Seen, toMove: Position['toMove']): string {
  const cells = (side: string) => NUMBERS.map((stone) => stones[`${side}${stone}`] ?? GONE);
  return makePosition({ size: 5, stones: [cells('r'), cells('b')], toMove });
}

/** Places a side's stones 1 to 6 by tapping the board's cells. */
export async function place(session: Session, cells: readonly number[]): Promise<void> {
  const board = await session.evaluate(() => document.querySelector('[data-board]')?.getBoundingClientRect().toJSON());
  for (const stone of NUMBERS) {
    const cell = at(cells, stone - 1);
    await session.centreOf(stone < NUMBERS.length ? `.slot-${stone} .target` : '.last input');
    const [column, row] = [cell % 5, Math.floor(cell / 5)];
    await session.clickAt({
      x: board.x + ((column + 0.5) * board.width) / 5,
      y: board.y + ((row + 0.5) * board.height) / 5,
    });
  }
}

function controlNamed(text: string): Point | null {
  const control = [...document.querySelectorAll('a, button, label, label > span, input[aria-label]')].find(
    (candidate) =>
      candidate.checkVisibility({ visibilityProperty: true }) &&
      (candidate.textContent || candidate.ariaLabel) === text,
  );
  if (!control) return null;
  control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The centre of the visible control with this text. */
export const findControl = (session: Session, text: string): Promise<Point> =>
  until(`"${text}"`, () => session.afterWaits(controlNamed, text));

export const pressControl = async (session: Session, text: string): Promise<void> =>
  session.clickAt(await findControl(session, text));
