// Written by `npm run minimise`. Do not edit.

const boards = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s+/));

/** By the engine's side, X then O: a smallest set of boards in which it can always play a best move. */
export const FEWEST_BOARDS = [
  boards(`
12x-456-789 12x-456-7ox 12x-456-o8x 12x-45x-oox 12x-4ox-789 12x-4ox-7ox 12x-4ox-o8x 12x-4xo-7ox 12x-o56-78x
12x-o5x-7ox 12x-o5x-o8x 12x-oox-78x 12x-oxo-78x 1ox-456-78x 1ox-45x-7ox 1ox-45x-o8x 1ox-4ox-78x 1ox-4xo-78x
1ox-o5x-78x o2x-456-78x o2x-45o-x8x o2x-45x-7ox o2x-45x-o8x o2x-4oo-xxx o2x-4ox-78x o2x-4xo-xox o2x-o5x-78x
o2x-oxo-x8x oox-45x-78x oox-4xo-x8x x2x-456-78o x2x-45o-789 x2x-45o-o8x x2x-4ox-78o x2x-4xo-oox x2x-oxo-7ox
x2x-oxo-o8x xox-456-x8o xox-4ox-7xo xox-4x6-xoo xox-4xo-789 xox-4xo-7ox xox-4xo-o8x xox-4xo-x8o xox-oox-xxo
xox-ox6-x8o xox-oxo-78x xox-xo6-x8o xox-xox-oxo xxx-456-7oo xxx-456-o8o xxx-45o-78o xxx-45o-7o9 xxx-45o-o89
xxx-4o6-78o xxx-4oo-789 xxx-4oo-o8x xxx-4ox-7oo xxx-4ox-o8o xxx-o56-78o xxx-o5o-789 xxx-oox-78o
`),
  boards(`
123-456-789 123-4o6-78x 123-4o6-7x9 123-4o6-oxx 123-4o6-x89 123-4o6-xox 123-4o6-xxo 123-4ox-789 123-4ox-7xo
123-4ox-x8o 123-4x6-o89 123-oxx-o89 123-xo6-789 123-xo6-7ox 123-xo6-7xo 123-xox-78o 123-xxo-o89 12o-4ox-78x
12o-4ox-oxx 12o-4ox-xox 12o-xo6-oxx 12o-xox-o8x 12x-4o6-789 12x-4o6-7xo 12x-4oo-78x 12x-4oo-oxx 12x-4ox-78o
12x-oo6-x89 12x-ooo-7xx 12x-ooo-x8x 12x-ooo-xx9 12x-oox-x8o 1o3-4ox-xox 1o3-4x6-ox9 1o3-oxx-ox9 1o3-xo6-xox
1o3-xox-7ox 1o3-xxo-ox9 1oo-xox-xox 1ox-4o6-xox 1ox-xo6-7ox 1x3-4o6-789 1x3-4o6-7xo 1x3-4ox-78o 1x3-4x6-oo9
1x3-4xx-ooo 1x3-xx6-ooo 1x3-xxo-oo9 1xo-4o6-78x 1xo-4o6-oxx 1xo-4o6-xox 1xo-4ox-o8x 1xo-xo6-o8x 1xx-4x6-ooo
1xx-ooo-78x 1xx-ooo-oxx 1xx-ooo-x89 1xx-xxo-ooo o23-4ox-xxo o23-4x6-o8x o23-ox6-oxx o23-oxx-o8x o23-oxx-ox9
o23-xo6-x89 o23-xo6-xox o23-xo6-xxo o23-xox-7xo o23-xox-x8o o23-xxo-o8x o2x-4o6-xxo o2x-4ox-7xo o2x-4ox-x8o
o2x-4x6-o89 o2x-oox-xxo o2x-ox6-o8x o2x-ox6-ox9 o2x-oxx-o89 o2x-xo6-789 o2x-xo6-7xo o2x-xo6-x8o o2x-xoo-78x
o2x-xoo-oxx o2x-xoo-xox o2x-xox-78o o2x-xxo-o89 o2x-xxo-oox oo3-4x6-oxx oo3-oxx-oxx oo3-xox-xox oo3-xxo-oxx
ooo-xx6-oxx oox-4x6-ox9 oox-ox6-oxx oox-oxx-ox9 oox-xo6-xox oox-xxo-ox9 oox-xxo-oxx ox3-4o6-x89 ox3-4o6-xox
ox3-4o6-xxo ox3-4ox-7xo ox3-4ox-x8o ox3-4x6-oox ox3-ox6-o8x ox3-oxx-o89 ox3-oxx-oox ox3-xo6-789 ox3-xo6-7ox
ox3-xo6-7xo ox3-xo6-x8o ox3-xox-78o ox3-xxo-oox oxo-4ox-xox oxo-xo6-xox oxo-xox-7ox oxo-xox-xox oxx-4o6-789
oxx-4o6-7xo oxx-4o6-x8o oxx-4oo-78x oxx-4oo-xox oxx-4ox-78o oxx-ooo-7xx oxx-ooo-x8x oxx-oox-x8o oxx-ox6-o89
oxx-ox6-oox oxx-xo6-78o oxx-xoo-7ox oxx-xoo-oxx oxx-xoo-xox oxx-xxo-oo9 oxx-xxo-oox x23-4o6-789 x23-4o6-7ox
x23-4o6-7xo x23-4ox-78o x23-4ox-oxo x23-4x6-o8o x23-4xx-ooo x23-oo6-x89 x23-oo6-xxo x23-ooo-x8x x23-ooo-xx9
x23-oox-x8o x23-oxx-o8o x23-xo6-o89 x23-xo6-oxo x23-xox-o8o x23-xx6-ooo x23-xxo-o8o x2o-4o6-oxx x2o-4ox-o8x
x2o-xo6-o8x x2o-xo6-ox9 x2o-xox-o89 x2o-xox-oxo x2o-xxo-oxo x2x-4x6-ooo x2x-ooo-78x x2x-ooo-oxx x2x-ooo-x89
x2x-ooo-xxo x2x-oxx-ooo x2x-xox-ooo x2x-xxo-ooo xo3-4o6-xox xo3-4ox-7ox xo3-4x6-oxo xo3-oox-xxo xo3-oxx-oxo
xo3-xo6-7ox xo3-xxo-oxo xoo-4ox-xox xox-4o6-789 xox-4o6-7ox xox-4o6-7xo xox-4o6-xo9 xox-4ox-78o xox-4ox-7o9
xox-4ox-oxo xox-4ox-xoo xox-4xo-oxo xox-oo6-xxo xox-oox-x8o xox-oox-xxo xox-oxx-oxo xox-xo6-7o9 xox-xo6-o89
xox-xo6-oox xox-xo6-oxo xox-xox-7oo xox-xox-oo9 xox-xox-oxo xox-xxo-oxo xx3-4x6-ooo xx3-ooo-x89 xx3-ooo-xxo
xx3-oxx-ooo xx3-xxo-ooo xxo-4o6-789 xxo-4o6-7ox xxo-4o6-7xo xxo-4o6-o8x xxo-4o6-ox9 xxo-4oo-xxo xxo-4ox-78o
xxo-4ox-o89 xxo-4ox-oox xxo-4ox-oxo xxo-oo6-x89 xxo-oo6-xox xxo-ooo-x8x xxo-ooo-xx9 xxo-oox-x8o xxo-oox-xox
xxo-oox-xxo xxo-xo6-o89 xxo-xo6-oox xxo-xo6-oxo xxo-xox-o8o
`),
] as const;
