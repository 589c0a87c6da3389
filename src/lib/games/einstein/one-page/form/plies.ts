/**
 * Every turn that a game can have. Nesting is time: each lies inside the one before it, and inherits that position. A
 * property cannot read its own inherited value, so `.ply` plays the move that was checked, and `.turn` copies the result
 * back to the names that the next move reads. Later plies match no rule, so the last position passes down to the view.
 */
import {
  add,
  and,
  choose,
  type Expression,
  input,
  known,
  max,
  multiply,
  not,
  or,
  sign,
  subtract,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { range } from '../../../../core/lists.ts';
import { type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, copies, holds, type Rules, register, under } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import { isRed } from '../referee/geometry.ts';
import { ending, mine, moveNumbered, mover, nextMine, nextTheirs, theirs } from '../referee/move.ts';
import { roll } from '../referee/turn.ts';
import { ACCOUNT } from '../review/account.ts';
import { FORMS, mayRetry, type PageSetup, type SheetSetup, sideAt } from '../setup.ts';
import { CLOCKS } from './clocks.ts';
import { cast, DIE, dice, hasPassed, MAY_BE_PLAYED, passControl } from './dice.ts';
import { moveBoxes, pressedMove, undoButton } from './moves.ts';
import { advice, chance, isJudged, isThinking, outlook } from './network.ts';
import { bundling, PACKED_MOVE, PACKED_TURN } from './parcels.ts';
import {
  dueRoll,
  earlierMove,
  followsReply,
  isDeferring,
  isMoved,
  isOneForm,
  isOpen,
  isOpponentsTurn,
  isPending,
  isRetrying,
  lastMove,
  mayUndo,
  passCount,
  skips,
  turnCount,
} from './state.ts';

/** The radio group by which the review starts another try at a turn. */
export const retryGroup = (turn: number): Html => html` type="radio" name="r${turn}" form="${FORMS.retry}"`;

function controls(setup: PageSetup, turn: number): Html {
  const side = sideAt(setup, turn);
  const isOpponent = side === setup.engine;
  // During the computer's pause Tab has nowhere to go, and would run on to controls that a Space must not press.
  const rest = setup.engine !== null && html`<button type="button" class="rest" aria-labelledby="status"></button>`;
  const pass = turn === 0 && setup.mayPass && passControl(setup);
  const boxes = isOpponent ? dice(setup, turn) : [rest, DIE, dice(setup, turn), moveBoxes(setup, turn, pass)];
  return html`<div${classes('controls', sideClass(side), isOpponent && 'opponent')}>${turn < setup.plies && boxes}${undoButton(setup, turn)}</div>`;
}

/** One turn more than there are moves, to hold how the longest game ends. Each has six elements for the network. */
export const plies = (setup: PageSetup, view: Content): Content =>
  range(setup.plies + 1).reduceRight<Content>((later, turn) => {
    const isRetried = turn < setup.plies && mayRetry(setup) && sideAt(setup, turn) !== setup.engine;
    return html`
      <div class="ply">
        ${isRetried && html`<input${retryGroup(turn)} hidden>`}
        <div class="turn" id="t${turn}"><div><div><div><div>${controls(setup, turn)}${later}</div></div></div></div></div>
      </div>`;
  }, view);

/** This turn is rendered, though it is not open: it is the player's next, whose die counts time, or holds the last Undo. */
const isNear = input('is-near');

const isEnded = input('is-ended');

/** The controls of this very turn wait for the computer's move to be shown. */
const awaitsReply = input('awaits-reply');

const isPlayed = input('is-played');
const isSkipped = sign(skips);

/** What a turn hands to the next, with how its ply works that out. */
export type Carried = readonly (readonly [Wire, Expression])[];

function playing(setup: SheetSetup): { readonly move: readonly Wire[]; readonly carried: Carried } {
  const isOpponent = isOpponentsTurn(setup);
  const isReplied = wire('is-replied', and(isOpponent, sign(roll), not(isSkipped)));
  const isPassed = wire('is-passed', or(isSkipped, hasPassed));
  // Until the computer has chosen, no later move of a game that has just come back may be played.
  const chosen = add(
    and(isReplied, isJudged, advice),
    and(not(isOpponent), not(isPending), not(isSkipped), pressedMove),
  );
  return {
    move: [
      ...moveNumbered(wire('chosen-move', chosen)),
      wire(isMoved.name, sign(mover)),
      wire(isPlayed.name, or(isMoved, isReplied, isPassed)),
    ],
    carried: [
      [isRed, not(isRed)],
      [turnCount, add(turnCount, 1)],
      [passCount, add(passCount, known(isPassed))],
      [skips, max(0, subtract(skips, 1))],
      [dueRoll, choose(isSkipped, dueRoll, multiply(not(isOpponent), cast))],
      [followsReply, known(isReplied)],
      [isPending, and(known(isReplied), not(isJudged))],
      [lastMove, choose(isMoved, PACKED_MOVE, lastMove)],
      [earlierMove, lastMove],
      [mayUndo, or(mayUndo, hasPassed, and(isMoved, not(isOpponent)))],
      // This stands in until the network has judged the new position.
      [outlook, choose(isMoved, subtract(100, chance), 50)],
      ...(setup.isEmbedded ? [] : ACCOUNT),
      ...(setup.isTimed ? CLOCKS : []),
    ],
  };
}

export function plyRules(setup: SheetSetup): Rules {
  const { move, carried } = playing(setup);
  const nextOf = ({ name }: Wire): Wire => input(`next-${name}`);
  const next = carried.map(([value, formula]) => wire(nextOf(value).name, formula));
  const isDue = [isPlayed, ...[known(ending), isDeferring, nextOf(isPending), sign(nextOf(skips))].map(not)];
  const values = carried.map(([value]) => value);
  return [
    ...register([isOpen, isNear, awaitsReply, isRetrying, ...values]),
    ...under(
      holds(isNear),
      assign('.controls:not(.opponent)+.ply', [isNear, 0]),
      under(holds(isEnded), assign('.ply', [isNear, 0])),
    ),
    ...under(
      holds(isOpen),
      assign('.ply', [isOpen, 0], [isThinking, 0], [isNear, 1], [awaitsReply, 0]),
      compute(MAY_BE_PLAYED, move),
      compute(MAY_BE_PLAYED, [...nextMine, ...nextTheirs, ending, ...next, ...PACKED_TURN]),
      compute(MAY_BE_PLAYED, [wire(isThinking.name, and(...isDue))]),
    ),
    ...under(
      holds(isPlayed),
      assign('.turn', ...copies(mine, nextMine), ...copies(theirs, nextTheirs), ...copies(values, next)),
      assign('.turn', [isPlayed, 0], [isMoved, 0], [isJudged, 0], [roll, 0]),
      compute('.turn', [wire(isEnded.name, sign(known(ending))), wire(isOpen.name, not(isEnded))]),
      assign('.turn', [isNear, isEnded], [awaitsReply, followsReply]),
      bundling('.turn'),
      // A radio is indeterminate until one of its group is checked, wherever that one lies.
      assign('input:not(:indeterminate)+.turn', [isRetrying, 1], [isOneForm, 1], [mayUndo, 0]),
    ),
  ];
}
