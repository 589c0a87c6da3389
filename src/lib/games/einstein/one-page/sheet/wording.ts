/** Words for the wires' values. The sentences that use them are in `styles/full-game/text.css`. */
import { range } from '../../../../core/lists.ts';
import { squareName } from '../../../../core/squares.ts';
import { otherSide, type Side } from '../../../../core/types.ts';
import { sideColour } from '../../../../markup/side-colour.ts';
import { BLUE, NUMBERS, RED, SIDE_NAMES } from '../../rules.ts';
import { BOARD_SIZE, codeOf, HOME_CORNER } from '../encoding.ts';
import { ENDINGS } from '../referee/move.ts';
import { mine, theirs } from '../referee/position.ts';
import { type Rules, words } from './sheet.ts';

function squareNames(side: Side): string[] {
  const names = new Array<string>(HOME_CORNER + 1).fill('');
  for (const cell of range(BOARD_SIZE ** 2)) names[codeOf(side, cell)] = squareName(cell, BOARD_SIZE, BOARD_SIZE);
  return names;
}

function sideWords(side: Side): Rules {
  const [prefix, name, otherName] = [sideColour(side), SIDE_NAMES[side], SIDE_NAMES[otherSide(side)]];
  const victims = [name, otherName].flatMap((owner) => NUMBERS.map((stone) => `, takes ${owner} ${stone}`));
  const reasons: string[] = [];
  reasons[ENDINGS.none] = '';
  reasons[ENDINGS.corner] = `${name} reached the far corner.`;
  reasons[ENDINGS.lastStone] = `${otherName} has no stones left.`;
  reasons[ENDINGS.time] = `${otherName} ran out of time.`;
  return [
    words(`${prefix}-square`, squareNames(side), 'captured'),
    words(`${prefix}-victim`, ['', ...victims]),
    words(`${prefix}-win`, reasons),
    `.${prefix}{--name:"${name}";--square:${prefix}-square;--takes:${prefix}-victim;--reason:${prefix}-win}`,
  ];
}

/** "Red: 1 a5, 2 captured, …" */
function spokenStones(selector: string, stones: typeof mine): string {
  const counters = stones.map(({ name }, index) => `s${index} var(--${name})`).join(' ');
  const list = stones.map((_, index) => `"${index ? ',' : ':'} ${index + 1} " counter(s${index},var(--square))`);
  return `${selector}::after{counter-reset:${counters};content:var(--name) ${list.join(' ')} ". "}`;
}

export const wordingRules = (): Rules => [
  '@counter-style captured{system:cyclic;symbols:"captured"}',
  ...sideWords(RED),
  ...sideWords(BLUE),
  spokenStones('.all-mine', mine),
  spokenStones('.all-theirs', theirs),
];
