import { at } from '../src/lib/core/lists.ts';
import { mirroredLayout } from '../src/lib/games/einstein/layouts.ts';
import { ALL_LAYOUTS, standingOf } from './layout-tournament.ts';
import { writeTable } from './write-table.ts';

const standings = ALL_LAYOUTS.filter((layout) => layout < mirroredLayout(layout))
  .map((layout) => ({ layout, ...standingOf(layout) }))
  .sort((a, b) => b.chance - a.chance);

writeTable('games/einstein/layout-chances.json', {
  games: at(standings, 0).games,
  margin: Math.ceil(1000 * Math.max(...standings.map(({ margin }) => margin))) / 1000,
  ranked: standings.map(({ layout, chance }) => ({ layout, chance })),
});
