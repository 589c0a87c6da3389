/** A game that came by link: the sender's last move, the way to send a reply, and the invitation to place stones. */

import { add, equals, input, multiply, wire } from '../../../../circuit/expression.ts';
import { range } from '../../../../core/lists.ts';
import { SIDES } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, copies, type Rules, when } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import { DIRECTIONS, RED } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { from, mover, step, theirs, to, victim } from '../referee/move.ts';
import type { PageSetup } from '../setup.ts';
import { lastRoll } from '../view/dice.ts';
import { GIVEN, startWires } from '../view/placing.ts';
import { LAST_MOVE_PARTS, swappedIfRed, victimKey } from './cells.ts';
import { sender } from './fields.ts';

/** The button that opens the panel of links. The buttons here are further labels of it. */
export const SHARING_ID = 'sharing';

/** The sender's next turn is among the first three, as the first may be passed. */
const PLIES_TO_SEND = 3;
const EARLY_PLIES = range(PLIES_TO_SEND).map((ply) => `.table>.ply${'>.turn>.ply'.repeat(ply)}`);

/** It repeats the Save control, which the keyboard reaches. */
export const sendButton = (setup: PageSetup, ply: number): Content =>
  ply < PLIES_TO_SEND && html`<label class="button send" for="${SHARING_ID}">${setup.words.say('share.send')}</label>`;

export const inviteButton = ({ words }: PageSetup): Html =>
  html`<label class="button quiet invite" for="${SHARING_ID}">${words.say('share.invite')}</label>`;

/** The opening turn is told what a played move would have told it. It shows that, but no ply holds the move. */
export function arrivalRules(): Rules {
  const { roll, stone, direction } = LAST_MOVE_PARTS;
  const stepMade = wire(
    'arrival-step',
    add(...DIRECTIONS.map((name, index) => multiply(STEPS[name], equals(direction, index)))),
  );
  const reached = wire('arrival-to', add(...theirs.map((code, index) => multiply(code, equals(stone, index)))));
  const told = [
    wire('arrival-roll', add(roll, 1)),
    wire('arrival-mover', add(stone, 1)),
    stepMade,
    wire('arrival-from', add(reached, stepMade)),
    reached,
    wire('arrival-victim', swappedIfRed(victimKey)),
  ];
  const opening = `#table>.ply>.turn>.stage,#table>.ply>.turn>.ply>.turn>.stage`;
  const rule = assign(opening, ...copies([lastRoll, mover, step, from, to, victim], told));
  return [
    ...compute(opening, told),
    `@container style(--wire-is-given:1) and style(--wire-${mover.name}:0) and (not style(--wire-last-key:0)){${rule}:is(${opening}){container-name:move}}`,
  ];
}

export const betweenFriendsRules = (): Rules => [
  ...SIDES.map((side) =>
    when(sender, side + 1, `:is(${EARLY_PLIES}).${sideClass(side)}>.turn>.stage{--wire-is-sending:1}`),
  ),
  when(input('is-invited'), 1, assign('#table>*', ...copies(startWires(RED), GIVEN.stones(RED)))),
];
