/** What analysis adds to a replay: the graph of the first side's chance, and each side's account of skill and luck. */
import { type Account, NOTABLE_LUCK, type Review, worstMistake } from '../../analysis/review.ts';
import { at } from '../../core/lists.ts';
import { SIDES, sideColour } from '../../core/types.ts';
import { type Html, html } from '../../markup/html.ts';
import { sideLook } from '../../styles/look.ts';
import { PAGE_PAINT } from '../../styles/palette.ts';
import type { Speech } from '../../text/speech.ts';
import { percentIn, pointsIn } from '../../text/words.ts';
import { svgElement } from '../picture/layers.ts';
import { type Point, rounded } from '../picture/shapes.ts';

/** The graph is stretched to its box. A ply is `PLY` units wide, and certainty lies `MARGIN` from the edge. */
const [PLY, HEIGHT, MARGIN] = [10, 100, 8];
const MIDDLE = HEIGHT / 2;

const pointOf = (value: number, index: number): Point => [
  (index + 0.5) * PLY,
  rounded(MARGIN + (1 - value) * (HEIGHT - 2 * MARGIN)),
];

const stroke = (path: string, colour: string, width: number): Html =>
  html`<path d="${path}" stroke="${colour}" stroke-width="${width}" vector-effect="non-scaling-stroke"/>`;

/** A stroke of no length stays round however the graph is stretched. */
const dots = (points: readonly Point[]): string => points.map((point) => `M${point.join(' ')}h.01`).join('');

/** The line, with a point wherever it crosses the middle, so that it can be cut there. */
const withCrossings = (points: readonly Point[]): Point[] =>
  points.flatMap(([x, y], index): Point[] => {
    const [nextX, nextY] = points[index + 1] ?? [x, y];
    if ((y - MIDDLE) * (nextY - MIDDLE) >= 0) return [[x, y]];
    return [
      [x, y],
      [rounded(x + ((nextX - x) * (MIDDLE - y)) / (nextY - y)), MIDDLE],
    ];
  });

/** `idOf` gives the id of a ply's radio button, to which a click on the graph leads. */
export function graphMarkup({ game, words, sides }: Speech, review: Review, idOf: (index: number) => string): Html {
  const { values, plies } = review;
  const points = values.map(pointOf);
  const areas = SIDES.map((side) => {
    const clamp = side === 0 ? Math.min : Math.max;
    const edge = withCrossings(points).map(([x, y]) => `L${x} ${clamp(y, MIDDLE)}`);
    return html`<path d="M${PLY / 2} ${MIDDLE}${edge.join('')}V${MIDDLE}z" fill="${PAGE_PAINT(sideLook(game, side).colour)}" opacity=".6"/>`;
  });
  const mistakes = dots(points.filter((_, index) => plies[index - 1]?.better));
  const worst = mistakes && dots([at(points, worstMistake(review) + 1)]);
  const shapes = [
    areas,
    stroke(`M0 ${MIDDLE}H${values.length * PLY}`, PAGE_PAINT('frame'), 0.5),
    stroke(`M${points.join('L')}`, PAGE_PAINT('ink'), 1.5),
    mistakes && [stroke(mistakes, PAGE_PAINT('ink'), 11), stroke(mistakes, PAGE_PAINT('accent'), 8)],
    worst && [
      stroke(worst, PAGE_PAINT('ink'), 18),
      stroke(worst, PAGE_PAINT('paper'), 15),
      stroke(worst, PAGE_PAINT('bad'), 11),
    ],
  ];
  const [first, last] = [at(values, 0), at(values, plies.length)].map((value) => percentIn(words, value));
  const label = words.say('replay.graph', { side: sides[0], first: first ?? '', last: last ?? '' });
  return html`
    <div class="stillplay-graph">
      ${svgElement(values.length * PLY, HEIGHT, html`width="100%" height="80" role="img" aria-label="${label}"`, shapes, { fit: 'none' })}
      <span aria-hidden="true">${values.map((_, index) => html`<label for="${idOf(index)}"></label>`)}</span>
    </div>`;
}

/** The line across the graph at one ply. */
export const cursorMarkup = ({ values }: Review, index: number): Html =>
  html`<svg class="stillplay-layer stillplay-cursor" display="none" aria-hidden="true"><rect x="${rounded((100 * (index + 0.5)) / values.length)}%" width="1.5" height="100%"/></svg>`;

/** Where every value is a sure result, points mean nothing, and only the mistakes are counted. */
export function accountMarkup({ words, sides }: Speech, review: Review, hasPoints: boolean): Html {
  const hasUnknownRolls = review.sides.some(({ unknownRolls }) => unknownRolls > 0);
  const hasLuck = review.sides.some(({ luck }) => luck !== null);
  function lost(account: Account): string {
    const points = pointsIn(words, account.lost);
    return account.unknownRolls > 0 ? words.say('replay.account.atLeast', { points }) : points;
  }
  const rolls = ({ luck, luckyRolls, unluckyRolls, unknownRolls }: Account) =>
    luck === null && unknownRolls > 0
      ? words.say('replay.account.unknown')
      : words.say('replay.account.rollCounts', { lucky: luckyRolls, unlucky: unluckyRolls });
  const columns = [
    { head: words.say('replay.account.mistakes'), cell: ({ mistakes }: Account) => String(mistakes) },
    ...(hasPoints ? [{ head: words.say('replay.account.lost'), cell: lost }] : []),
    ...(hasLuck || hasUnknownRolls ? [{ head: words.say('replay.account.rolls'), cell: rolls }] : []),
  ];
  const notes = [
    hasPoints && words.say('replay.account.unit'),
    hasLuck && words.say('replay.account.notable', { points: 100 * NOTABLE_LUCK }),
    !review.isExact && words.say('replay.account.estimated'),
    hasUnknownRolls && words.say('replay.account.unknownRolls'),
  ].filter(Boolean);
  const heads = [words.say('replay.account.side'), ...columns.map(({ head }) => head)];
  const rows = SIDES.map(
    (side) => html`
      <tr>
        <th scope="row" class="stillplay-side stillplay-${sideColour(side)}">${sides[side]}</th>
        ${columns.map(({ cell }) => html`<td>${cell(review.sides[side])}</td>`)}
      </tr>`,
  );
  return html`
    <div class="stillplay-account">
      <table>
        <thead class="stillplay-aside"><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
        <tbody>${rows}</tbody>
      </table>
      ${notes.length > 0 && html`<p class="stillplay-aside">${notes.join(' ')}</p>`}
    </div>`;
}
