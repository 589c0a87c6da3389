import { at } from '../src/lib/core/lists.ts';
import { mirroredLayout } from '../src/lib/games/einstein/layouts.ts';
import { writeGeneratedModule } from './generated-module.ts';
import { ALL_LAYOUTS, standingOf } from './layout-tournament.ts';

const standings = ALL_LAYOUTS.filter((layout) => layout < mirroredLayout(layout))
  .map((layout) => ({ layout, ...standingOf(layout) }))
  .sort((a, b) => b.chance - a.chance);

writeGeneratedModule(
  'src/lib/games/einstein/layout-chances.ts',
  'npm run layouts',
  `/** How many games each layout's chance rests on. */
export const LAYOUT_GAMES = ${at(standings, 0).games};

/** The widest 95% margin of any layout's chance. */
export const LAYOUT_MARGIN = ${Math.ceil(1000 * Math.max(...standings.map(({ margin }) => margin))) / 1000};

export const LAYOUT_CHANCES: readonly (readonly [string, number])[] = ${JSON.stringify(standings.map(({ layout, chance }) => [layout, chance]))};
`,
);
