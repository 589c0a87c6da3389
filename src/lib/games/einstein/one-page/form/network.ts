/**
 * The network on the page. It judges each position once, whatever the roll: one run ranks the moves of one stone, so a
 * turn has up to six. The computer's reply, the hints and the review only look those ranks up.
 */
import {
  add,
  and,
  computedWires,
  divide,
  type Expression,
  input,
  isGreater,
  known,
  lookUp,
  max,
  multiply,
  not,
  sign,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { byLikeness, printDeclarations, printRegistration } from '../../../../circuit/print.ts';
import { at } from '../../../../core/lists.ts';
import { type Content, html } from '../../../../markup/html.ts';
import {
  assign,
  compute,
  copies,
  holds,
  printSheet,
  type Rules,
  register,
  under,
} from '../../../../markup/style-rules.ts';
import { fileLink, type Output, type Site } from '../../../../page/site.ts';
import { DIRECTIONS, NUMBERS } from '../../rules.ts';
import { nearestSurvivors } from '../encoding.ts';
import { candidatesIn } from '../opponent/candidates.ts';
import { chanceAt, judgeRanked, rankOf } from '../opponent/judgement.ts';
import {
  directionOf,
  isCaptured,
  mine,
  moveNumber,
  mover,
  nextMine,
  nextTheirs,
  step,
  survives,
  theirs,
} from '../referee/move.ts';
import { roll } from '../referee/turn.ts';
import type { HostedPage } from '../setup.ts';
import { hints, level } from '../view/settings.ts';
import { MAY_BE_PLAYED } from './dice.ts';
import { isDeferring, isOpen } from './state.ts';

/** Set on the parent of an element that is to run the network, which is too costly to run everywhere. */
export const isThinking = input('is-thinking');
export const isJudged = input('is-judged');

// Every chance is that of the side to move, in whole percent, and moves go by their `moveNumber`.

/** Before the roll: the mean, over all six faces, of the best chance that each allows. */
export const outlook = input('outlook');

/** After the roll: the level's choice, the starred move and its chance, and the chance after `mover` and `step`. */
export const advice = input('advice');
export const bestMove = input('best-move');
export const bestChance = input('best-chance');
export const chance = input('chance');

export const thisMove = moveNumber(mover, directionOf(step));

const SITUATION = { own: mine, other: theirs, roll };

// The stones that are left take seats in order, and each seat has a run.

/** How many stones are left, of those up to each number. */
const survivorCounts = (name: string, codes: readonly Wire[]): Wire[] =>
  NUMBERS.map((stone) => wire(`${name}-${stone}`, add(...codes.slice(0, stone).map((code) => not(isCaptured(code))))));

const SURVIVORS = survivorCounts('survivors', mine);
const upTo = (stone: number): Expression => (stone === 0 ? 0 : at(SURVIVORS, stone - 1));
const seated = upTo(NUMBERS.length);

/** The first run is on the ply that makes the position, so all of them read it under the ply's names. */
const JUDGED = { own: nextMine.map(known), other: nextTheirs.map(known), roll: 0 };
export const SEATING = survivorCounts('seating', JUDGED.own);

/** Counted from 1. An empty seat gives stone 7, which has no legal move. */
export const run = input('run');
export const RUN_RANKS = candidatesIn(JUDGED, [add(1, ...SEATING.map((count) => isGreater(run, known(count))))]).map(
  rankOf,
);

/** By seat, and then by direction. Those of empty seats are left over from an earlier turn. */
export const RANKS = NUMBERS.map((seat) => DIRECTIONS.map((direction) => input(`rank-${seat}${direction}`)));

/** The ply still needs the last turn's ranks. */
const FIRST_RANKS = DIRECTIONS.map((direction) => input(`first-rank-${direction}`));

const LATER_RUNS = NUMBERS.slice(1).map((_, depth) => `.turn${'>div'.repeat(depth)}`);
const LAST_RUN = at(LATER_RUNS, LATER_RUNS.length - 1);

/** A face moves the stone in the seat of its own number or the next lower, or else that of the next higher. */
function meanOverFaces(): Wire {
  const best = RANKS.map((ranks, seat) =>
    wire(`seat-${seat + 1}`, chanceAt(wire(`top-${seat + 1}`, multiply(isGreater(seated, seat), max(...ranks))))),
  );
  const faces = NUMBERS.map((face) => max(lookUp(best, upTo(face), 1), lookUp(best, upTo(face - 1))));
  return wire(outlook.name, divide(add(...faces), NUMBERS.length));
}

export const MEAN = meanOverFaces();

function afterRoll() {
  const ranked = nearestSurvivors(NUMBERS.map(survives), roll).flatMap((formula, slot) => {
    const stone = wire(`offered-${slot}`, formula);
    const seat = wire(`offered-seat-${slot}`, lookUp(NUMBERS.map(upTo), stone, 1));
    return DIRECTIONS.map((direction, index) => ({
      move: wire(`move-${slot}${direction}`, moveNumber(stone, index)),
      rank: wire(
        `worth-${slot}${direction}`,
        lookUp(
          RANKS.map((ranks) => at(ranks, index)),
          seat,
          1,
        ),
      ),
    }));
  });
  const judgement = judgeRanked(SITUATION, ranked);
  return {
    results: [
      wire(advice.name, multiply(sign(roll), judgement.choiceAt(level))),
      wire(bestMove.name, judgement.best),
      wire(bestChance.name, judgement.bestChance),
    ],
    moveChance: wire(chance.name, judgement.chanceOf(thisMove)),
  };
}

export const AFTER_ROLL = afterRoll();

const mayThink = wire(isThinking.name, and(isOpen, not(isDeferring)));

/** The network's rules. They hold no word, so that every page in every language can share them. */
export function networkRules(): Rules {
  const { results, moveChance } = AFTER_ROLL;
  const thoughts = computedWires(RUN_RANKS);
  const handOn = LATER_RUNS.flatMap((selector, index) => [
    assign(selector, [run, index + 2], ...copies(at(RANKS, index + 1), RUN_RANKS)),
    ...compute(selector, [wire(isThinking.name, isGreater(known(at(SEATING, NUMBERS.length - 1)), index + 2))]),
  ]);
  return [
    ...thoughts.toSorted(byLikeness).map((thought) => printRegistration(thought)),
    ...register([isJudged, run, ...FIRST_RANKS]),
    ...under(
      holds(isThinking),
      `${[MAY_BE_PLAYED, ...LATER_RUNS]}{${printDeclarations(thoughts)}}`,
      compute(MAY_BE_PLAYED, SEATING),
      assign(MAY_BE_PLAYED, [run, 1], ...copies(FIRST_RANKS, RUN_RANKS)),
      assign('.ply>.turn', [isJudged, 1], ...copies(at(RANKS, 0), FIRST_RANKS)),
      handOn,
    ),
    ...compute('.start', [mayThink]),
    ...under(holds(isOpen), compute(LAST_RUN, [mayThink])),
    ...under(
      `${holds(isOpen)} and ${holds(isJudged)}`,
      compute(LAST_RUN, [MEAN]),
      compute('.ply,.moves', [...results, moveChance], SURVIVORS),
      under(holds(hints), compute('[data-move]', [moveChance], results)),
    ),
  ];
}

const SHEET_PATH = 'einstein/network.css';

/** An edition, with the one copy of the network that all languages share. */
export const withNetwork = (site: Site, { pages, assets }: Output): Output => ({
  pages,
  assets: site.folder ? assets : [...assets, { path: SHEET_PATH, render: () => printSheet(networkRules()) }],
});

/** For the body of a page, where it holds up only the game. */
export const networkLink = ({ site, path }: HostedPage): Content =>
  html`<link rel="stylesheet" href="${fileLink(site.top, site.folder + path, SHEET_PATH)}">`;
