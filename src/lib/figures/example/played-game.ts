// Written by `npm run example-game`. Do not edit.

import type { StoredReview } from '../../analysis/review.ts';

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
    0.57059, 0.576422, 0.565671, 0.499851, 0.558245, 0.517759, 0.488748, 0.502968, 0.406041, 0.565519, 0.677597,
    0.613015, 0.59798, 0.361633, 0.60428, 0.565158, 0.524949, 0.582819, 0.396133, 0.444573, 0.907407, 1,
  ],
  plies: [
    { before: 0.57059, after: 0.576422, luck: 0.01076, cost: 0.004928, isExact: false, better: null },
    { before: 0.576422, after: 0.565671, luck: 0.01075, cost: 0, isExact: false, better: null },
    { before: 0.565671, after: 0.499851, luck: -0.06582, cost: 0, isExact: false, better: null },
    { before: 0.499851, after: 0.558245, luck: -0.051968, cost: 0.006426, isExact: false, better: null },
    { before: 0.558245, after: 0.517759, luck: -0.037679, cost: 0.002808, isExact: false, better: null },
    { before: 0.517759, after: 0.488748, luck: 0.029011, cost: 0, isExact: false, better: null },
    { before: 0.488748, after: 0.502968, luck: 0.01422, cost: 0, isExact: false, better: null },
    { before: 0.502968, after: 0.406041, luck: 0.096927, cost: 0, isExact: false, better: null },
    { before: 0.406041, after: 0.565519, luck: 0.159478, cost: 0, isExact: false, better: null },
    { before: 0.565519, after: 0.677597, luck: -0.112077, cost: 0, isExact: false, better: null },
    { before: 0.677597, after: 0.613015, luck: -0.064581, cost: 0, isExact: false, better: null },
    {
      before: 0.613015,
      after: 0.59798,
      luck: 0.075428,
      cost: 0.060393,
      isExact: false,
      better: '00600-00000-40f00-0a10b-000c0-r',
    },
    { before: 0.59798, after: 0.361633, luck: -0.236347, cost: 0, isExact: true, better: null },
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
    { lost: 0.049467, mistakes: 1, luck: -0.018458, unknownRolls: 0 },
    { lost: 0.232778, mistakes: 3, luck: -0.264557, unknownRolls: 0 },
  ],
  isExact: false,
};
