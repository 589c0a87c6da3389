/**
 * The network on the page. It judges each position once, whatever the roll: one run ranks four moves, so a turn
 * has up to five. The computer's reply, the hints and the review only look those ranks up.
 */
import { computedWires, type Expression, input, known, type Wire, wire } from '../../../../circuit/expression.ts';
import { add, divide, isGreater, lookUp, max, multiply, not, sign } from '../../../../circuit/operators.ts';
import { byLikeness, printDeclarations } from '../../../../circuit/print.ts';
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
import { nearestSurvivors, STEPS } from '../encoding.ts';
import { candidatesIn, everyWay } from '../opponent/candidates.ts';
import { chanceAt, judgeRanked, rankOf } from '../opponent/judgement.ts';
import {
  directionOf,
  isCaptured,
  isToMove,
  mine,
  moveNumber,
  mover,
  nextMine,
  nextTheirs,
  roll,
  step,
  survives,
  theirs,
} from '../referee/turn.ts';
import type { HostedPage } from '../setup.ts';
import { hints, level } from '../view/settings.ts';

/** Set on a ply once the network may judge the position that it leaves, and then on the parent of each run that is due. */
export const [isJudged, isThinking] = [input('is-judged'), input('is-thinking')];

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

/**
 * Each run needs an element inside the one before. They lie in the ply's shadow tree, from where they hand their ranks down
 * without making the document deeper, which would slow the reading of all that follows.
 */
const PARTS = [...'abcde'];
export const RUNS = html`<template shadowrootmode="open">${PARTS.reduceRight<Content>(
  (inner, part) => (inner ? html`<div part="r ${part}">${inner}</div>` : html`<slot part="r ${part}"></slot>`),
  null,
)}</template>`;

export const runAt = (index: number): string => `.ply::part(${at(PARTS, index)})`;
const RUNNERS = PARTS.map((_, index) => runAt(index));

/** The runs read the position under the names that the ply gives it. */
const JUDGED = { own: nextMine.map(known), other: nextTheirs.map(known), roll: 0 };

// The stones that are left take seats in order. The first seat's moves go with the first three runs, and each other has a run.

/** How many stones are left, of those up to each number. */
export const SURVIVORS = NUMBERS.map((stone) =>
  wire(`survivors-${stone}`, add(...JUDGED.own.slice(0, stone).map((code) => not(isCaptured(code))))),
);
const upTo = (stone: number): Expression => (stone === 0 ? 0 : known(at(SURVIVORS, stone - 1)));
const seated = upTo(NUMBERS.length);

/** An empty seat gives stone 7, which has no legal move. */
const stoneIn = (seat: Expression) => add(1, ...SURVIVORS.map((count) => isGreater(seat, known(count))));

export const [seat, firstStep] = [input('seat'), input('first-step')];
export const RUN_RANKS = candidatesIn(JUDGED, [everyWay(stoneIn(seat)), [stoneIn(1), [firstStep]]]).map(rankOf);

/** By seat, and then by direction. Those of empty seats are left over from an earlier turn. */
export const RANKS = NUMBERS.map((place) => DIRECTIONS.map((direction) => input(`rank-${place}${direction}`)));

/** A face moves the stone in the seat of its own number or the next lower, or else that of the next higher. */
function meanOverFaces(): Wire {
  const best = RANKS.map((ranks, place) =>
    wire(`seat-${place + 1}`, chanceAt(wire(`top-${place + 1}`, multiply(isGreater(seated, place), max(...ranks))))),
  );
  const faces = NUMBERS.map((face) => max(lookUp(best, upTo(face), 1), lookUp(best, upTo(face - 1))));
  return wire(outlook.name, divide(add(...faces), NUMBERS.length));
}

export const MEAN = meanOverFaces();

function afterRoll() {
  const ranked = nearestSurvivors(NUMBERS.map(survives), roll).flatMap((formula, slot) => {
    const stone = wire(`offered-${slot}`, formula);
    const place = wire(`offered-seat-${slot}`, lookUp(NUMBERS.map(upTo), stone, 1));
    const towards = (index: number) => RANKS.map((ranks) => at(ranks, index));
    return DIRECTIONS.map((direction, index) => ({
      move: wire(`move-${slot}${direction}`, moveNumber(stone, index)),
      rank: wire(`worth-${slot}${direction}`, lookUp(towards(index), place, 1)),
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

function runRules(selector: string, index: number): Rules {
  const direction = DIRECTIONS[index];
  const ranks = [...at(RANKS, index + 1), ...at(RANKS, 0).slice(index, index + 1)];
  const isNextDue = index + 1 < DIRECTIONS.length ? 1 : isGreater(seated, index + 2);
  return [
    assign(selector, [seat, index + 2], [firstStep, direction ? STEPS[direction] : 0], ...copies(ranks, RUN_RANKS)),
    ...compute(selector, [wire(isThinking.name, isNextDue)]),
  ];
}

/** The network's rules. They hold no word, so that every page in every language can share them. */
export function networkRules(): Rules {
  const { results, moveChance } = AFTER_ROLL;
  const thoughts = computedWires(RUN_RANKS);
  const ofEveryRun = computedWires(RUN_RANKS.slice(0, DIRECTIONS.length));
  const lookUps = (turn: string, move: string) => [...compute(turn, results), ...compute(move, [moveChance], results)];
  return [
    ...register(thoughts.toSorted(byLikeness)),
    ...under(
      holds(isThinking),
      `${RUNNERS}{${printDeclarations(ofEveryRun)}}`,
      `${RUNNERS.slice(0, DIRECTIONS.length)}{${printDeclarations(thoughts.slice(ofEveryRun.length))}}`,
      compute(runAt(0), SURVIVORS),
      RUNNERS.flatMap(runRules),
    ),
    ...under(holds(isJudged), compute(runAt(RUNNERS.length - 1), [MEAN]), lookUps('.ply', '.ply')),
    ...under(`${holds(isToMove)} and ${holds(isJudged)} and ${holds(hints)}`, lookUps('.moves', '[data-move]')),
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
