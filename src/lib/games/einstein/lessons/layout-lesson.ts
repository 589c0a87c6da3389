/** The last lesson, whose every figure comes from the ranking of layouts. */
import { at } from '../../../core/lists.ts';
import { html } from '../../../markup/html.ts';
import type { Output, Site } from '../../../page/site.ts';
import { percentIn, pointsIn } from '../../../text/words.ts';
import type { Lesson, LessonDiagram } from '../../teaching.ts';
import { einstein } from '../game.ts';
import {
  LAYOUT_GAMES,
  LAYOUT_MARGIN,
  type Layout,
  openingWith,
  RANKED_LAYOUTS,
  type RankedLayout,
} from '../layouts.ts';
import { knownStarts } from '../one-page/index.ts';
import { RED } from '../rules.ts';

const SHOWN = 3;

/** A layout ranks next to its twin that is numbered backwards. */
const WITHOUT_TWINS = RANKED_LAYOUTS.filter((_, rank) => rank % 2 === 0);
const BEST = WITHOUT_TWINS.slice(0, SHOWN);
const WORST = WITHOUT_TWINS.slice(-SHOWN).reverse();

/** The layout that this share of all are better than. */
const rankedAt = (share: number): RankedLayout => at(RANKED_LAYOUTS, Math.round(share * (RANKED_LAYOUTS.length - 1)));

/** Against a middling layout. */
const startOf = ({ layout }: RankedLayout) => ({ position: openingWith(layout, rankedAt(0.5).layout, RED) });

const inRows = (layout: Layout): string => `${layout[0]}-${layout.slice(1, 3)}-${layout.slice(3)}`;

/** The mean chance of the layouts that have this many of the 1 and the 6 in their front row. */
function meanWithEndsInFront(count: number): number {
  const alike = RANKED_LAYOUTS.filter(({ layout }) => layout.slice(3).replace(/[2-5]/g, '').length === count);
  return alike.reduce((sum, { chance }) => sum + chance, 0) / alike.length;
}

export function layoutLesson(site: Site): { lesson: Omit<Lesson, 'links'>; games: Output } {
  const { words } = site;
  const { say } = words;
  const percent = (chance: number) => percentIn(words, chance);
  const { hrefOf, ...games } = knownStarts(site, 'einstein/learn/play', [...BEST, ...WORST].map(startOf), 'medium');
  const diagram = (ranked: RankedLayout): LessonDiagram => ({
    position: einstein.name(startOf(ranked).position),
    caption: percent(ranked.chance),
    small: true,
    link: {
      href: hrefOf(startOf(ranked), 'einstein/learn/layout'),
      label: say('lesson.layout.play', { layout: inRows(ranked.layout) }),
    },
  });

  const count = RANKED_LAYOUTS.length;
  const meanOf = (ends: number) => percent(meanWithEndsInFront(ends));
  const chanceAt = (share: number) => percent(rankedAt(share).chance);
  const ranking = html`
    <details>
      <summary>${say('lesson.layout.ranking')}</summary>
      <p>${say('lesson.layout.ranking.key')}</p>
      <ol class="ranking">${RANKED_LAYOUTS.map(({ layout, chance }) => html`<li>${inRows(layout)} <small>${percent(chance)}</small></li>`)}</ol>
    </details>`;
  const sections = [
    {
      heading: say('lesson.layout.1.heading'),
      text: say('lesson.layout.1', { all: 2 * count, count }),
      diagrams: BEST.map(diagram),
    },
    { heading: say('lesson.layout.2.heading'), text: say('lesson.layout.2'), diagrams: WORST.map(diagram) },
    {
      heading: say('lesson.layout.3.heading'),
      text: say('lesson.layout.3', { none: meanOf(0), one: meanOf(1), both: meanOf(2) }),
      after: say('lesson.layout.3.after'),
    },
    {
      heading: say('lesson.layout.4.heading'),
      text: say('lesson.layout.4', {
        best: chanceAt(0),
        high: chanceAt(0.25),
        low: chanceAt(0.75),
        worst: chanceAt(1),
      }),
      after: say('lesson.layout.method', { games: LAYOUT_GAMES, margin: pointsIn(words, LAYOUT_MARGIN) }),
      appendix: ranking,
    },
  ];
  return {
    lesson: {
      id: 'layout',
      title: say('lesson.layout.title'),
      summary: say('lesson.layout.summary'),
      sections,
      exercises: [],
      rule: say('lesson.layout.rule'),
    },
    games,
  };
}
