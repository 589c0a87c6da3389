/** The network on the page. One copy chooses the computer's reply, gives the hints and judges past moves. */
import {
  add,
  choose,
  computedWires,
  type Expression,
  equals,
  input,
  max,
  mod,
  multiply,
  not,
  quotient,
  sign,
  subtract,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { printDeclarations, printRegistration } from '../../../../circuit/print.ts';
import { type Content, html } from '../../../../markup/html.ts';
import { compute, printSheet, type Rules, register, when } from '../../../../markup/style-rules.ts';
import { fileLink, type Output, type Site } from '../../../../page/site.ts';
import { DIRECTIONS, NUMBERS } from '../../rules.ts';
import { nearestSurvivors, STEPS } from '../encoding.ts';
import { moveNumber } from '../opponent/candidates.ts';
import { judgeMoves } from '../opponent/index.ts';
import { mine, mover, step, survives, theirs } from '../referee/move.ts';
import { roll } from '../referee/turn.ts';
import type { HostedPage, SheetSetup } from '../setup.ts';
import { level } from './settings.ts';

/** Set in written CSS, on the parent of an element that needs the network. It is too costly to run everywhere. */
export const isThinking = input('is-thinking');

/** The level's choice, as a place in `MOVE_OPTIONS` counted from 1. It is 0 without a roll. */
const advice = input('advice');

/** The starred move's `moveNumber`, and its chance. Every chance is the mover's, in whole percent. */
export const bestMove = input('best-move');
export const bestChance = input('best-chance');

/** The chance after the move in `--wire-mover` and `--wire-step`. Without a roll, that of the position as it stands. */
export const chance = input('chance');

/** A ply that has a move, or that may open the game. The one that waits for a move would be judged for nothing. */
const PLAYED_PLY = '.stage:has(.played:checked)+.ply,.opponent>.turn>.ply,.table>.ply,.table>.ply>.turn>.ply';

const hasRoll = sign(roll);

// The network judges moves only. So a position is judged as if its first stone had just come from the row behind.
const firstStone = wire('first-stone', nearestSurvivors(NUMBERS.map(survives), 1)[1]);
const stepBack = (stone: number): Expression => multiply(STEPS.v, not(hasRoll), equals(firstStone, stone));
const own = mine.map((code, index) => wire(`own-${index + 1}`, add(code, stepBack(index + 1))));

const judgement = judgeMoves({ own, other: theirs, roll: wire('own-roll', max(1, roll)) });

const numberOf = (stone: Expression, direction: Expression): Expression =>
  add(multiply(DIRECTIONS.length, stone), direction, moveNumber(0, 'h'));

/** The `moveNumber` of the move in `--wire-mover` and `--wire-step`. */
export const thisMove = numberOf(
  mover,
  add(...DIRECTIONS.map((way, index) => multiply(index, equals(step, STEPS[way])))),
);

/** The other way round: `--wire-mover` and `--wire-step` for a `moveNumber`, or both 0 for -1. */
export function moveNumbered(number: Expression): Wire[] {
  const place = add(number, DIRECTIONS.length);
  const stone = wire(mover.name, quotient(place, DIRECTIONS.length));
  const steps = DIRECTIONS.map((way, index) => multiply(STEPS[way], equals(mod(place, DIRECTIONS.length), index)));
  return [stone, wire(step.name, multiply(sign(stone), add(...steps)))];
}

const judgedMove = wire('judged-move', choose(hasRoll, thisMove, numberOf(firstStone, DIRECTIONS.indexOf('v'))));

/** The network's rules. They hold no word, so that every page in every language can share them. */
export function networkRules(): Rules {
  const results = [
    wire(advice.name, multiply(hasRoll, add(judgement.choiceAt(level), 1))),
    wire(bestMove.name, judgement.best),
    wire(bestChance.name, judgement.bestChance),
  ];
  const moveChance = wire(chance.name, judgement.chanceOf(judgedMove));
  const handedDown = [...results, moveChance, ...judgement.candidates.flatMap((it) => [it.move, it.chance])];
  const wires = computedWires([...results, moveChance]);
  const inner = wires.filter(({ name }) => !handedDown.some((result) => result.name === name));
  return [
    ...register([isThinking, ...handedDown]),
    ...inner.map((thought) => printRegistration(thought)),
    when(isThinking, 1, `${PLAYED_PLY},.view{${printDeclarations(wires)}}`),
    when(isThinking, 1, `[data-move]{${printDeclarations(computedWires([moveChance]).filter(isAboutOneMove))}}`),
  ];
}

/** A move on offer inherits the network's results, and only looks itself up in them. */
const isAboutOneMove = ({ name }: { name: string }): boolean => name === judgedMove.name || name === chance.name;

/** 1 once the computer's turn has come and its die is cast: see `reply.css`. */
const isReplied = input('is-replied');

/**
 * The computer's turn has no checkboxes: the ply after it runs the network on the roll, and plays the advice. So
 * everything that reads the game sees the true position.
 */
export const replyRules = ({ engine }: SheetSetup): Rules =>
  engine === null ? [] : compute('.opponent>.turn>.ply', moveNumbered(subtract(multiply(isReplied, advice), 1)));

const SHEET_PATH = 'einstein/network.css';

/** An edition, with the one copy of the network that all languages share. */
export const withNetwork = (site: Site, { pages, assets }: Output): Output => ({
  pages,
  assets: site.folder ? assets : [...assets, { path: SHEET_PATH, render: () => printSheet(networkRules()) }],
});

/** For the end of a page, where it does not hold up the first paint. */
export const networkLink = ({ site, path }: HostedPage): Content =>
  html`<link rel="stylesheet" href="${fileLink(site.top, site.folder + path, SHEET_PATH)}">`;
