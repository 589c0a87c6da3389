// Written by `npm run example-game`. Do not edit.

import type { StoredReview } from '../replay/stored-review.ts';

export const EXAMPLE_RECORD = `[Result "1-0"]
63500-41000-2000e-000fb-00adc-r
3:3c5
5:5d4
1:1c3
1:1b2
1:1c2
5:5c4
4:4a3
5:5b5
5:6b5
3:3d1
6:6c5
4:3c2
6:6d4
2:2d3
2:4b2
3:3c3
4:4c1
5:3b4
1:4d1
6:6c3
4:4e1
`;

export const EXAMPLE_REVIEW: StoredReview = {
  values: [
    0.567358, 0.573731, 0.568537, 0.497877, 0.559474, 0.516325, 0.489332, 0.502322, 0.405174, 0.565799, 0.677088,
    0.613655, 0.598196, 0.361633, 0.60428, 0.565158, 0.524949, 0.582819, 0.396133, 0.444573, 0.907407, 1,
  ],
  plies: [
    { before: 0.567358, after: 0.573731, luck: 0.010518, cost: 0.004145, isExact: false, better: null },
    { before: 0.573731, after: 0.568537, luck: 0.005194, cost: 0, isExact: false, better: null },
    { before: 0.568537, after: 0.497877, luck: -0.07066, cost: 0, isExact: false, better: null },
    { before: 0.497877, after: 0.559474, luck: -0.055907, cost: 0.005691, isExact: false, better: null },
    { before: 0.559474, after: 0.516325, luck: -0.040255, cost: 0.002894, isExact: false, better: null },
    { before: 0.516325, after: 0.489332, luck: 0.026994, cost: 0, isExact: false, better: null },
    { before: 0.489332, after: 0.502322, luck: 0.01299, cost: 0, isExact: false, better: null },
    { before: 0.502322, after: 0.405174, luck: 0.097147, cost: 0, isExact: false, better: null },
    { before: 0.405174, after: 0.565799, luck: 0.160624, cost: 0, isExact: false, better: null },
    { before: 0.565799, after: 0.677088, luck: -0.11129, cost: 0, isExact: false, better: null },
    { before: 0.677088, after: 0.613655, luck: -0.063433, cost: 0, isExact: false, better: null },
    {
      before: 0.613655,
      after: 0.598196,
      luck: 0.07609,
      cost: 0.060631,
      isExact: false,
      better: '00600-00000-40f00-0a10b-000c0-r',
    },
    { before: 0.598196, after: 0.361633, luck: -0.236563, cost: 0, isExact: true, better: null },
    {
      before: 0.361633,
      after: 0.60428,
      luck: -0.126843,
      cost: 0.115804,
      isExact: true,
      better: '00000-00060-40000-0acb0-00000-r',
    },
    {
      before: 0.60428,
      after: 0.565158,
      luck: 0.002609,
      cost: 0.041731,
      isExact: true,
      better: '00000-00060-040b0-0acf0-00000-b',
    },
    { before: 0.565158, after: 0.524949, luck: 0.04021, cost: 0, isExact: true, better: null },
    { before: 0.524949, after: 0.582819, luck: 0.05787, cost: 0, isExact: true, better: null },
    { before: 0.582819, after: 0.396133, luck: 0.186686, cost: 0, isExact: true, better: null },
    { before: 0.396133, after: 0.444573, luck: 0.04844, cost: 0, isExact: true, better: null },
    {
      before: 0.444573,
      after: 0.907407,
      luck: -0.41268,
      cost: 0.050154,
      isExact: true,
      better: '00000-0c060-000f0-00000-00040-r',
    },
    { before: 0.907407, after: 1, luck: 0.092593, cost: 0, isExact: true, better: null },
  ],
  sides: [
    { lost: 0.048771, mistakes: 1, luck: -0.025266, unknownRolls: 0 },
    { lost: 0.23228, mistakes: 3, luck: -0.274399, unknownRolls: 0 },
  ],
  isExact: false,
};
