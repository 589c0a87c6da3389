import { range } from '../core/lists.ts';
import type { AnyGame } from '../core/types.ts';
import { cssString } from '../markup/style-rules.ts';
import type { Site } from '../page/site.ts';
import type { PlainMessageId } from '../text/words.ts';
import { withFrameThemes } from './frame.ts';
import type { BoardView, MoveOffer } from './view/view-model.ts';

/** The words that the style sheet writes, by the custom property in which it finds them. */
const SAID: Readonly<Record<string, PlainMessageId>> = {
  roll: 'board.rollOwn',
  continue: 'board.continue',
  'no-roll': 'board.noRoll',
  tap: 'play.tap',
  'tap-any': 'board.tap',
  best: 'hint.best',
  result: 'hint.legend.result',
  fallible: 'hint.legend.fallible',
  chance: 'hint.legend.chance',
};

/** Twice as many as any built-in board has. */
const MOST_WAYS = 24;

export const wayClass = (way: number): string | false => way < MOST_WAYS && `way-${way}`;

/** Picks the hints' switch that goes with the way by which the player came. */
const WAY_RULE = `${range(MOST_WAYS).map((way) => `main:has(.way-${way} :target) .way-${way}`)}{--way:contents}`;

/** The style sheet of board pages and single files. */
export function boardsSheet({ styles, words }: Pick<Site, 'styles' | 'words'>, hasDie = true): string {
  const said = Object.entries(SAID).map(([name, id]) => `--say-${name}:${cssString(words.say(id))}`);
  return `${withFrameThemes(hasDie ? styles.boards : styles.dicelessBoards)}${WAY_RULE}:root{${said.join(';')}}`;
}

/** The articles' sheet once more, for a folder's index, which alone of them is ever shown in a frame. */
export const STARTS_SHEET = 'starts.css';

/** The file of `Styles.boardExtras`, from the site's root. */
export const EXTRAS_SHEET = 'stillplay-extras.css';

/** Whether a board has anything that only games of one's own have. */
export function needsExtras({ rules }: AnyGame, { board, play }: BoardView): boolean {
  const hasLabel = ({ moves }: MoveOffer) => moves.some(({ isLabelled }) => isLabelled);
  if (rules?.length || board.status) return true;
  return play.kind === 'roll'
    ? play.faces.some(({ choice }) => hasLabel(choice))
    : play.kind === 'choose' && hasLabel(play.choice);
}
