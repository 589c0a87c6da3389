/**
 * Every turn that a game can have. Nesting is time: each lies inside the one before it, and inherits that position. A
 * property cannot read its own inherited value, so `.ply` plays the move that was checked, and an element inside it copies
 * the result back to the names that the next move reads. Later plies match no rule, so the last position reaches the view.
 */
import { type Expression, input, known, type Wire, wire } from '../../../../circuit/expression.ts';
import { add, and, choose, isGreater, max, not, or, sign, subtract } from '../../../../circuit/operators.ts';
import { range } from '../../../../core/lists.ts';
import { type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, copies, holds, type Rules, register, under } from '../../../../markup/style-rules.ts';
import { isRed } from '../referee/geometry.ts';
import { ending, mine, moveNumbered, mover, nextMine, nextTheirs, roll, theirs, victim } from '../referee/turn.ts';
import { ACCOUNT } from '../review/account.ts';
import { mayRetry, ONE_FORM, type PageSetup, type SheetSetup, sideAt } from '../setup.ts';
import { CLOCKS } from './clocks.ts';
import { cast, DIE, dice, hasPassed, isPassFinal, passControl, ROLL } from './dice.ts';
import { moveBoxes, pressedMove, turnPhases, undoButton } from './moves.ts';
import { advice, chance, isJudged, isThinking, outlook, RUNS, runAt } from './network.ts';
import { bundling, PACKED_MOVE, PACKED_TURN } from './parcels.ts';
import {
  dueRoll,
  isDeferring,
  isMoved,
  isOneForm,
  isOpen,
  isOpponentsTurn,
  isPausing,
  isRetrying,
  lastMove,
  mayUndo,
  ownTurns,
  passCount,
  skips,
  turnCount,
} from './state.ts';

/** The radio group by which the review starts another try at a turn. */
export const retryGroup = (turn: number): Html => html` type="radio" name="r${turn}" form="${ONE_FORM}"`;

function controls(setup: PageSetup, turn: number): Html {
  const side = sideAt(setup, turn);
  const isOpponent = side === setup.engine;
  // During the computer's pause Tab has nowhere to go, and would run on to controls that a Space must not press.
  const rest = setup.engine !== null && html`<button type="button" class="rest" aria-labelledby="status"></button>`;
  const pass = turn === 0 && setup.mayPass && passControl(setup);
  const boxes = isOpponent ? dice(setup, turn) : [rest, DIE, dice(setup, turn), moveBoxes(setup, turn, pass)];
  return html`<div${classes('controls', isOpponent && 'opponent')}>${turn < setup.plies && boxes}${undoButton(setup, turn)}</div>`;
}

/** The ply that leads to a turn, after the controls that it reads. */
function ply(setup: PageSetup, later: Content, turn: number): Html {
  const isRetried = turn < setup.plies && mayRetry(setup) && sideAt(setup, turn) !== setup.engine;
  return html`
    ${isRetried && html`<input${retryGroup(turn)} hidden>`}${turn > 0 && controls(setup, turn - 1)}
    <div class="ply" id="t${turn}">${RUNS}${later}</div>`;
}

/** One turn more than there are moves, to hold how the longest game ends. */
export const plies = (setup: PageSetup, view: Content): Content =>
  range(setup.plies + 1).reduceRight<Content>(
    (later, turn) => ply(setup, later, turn),
    [controls(setup, setup.plies), view],
  );

/** This turn is rendered. If it is not open, it is the player's next, whose die counts time, or holds the last Undo. */
const isNear = input('is-near');

const [isPlayed, isEnded] = [input('is-played'), input('is-ended')];
const isSkipped = sign(skips);

/** What a turn hands to the next, with how its ply works that out. */
type Carried = readonly (readonly [Wire, Expression])[];

function playing(setup: SheetSetup): { readonly move: readonly Wire[]; readonly carried: Carried } {
  const isOpponent = isOpponentsTurn(setup);
  const isPassed = wire('is-passed', or(isSkipped, hasPassed));
  const isOwn = not(or(isSkipped, isOpponent));
  const isUndoable = and(isOwn, or(isMoved, not(isPassFinal)));
  // What the press drew is the ply's own, so it is handed down under another name.
  const drawn = wire('drawn', and(not(isOpponent), cast));
  const chosen = and(not(isSkipped), choose(isOpponent, and(not(isDeferring), advice), pressedMove));
  return {
    move: [
      ...moveNumbered(wire('chosen-move', chosen)),
      wire(isMoved.name, sign(mover)),
      wire(isPlayed.name, or(isMoved, isPassed)),
      wire(isPausing.name, and(isOpponent, sign(roll), not(isPlayed))),
      drawn,
    ],
    carried: [
      [isRed, not(isRed)],
      [turnCount, add(turnCount, 1)],
      [passCount, add(passCount, known(isPassed))],
      [skips, max(0, subtract(skips, 1))],
      [dueRoll, choose(isSkipped, dueRoll, known(drawn))],
      [lastMove, choose(isMoved, PACKED_MOVE, lastMove)],
      [ownTurns, add(ownTurns, isOwn)],
      [isOneForm, or(isOneForm, isRetrying)],
      // Undo goes no further back than where another try began.
      [mayUndo, and(or(mayUndo, isUndoable), not(isGreater(isRetrying, isOneForm)))],
      // This stands in until the network has judged the new position.
      [outlook, choose(and(isMoved, sign(advice)), subtract(100, chance), 50)],
      ...(setup.isEmbedded ? [] : ACCOUNT),
      ...(setup.isTimed ? CLOCKS : []),
    ],
  };
}

export function plyRules(setup: SheetSetup): Rules {
  const { move, carried } = playing(setup);
  const nextOf = ({ name }: Wire): Wire => input(`next-${name}`);
  const next = carried.map(([value, formula]) => wire(nextOf(value).name, formula));
  const values = carried.map(([value]) => value);
  const phases = [
    wire(isEnded.name, and(isPlayed, sign(known(ending)))),
    wire(isOpen.name, and(isPlayed, not(isEnded))),
    wire(isJudged.name, and(isOpen, not(isDeferring), not(isGreater(skips, 1)))),
    wire(isThinking.name, isJudged),
  ];
  const unplayed = [isOpen, isJudged, isPlayed, isMoved, isEnded];
  return [
    ...register([isNear, isRetrying, advice, ...values]),
    // A radio is indeterminate until one of its group is checked, wherever that one lies.
    assign('input:not(:indeterminate)~.ply', [isRetrying, 1]),
    ...under(
      holds(isNear),
      assign('.ply', ...unplayed.map((flag) => [flag, 0] as const)),
      assign(':where(.controls:not(.opponent))+.ply', [isNear, 0]),
    ),
    ...under(
      holds(isOpen),
      assign('.ply', [isNear, 1], [advice, 0]),
      compute('.controls,.ply', [ROLL]),
      compute('.controls', turnPhases(setup)),
      compute('.ply', [...move, ...nextMine, ...nextTheirs, ending, ...phases]),
    ),
    ...under(
      holds(isPlayed),
      compute(runAt(0), [...next, ...PACKED_TURN], [victim]),
      bundling(runAt(0)),
      assign(runAt(1), ...copies(mine, nextMine), ...copies(theirs, nextTheirs), ...copies(values, next), [roll, 0]),
    ),
  ];
}
