/** Text that a wire chooses. Generated content cannot be selected, so all choices are real text, and one is displayed. */
import { input, type Wire } from '../../../../circuit/expression.ts';
import { range } from '../../../../core/lists.ts';
import { type Html, html } from '../../../../markup/html.ts';
import { assign, type Rules, register, when } from '../../../../markup/style-rules.ts';

const picked = input('picked');

/** The longest list is a cell's: empty, or one of twelve stones. */
const MOST_CHOICES = 13;

/**
 * Goes before a selector whose rule has a style query. Chromium can keep a stale answer that it got while the container
 * was hidden, so nothing is asked until Share is open. For the same reason picks are never nested.
 */
export const WHILE_SHARING = '.table:has(~.options .sharing:checked)';

/** Shows the choice whose index is the wire's value, or none for -1. */
export const pick = ({ name }: Wire, choices: readonly (string | number)[]): Html =>
  html`<span class="by-${name}">${choices.map((choice) => html`<i>${choice}</i>`)}</span>`;

/** For the wires that `pick` is given. */
export const pickRules = (wires: readonly Wire[]): Rules => [
  ...register([picked]),
  ...wires.map((chooser) => assign(`.by-${chooser.name}`, [picked, chooser])),
  ...range(MOST_CHOICES).map((index) =>
    when(picked, index, `${WHILE_SHARING} .share i:nth-child(${index + 1}){display:inline}`),
  ),
];
