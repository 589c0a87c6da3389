/** What the panel says: who plays, the last move, whose turn it is, what the roll allows, and who has won. */
import { input, known, type Wire, wire } from '../../../../circuit/expression.ts';
import { and, choose, isGreater, not, or, sign, subtract } from '../../../../circuit/operators.ts';
import { range } from '../../../../core/lists.ts';
import { otherSide, SIDES, type Side, sideColour } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { compute, type Rules } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import type { Words } from '../../../../text/words.ts';
import { goalOf, NUMBERS, RED } from '../../rules.ts';
import { BOARD_SIZE } from '../encoding.ts';
import { DIE, EARLY_TURNS } from '../form/dice.ts';
import { MADE, noted } from '../form/parcels.ts';
import { GIVEN, isPlaced, takeBackLayout } from '../form/placing.ts';
import { isOneForm, isOpponentsTurn, isPausing, isRetrying, isStarted, mayUndo, turnCount } from '../form/state.ts';
import { isRed } from '../referee/geometry.ts';
import { ENDINGS, higherStone, isToMove, lowerStone, roll, standIns } from '../referee/turn.ts';
import type { PageSetup, SheetSetup } from '../setup.ts';
import { isMadeByRed } from './board.ts';
import { isOver, isRedTurn, isReviewable, isReviewing, result } from './facts.ts';
import { namedAround, namingMove, OWN_NAME, reading, type Sentence, says } from './generated-text.ts';
import { hints, levelName, realDie } from './settings.ts';
import { bySide, cellName, chooserRules, conditionRules, oneOf, playerName, sideName, spelledMove } from './wording.ts';

function seatName(setup: PageSetup, side: Side): string {
  const { words, engine, level } = setup;
  if (side === engine) return words.say('onePage.computer', { level: levelName(words, level) });
  return setup.playerName?.(side) ?? playerName(setup, side);
}

/** The two names. The lost stones and the clocks are drawn over them. */
export const players = (setup: PageSetup): Html =>
  html`<div class="players">${SIDES.map((side) => html`<p class="seat ${sideClass(side)}">${seatName(setup, side)}</p>`)}</div>`;

/** A move is always written as its roll, on this small die, and then its name. */
export const SMALL_DIE = html`<b class="sp-pips small-die"></b>`;

/** The move that the scene holds. */
export const MADE_MOVE = spelledMove('made', MADE, isMadeByRed);

const numbered = (name: string, value: Wire): Wire => wire(name, subtract(known(value), 1));
export const rollShown = numbered('roll-shown', roll);
const lowerShown = numbered('lower-shown', lowerStone);
const higherShown = numbered('higher-shown', higherStone);
const resultShown = wire('result-shown', subtract(result, ENDINGS.corner));

/** Between two players, the side that places or moves. */
const isRedsAim = wire('is-reds-aim', choose(isStarted, isRed, not(or(isPlaced(RED), GIVEN.isInvited))));

function aim({ words, engine }: PageSetup): Content {
  const slots = (side: Side) => ({ side: sideName(words, side), square: cellName(goalOf(side, BOARD_SIZE)) });
  if (engine !== null) return words.say('play.aim', slots(otherSide(engine)));
  return bySide(isRedsAim, (side) => words.say('onePage.aim', slots(side)));
}

function prompts({ words, engine }: PageSetup): Html {
  const { say, parts } = words;
  const rolled = oneOf(rollShown, NUMBERS);
  const [lower, higher] = [oneOf(lowerShown, NUMBERS), oneOf(higherShown, NUMBERS)];
  const byPlayer = (yours: Content, other: (side: string) => Content) =>
    bySide(isRed, (side) => (engine === otherSide(side) ? yours : other(sideName(words, side))));
  const allowed = [
    parts('einstein.roll.stone', { roll: rolled }),
    parts('einstein.roll.standIn', { roll: rolled, stone: lower }),
    parts('einstein.roll.standIns', { roll: rolled, lower, higher }),
  ];
  return html`
    <p class="status tinted" id="status">
      <span class="if-to-roll">${byPlayer(say('play.yourTurn'), (side) => say('onePage.toRoll', { side }))}</span>
      <span class="if-to-enter">${byPlayer(say('onePage.enterYours'), (side) => say('onePage.enter', { side }))}</span>
      <span class="if-to-move">${byPlayer(parts('play.youRolled', { roll: rolled }), (side) => parts('play.rolled', { side, roll: rolled }))}</span>
    </p>
    <p class="note if-to-roll unless-following unless-sending">${say('einstein.goal')}</p>
    <p class="note allowed if-choosing">
      ${oneOf(known(standIns), allowed)} <small>
        ${oneOf(hints, [say('play.tap'), say('review.legend')])}<span class="if-real-die"> ${say('onePage.wrongRoll')}</span>
      </small>
    </p>`;
}

function outcome(setup: PageSetup, winner: Side): Html {
  const { words, engine } = setup;
  const [won, lost] = [{ side: sideName(words, winner) }, { side: sideName(words, otherSide(winner)) }];
  const reasons = [
    words.say('einstein.result.corner', won),
    words.say('einstein.result.lastStone', lost),
    words.say('onePage.outOfTime', lost),
  ];
  const usual =
    engine === null ? words.say('status.win', won) : words.say(winner === engine ? 'play.youLose' : 'play.youWin');
  return html`
    <div class="${wonBy(winner)}">
      <p class="status" data-winner="${sideColour(winner).charAt(0)}">${setup.headline?.(winner) ?? usual}</p>
      <p class="recap">${oneOf(resultShown, reasons)}</p>
    </div>`;
}

/** The classes of what is shown, in its colour, once a side has won. */
export const wonBy = (side: Side): string => `${sideClass(side)} if-won-by-${sideColour(side)}`;

/** All that changes with a press is one live region. */
export function news(setup: PageSetup): Html {
  const { words, isMatch, isTimed, placers } = setup;
  const side = bySide(isMadeByRed, (mover) => sideName(words, mover));
  return html`
    <div aria-live="polite" aria-atomic="true">
      <p class="recap unless-following unless-over">${aim(setup)}</p>
      <p class="recap last-move if-trailing">${SMALL_DIE}${words.parts('play.played', { side, move: MADE_MOVE.markup(words) })}</p>
      ${prompts(setup)}${SIDES.map((winner) => outcome(setup, winner))}
    </div>
    <div class="if-pausing">${DIE}</div>
    ${!isMatch && html`<label class="aside if-one-form if-may-undo unless-pausing" aria-hidden="true">${words.say('onePage.undo')}</label>`}
    ${!isTimed && placers.slice(-1).map((last) => takeBackLayout(words, last, ' if-unbegun'))}`;
}

export const moveList = (setup: PageSetup): Html => html`
  <div class="listed unless-reviewing"><ol class="entries">
    ${range(setup.plies).map((turn) => html`<li ${noted(setup, turn)}>${SMALL_DIE}<span><b></b></span></li>`)}
  </ol></div>`;

const isChoosing = input('is-choosing');

function phases(setup: SheetSetup): Wire[] {
  const isOpponent = isOpponentsTurn(setup);
  const isOn = and(isStarted, not(isOver));
  const isAwaited = wire('is-awaited', and(isOn, not(sign(roll))));
  const isToEnter = wire(
    'is-to-enter',
    and(isAwaited, or(realDie, and(isOpponent, isGreater(turnCount, EARLY_TURNS - 1)))),
  );
  const isFollowing = wire('is-following', sign(MADE.mover));
  return [
    isToEnter,
    isFollowing,
    wire('is-to-roll', and(isAwaited, not(isToEnter))),
    wire(isToMove.name, and(isOn, sign(roll))),
    wire(isChoosing.name, and(isToMove, not(isOpponent))),
    wire('is-trailing', and(isFollowing, not(isReviewing))),
    wire('is-unbegun', and(isAwaited, not(sign(turnCount)), not(GIVEN.isGiven))),
    wire('is-won-by-red', and(isOver, not(isRedTurn))),
    wire('is-won-by-blue', and(isOver, isRedTurn)),
  ];
}

function listRules(words: Words): Rules {
  const entry = (move: Sentence) => words.parts('onePage.entry', { side: OWN_NAME, roll: reading(MADE.roll), move });
  return [
    namedAround('.entries span', entry),
    ...namingMove(words, MADE, (name) => says('.entries span>b::after', name())),
  ];
}

export function panelRules(setup: SheetSetup): Rules {
  const own = phases(setup);
  return [
    ...compute('.scene', own),
    ...conditionRules([...own, isStarted, isOver, isReviewable, isReviewing, isPausing]),
    ...conditionRules([isRetrying, isOneForm, mayUndo, realDie]),
    ...chooserRules([isRed, isMadeByRed, isRedsAim, resultShown, ...MADE_MOVE.choosers]),
    ...chooserRules([hints, known(standIns), rollShown, lowerShown, higherShown]),
    ...listRules(setup.words),
  ];
}
