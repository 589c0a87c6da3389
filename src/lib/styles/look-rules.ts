/** A game's look as style rules. They are made for each game, so that no sheet carries a look that its site lacks. */
import { guardGame } from '../core/guard.ts';
import { type AnyGame, otherSide, SIDES, type Side, sideColour } from '../core/types.ts';
import { sideClass } from './kit.ts';
import { RIM, type SideLook, sideLook } from './look.ts';
import { PAGE_PAINT } from './palette.ts';
import { inPuzzleCard, weighted, withSelectors } from './selectors.ts';
import type { Styles } from './themes.ts';

/** Spelt as the minifier spells it, which compresses best. */
const scopeOf = ({ id }: AnyGame): string => `[data-game=${/^\d/.test(id) ? `"${id}"` : id}]`;

/** The written looks that a game has, with their selectors filled in. */
export function boardRules(game: AnyGame, { plain, marks }: Styles['looks']): string {
  function sidesWith(test: (look: SideLook) => boolean): string {
    const names = SIDES.filter((side) => test(sideLook(game, side))).map((side) => `.${sideClass(side)}`);
    return names.length === 1 ? String(names) : `:is(${names})`;
  }
  const hasMarks = SIDES.some((side) => sideLook(game, side).isMark);
  const [marked, crossed] = [sidesWith(({ isMark }) => isMark), sidesWith(({ shape }) => shape === 'x')];
  return withSelectors((game.plainBoard ? plain : '') + (hasMarks ? marks : ''), (selector) =>
    selector.replace('[data-game]', scopeOf(game)).replace('.sp-with-mark', marked).replace('.sp-with-cross', crossed),
  );
}

const radiusOf = ({ shape }: SideLook): string => (shape === 'square' ? '22%' : '50%');

/** What `pieces.css` says of a side. */
function pieceDeclarations(look: SideLook): string {
  const { colour, onStone, needsRim } = look;
  return [
    `--sp-side:${PAGE_PAINT(colour)}`,
    `--sp-side-text:${textColour(look)}`,
    `--sp-on-side:${PAGE_PAINT(onStone)}`,
    `--sp-shape:${radiusOf(look)}`,
    `--sp-rim:2px solid ${needsRim ? RIM : 'transparent'}`,
  ].join(';');
}

/** Mixed with the ink, a colour can be read on the paper of either theme. */
function textColour({ colour }: SideLook): string {
  if (colour === 'red' || colour === 'blue') return PAGE_PAINT(`${colour}-text`);
  const share = { white: 30, yellow: 45, black: 45, orange: 60, green: 60, purple: 60 }[colour];
  return `color-mix(in srgb,${PAGE_PAINT(colour)} ${share}%,${PAGE_PAINT('ink')})`;
}

/** The small stone before a side's name, in `card.css`. */
function nameStoneDeclarations(look: SideLook): string {
  const stroke = (turn: number) => `linear-gradient(${turn}deg,#0000 40%,${textColour(look)} 0 60%,#0000 0)`;
  if (look.shape === 'x') return `border-radius:0;background:${stroke(45)},${stroke(-45)}`;
  const round = `border-radius:${radiusOf(look)};box-shadow:inset 0 0 0`;
  if (look.shape === 'o') return `${round} .16em ${textColour(look)};background:none`;
  return `${round} ${look.needsRim ? 1 : 0}px ${RIM};background:${PAGE_PAINT(look.colour)}`;
}

/** The styles with the looks of a writer's own games. */
export function withLooks(styles: Styles, ownGames: readonly AnyGame[]): Styles {
  if (ownGames.length === 0) return styles;
  const games = ownGames.map(guardGame);
  const forSides = (selectorOf: (side: Side) => string, declare: (look: SideLook) => string) =>
    games
      .flatMap((game) => SIDES.map((side) => `${scopeOf(game)} ${selectorOf(side)}{${declare(sideLook(game, side))}}`))
      .join('');
  const kit =
    forSides((side) => `.${sideClass(side)}`, pieceDeclarations) +
    games.map((game) => boardRules(game, styles.looks)).join('');
  // The button that makes the engine's move and rolls for the player has the player's colour.
  const rolls = forSides((side) => `.${sideClass(otherSide(side))} .rolls`, pieceDeclarations);
  const pages = `@layer look{${kit}${rolls}[data-game] .button{border:var(--sp-rim,2px solid transparent)}}`;
  const puzzles = weighted(inPuzzleCard(kit));
  const names = weighted(
    forSides((side) => `.stillplay-side.stillplay-${sideColour(side)}::before`, nameStoneDeclarations),
  );
  const { puzzle, replay, tree, ...others } = styles.figurePages;
  return {
    ...styles,
    boards: styles.boards + pages,
    dicelessBoards: styles.dicelessBoards + pages,
    articles: styles.articles + pages,
    figures: styles.figures + puzzles + names,
    figurePages: { puzzle: puzzle + puzzles, replay: replay + names, tree: tree + names, ...others },
  };
}
