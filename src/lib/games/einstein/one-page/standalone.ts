import { selfContainedDocument } from '../../../markup/document.ts';
import { html } from '../../../markup/html.ts';
import { assign, printSheet } from '../../../markup/style-rules.ts';
import { speechOf } from '../../../text/speech.ts';
import type { StandaloneRequest } from '../../kit.ts';
import { einstein } from '../game.ts';
import type { Position } from '../rules.ts';
import { gameScreen, generatedSheet } from './assembly.ts';
import { mostPlies } from './encoding.ts';
import { GIVEN, startRule } from './form/placing.ts';
import { isOneForm } from './form/state.ts';
import { LEVELS, TOP_LEVEL } from './opponent/index.ts';
import { ONE_FORM, type PageSetup } from './setup.ts';

const restart = (label: string) => html`<button type="reset" form="${ONE_FORM}">${label}</button>`;

/** A cover, with a link to each of its starts. The query makes a link reload the file, so no earlier game is left. */
function coverOf({ cover }: StandaloneRequest<Position>) {
  const starts = cover?.starts ?? [];
  const tableOf = (index: number) => `#b${index}:target~main .table`;
  return {
    markup: [
      cover?.markup(starts.map((_, index) => `?${index}#b${index}`)),
      starts.map((_, index) => html`<i id="b${index}" hidden></i>`),
    ],
    rules: starts.flatMap(({ state, roll }, index) => [
      startRule(tableOf(index), state.stones),
      roll ? assign(tableOf(index), [GIVEN.roll, roll]) : '',
    ]),
    plies: starts.map(({ state }) => mostPlies(state)),
  };
}

/** One file that plays on from a position. It makes no request and needs no link, so it works in a sandboxed frame. */
export function standaloneGame(request: StandaloneRequest<Position>): string {
  const { start, engine, title, roll, styles, words, isFlipped, hasHints = true } = request;
  const level = LEVELS.find(({ id }) => id === request.level)?.id ?? TOP_LEVEL;
  const cover = coverOf(request);
  const setup: PageSetup = {
    words,
    stones: start.stones,
    placers: [],
    engine,
    isTimed: false,
    isMatch: false,
    isEmbedded: true,
    hasHints: engine !== null && hasHints,
    level,
    isFlipped,
    first: start.toMove,
    mayPass: false,
    plies: Math.max(mostPlies(start), ...cover.plies),
    afterWin: () => restart(words.say('play.again')),
  };
  const main = gameScreen(setup, {
    heading: title,
    restart: { name: 'onePage.newGame', control: restart },
    fallback: html`<p>${speechOf(einstein, words).describe(start)}</p>`,
  });
  const ownRules = printSheet([...cover.rules, assign('.table', [isOneForm, 1], [GIVEN.roll, roll ?? 0])]);
  const css = styles.games['einstein/embed'] + generatedSheet(setup, setup.plies) + ownRules;
  return selfContainedDocument({ words, title, keepsScale: true }, css, [cover.markup, main]);
}
