import type { Side } from '../../../../core/types.ts';
import type { Content } from '../../../../markup/html.ts';
import type { Machine } from '../sheet/index.ts';

/** One edition of the one-page game: its machine, and the controls around it. */
export interface Table extends Machine {
  readonly first: Side;
  /** Whether `first` can hand the first move to the other side. */
  readonly mayPass: boolean;
  /** How many moves the page has room for. */
  readonly plies: number;
  /**
   * `reset` gives each round a form of its own, which Undo resets; a new game then takes a reload. A frame cannot
   * reload itself, so `uncheck` keeps all moves in one form, and turns the last move's checkbox into Undo.
   */
  readonly undo: 'reset' | 'uncheck' | 'none';
  /** The control that is shown once a side has won. */
  afterWin(winner: Side): Content;
}

/** The form that holds the layouts and the rolls. Without one, a reload would restore them and leave the die at rest. */
export const GAME_FORM = 'game';
