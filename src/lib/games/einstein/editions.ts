import { at } from '../../core/lists.ts';
import type { Edition } from '../kit.ts';
import { einstein } from './game.ts';
import { einsteinCourse } from './lessons/course.ts';
import { engineEdition, matchEdition, twoPlayerEdition } from './one-page/index.ts';
import { ENDGAMES, einsteinBook, endgameFolder } from './puzzles/book.ts';
import { BLUE, type Position } from './rules.ts';

const SMALL_LAYOUTS = ['130-6', '160-3', '310-6', '360-1', '610-3', '630-1'].map((red) => `${red}0f-0ac-r`);
const MEDIUM_START = '0200-5000-000e-00b0-r';

export const einsteinEditions = {
  'einstein/engine': {
    name: 'einstein.engine.name',
    description: 'einstein.engine.description',
    picture: '12300-45000-6000a-000bc-00def-r',
    entry: 'einstein/engine-easy',
    output: engineEdition,
    isTranslated: true,
  },
  'einstein/two-player': {
    name: 'einstein.twoPlayer.name',
    description: 'einstein.twoPlayer.description',
    picture: '10300-45000-0620a-00b0c-00def-b',
    entry: 'einstein/two-player',
    output: twoPlayerEdition,
    isTranslated: true,
  },
  'einstein/match': {
    name: 'einstein.match.name',
    description: 'einstein.match.description',
    picture: '10000-00300-0d600-0050c-000e0-r',
    entry: 'einstein/match/index',
    output: matchEdition,
  },
  'einstein/learn': {
    name: 'lesson.name',
    description: 'lesson.description',
    picture: '00000-00000-0e000-06230-00000-r',
    course: einsteinCourse,
    isTranslated: true,
  },
  'einstein/puzzles': {
    name: 'book.name',
    description: 'book.description',
    picture: '06000-200b0-0f030-0000e-000ca-b',
    book: einsteinBook,
    isTranslated: true,
  },
  'einstein/endgames': {
    name: 'einstein.endgames.name',
    title: 'einstein.endgames.title',
    description: 'einstein.endgames.description',
    picture: at(ENDGAMES, 0).position,
    extras: endgameFolder,
    boards: () => ({ starts: ENDGAMES.map(({ position }) => einstein.parse(position)), engine: BLUE }),
  },
  'einstein/3x3': {
    name: 'einstein.3x3.name',
    title: 'einstein.3x3.title',
    description: 'einstein.3x3.description',
    picture: at(SMALL_LAYOUTS, 0),
    boards: () => ({ starts: SMALL_LAYOUTS.map(einstein.parse), engine: BLUE }),
  },
  'einstein/4x4': {
    name: 'einstein.4x4.name',
    title: 'einstein.4x4.title',
    description: 'einstein.4x4.description',
    picture: MEDIUM_START,
    boards: () => ({ starts: [einstein.parse(MEDIUM_START)], engine: BLUE }),
  },
} satisfies Record<string, Edition<Position>>;
