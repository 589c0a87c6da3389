// Written by `npm run puzzles`. Do not edit.

import type { Puzzle } from './rating.ts';

export const PUZZLES: readonly Puzzle[] = [
  { position: '0c000-00000-00000-0e3d5-00000-r', roll: 1, difficulty: 'Easy' },
  { position: '005b0-00000-0f000-00000-00310-r', roll: 4, difficulty: 'Easy' },
  { position: '00b00-40000-00003-e0000-00000-r', roll: 4, difficulty: 'Easy' },
  { position: '00000-02c01-d0006-00000-00000-r', roll: 3, difficulty: 'Easy' },
  { position: '00e00-00000-00020-000a0-05000-r', roll: 1, difficulty: 'Medium' },
  { position: '00000-a5300-00000-d0002-00000-r', roll: 4, difficulty: 'Medium' },
  { position: '00a00-00000-00000-002d0-00600-r', roll: 1, difficulty: 'Medium' },
  { position: '00e00-40000-0a000-00003-06000-r', roll: 5, difficulty: 'Medium' },
  { position: '00000-06000-0b003-00d00-00000-r', roll: 4, difficulty: 'Hard' },
  { position: '00400-f0000-0000c-00000-00260-r', roll: 3, difficulty: 'Hard' },
  { position: '00d00-00000-00060-00300-000f0-r', roll: 4, difficulty: 'Hard' },
  { position: '000a0-03000-00060-00000-00000-r', roll: 4, difficulty: 'Hard' },
];
