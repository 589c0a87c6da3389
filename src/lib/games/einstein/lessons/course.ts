/** The lessons, in order. Their positions are small, so that a build can solve them all. */

import type { Site } from '../../../page/site.ts';
import { type Course, type EditionLink, type LessonPlan, lessonFrom } from '../../teaching.ts';
import type { LevelId } from '../one-page/opponent/index.ts';
import { singleGamePath } from '../one-page/paths.ts';
import type { PuzzleTheme } from '../puzzles/dilemma.ts';
import { BLUE } from '../rules.ts';
import { layoutLesson } from './layout-lesson.ts';

const STEPS_TO_GOAL = [...'abcde']
  .flatMap((file, column) => [1, 2, 3, 4, 5].map((rank) => `${file}${rank}=${Math.max(4 - column, rank - 1)}`))
  .join(', ');

/** Each has the name and the address of its set in the puzzle book, and leads to a game at its level. */
const PLANS: readonly (LessonPlan & { readonly id: PuzzleTheme; readonly level: LevelId })[] = [
  {
    id: 'which-stone',
    key: 'which',
    level: 'easy',
    sections: [
      { diagrams: [2, 4, 6].map((roll) => ({ position: `02000-00000-00500-0e000-00000-r#roll-${roll}` })) },
      { comparison: { position: '02000-00000-00500-0e000-00000-r#roll-4', other: 'b5c4' } },
    ],
    exercises: ['00000-02000-e0500-00000-00000-r#roll-3', '00000-3e000-00500-00000-000a0-r#roll-4'],
  },
  {
    id: 'counting-faces',
    key: 'faces',
    level: 'easy',
    sections: [
      {
        diagrams: [
          { position: '00060-00000-02000-00000-1000e-r', labels: 'a1=1/6, b3=4/6, d5=4/6' },
          { position: '00050-00000-03000-00000-1000e-r', labels: 'a1=2/6, b3=3/6, d5=3/6' },
        ],
      },
      {
        diagrams: [{ position: '00000-00000-00300-0000b-000a0-r', labels: 'c2=1/6, d3=5/6, d2=6/6' }],
        comparison: { position: '00000-00000-00300-0000b-000a0-r#roll-3', other: 'c3d3' },
      },
    ],
    exercises: ['00000-00000-00300-0000f-000e0-r#roll-3', '02000-00000-40500-00000-000b0-r#roll-5'],
  },
  {
    id: 'losing-makes-faster',
    key: 'losing',
    level: 'easy',
    sections: [
      {
        diagrams: [
          { position: '12300-45000-6000a-000bc-00def-r', labels: 'c5=1/6' },
          { position: '12300-00000-6000a-000bc-00def-r', labels: 'c5=3/6' },
          { position: '00300-00000-0000a-000bc-00def-r', labels: 'c5=6/6' },
        ],
      },
      { comparison: { position: '00000-0a000-00030-000b0-00f00-r#roll-3', other: 'd3d2' } },
    ],
    exercises: ['00000-f0000-00040-000ea-00000-r#roll-4', '03000-00020-000bc-00000-00000-r#roll-2'],
  },
  {
    id: 'take-your-own',
    key: 'own',
    level: 'medium',
    sections: [
      { comparison: { position: '00000-00000-0e000-06230-00000-r#roll-6', other: 'b2c1' } },
      { comparison: { position: '00000-00000-013e0-00000-00000-r#roll-1', other: 'b3c3' } },
    ],
    exercises: ['00000-00060-0d040-00020-00000-r#roll-6', '00000-06000-2000f-05000-00000-r#roll-2'],
  },
  {
    id: 'race',
    key: 'race',
    level: 'medium',
    sections: [
      {
        diagrams: [{ position: '10000-00000-00000-00000-00000', pattern: true, labels: STEPS_TO_GOAL }],
        comparison: { position: '00000-000b0-40300-00000-00000-r#roll-3', other: 'c3d3' },
      },
      { diagrams: [{ position: '60000-00000-00200-00010-00e00-r', labels: 'd2=6, c3=3, a5=6' }], hasAfter: true },
    ],
    exercises: ['00000-00000-0e100-00000-00300-r#roll-2', '00000-000c0-06400-02000-00000-r#roll-3'],
  },
  {
    id: 'guard-corner',
    key: 'guard',
    level: 'medium',
    sections: [
      {
        diagrams: [
          { position: '20000-00000-00e00-00000-05000-r', colours: 'b5 b4 a4=yellow', arrows: 'a5b5 a5b4 a5a4' },
        ],
      },
      { comparison: { position: '20000-00000-00e00-00000-05000-r#roll-3', other: 'a5b5' } },
    ],
    exercises: ['00000-03000-00c10-050f0-00000-r#roll-3', '60000-00002-00c00-00000-00000-r#roll-4'],
  },
  {
    id: 'last-stone',
    key: 'last',
    level: 'strong',
    sections: [
      { diagrams: [{ position: '00000-00000-00300-00000-000e0-r', colours: 'c1 c2 d2=blue' }] },
      { comparison: { position: '00000-00000-00300-00000-000e0-r#roll-3', other: 'c3d2' } },
    ],
    exercises: ['00000-03000-00e00-00000-05000-r#roll-4', '06000-000d0-000e0-00000-00000-r#roll-6'],
  },
];

export function einsteinCourse(site: Site): Course {
  const { say } = site.words;
  const linksTo = (set: string, level: LevelId): EditionLink[] => [
    { label: say('lesson.puzzles'), edition: 'einstein/puzzles', page: `einstein/puzzles/${set}` },
    {
      label: say('lesson.play', { level: say(`onePage.level.${level}`) }),
      edition: 'einstein/engine',
      page: singleGamePath({ engine: BLUE, level, isReversed: false }),
    },
  ];
  const themes = PLANS.map(({ id, level, ...plan }) => ({
    id,
    title: say(`book.${id}`),
    ...lessonFrom(site.words, plan),
    links: linksTo(id, level),
  }));
  const { lesson, games } = layoutLesson(site);
  return {
    contents: { title: say('lesson.title'), description: say('lesson.description'), introduction: say('lesson.intro') },
    lessons: [...themes, { ...lesson, links: linksTo('index', 'strong') }],
    games,
  };
}
