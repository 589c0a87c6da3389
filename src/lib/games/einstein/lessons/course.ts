/** The lessons, in order. Their positions are small, so that a build can solve them all. */
import type { Site } from '../../../page/site.ts';
import { type Course, type EditionLink, type Lesson, lessonText } from '../../teaching.ts';
import type { LevelId } from '../one-page/opponent/index.ts';
import { singleGamePath } from '../one-page/untimed.ts';
import type { PuzzleTheme } from '../puzzles/dilemma.ts';
import { BLUE } from '../rules.ts';
import { layoutLesson } from './layout-lesson.ts';

type Text = ReturnType<typeof lessonText>;
type Teaching = Pick<Lesson, 'summary' | 'sections' | 'exercises' | 'rule'>;

function whichStone(text: Text): Teaching {
  const position = '02000-00000-00500-0e000-00000-r';
  return {
    summary: text('which.summary'),
    sections: [
      {
        heading: text('which.1.heading'),
        text: text('which.1'),
        diagrams: [
          { position, roll: 2, caption: text('which.1.a') },
          { position, roll: 4, caption: text('which.1.b') },
          { position, roll: 6, caption: text('which.1.c') },
        ],
      },
      {
        heading: text('which.2.heading'),
        text: text('which.2'),
        comparison: { position, roll: 4, other: 'b5c4' },
        after: text('which.2.after'),
      },
    ],
    exercises: [
      { position: '00000-02000-e0500-00000-00000-r', roll: 3, explanation: text('which.try.1') },
      { position: '00000-3e000-00500-00000-000a0-r', roll: 4, explanation: text('which.try.2') },
    ],
    rule: text('which.rule'),
  };
}

function countingFaces(text: Text): Teaching {
  const position = '00000-00000-00300-0000b-000a0-r';
  return {
    summary: text('faces.summary'),
    sections: [
      {
        heading: text('faces.1.heading'),
        text: text('faces.1'),
        diagrams: [
          { position: '00060-00000-02000-00000-1000e-r', labels: 'a1=1/6, b3=4/6, d5=4/6', caption: text('faces.1.a') },
          { position: '00050-00000-03000-00000-1000e-r', labels: 'a1=2/6, b3=3/6, d5=3/6', caption: text('faces.1.b') },
        ],
      },
      {
        heading: text('faces.2.heading'),
        text: text('faces.2'),
        diagrams: [{ position, labels: 'c2=1/6, d3=5/6, d2=6/6', caption: text('faces.2.a') }],
        comparison: { position, roll: 3, other: 'c3d3' },
        after: text('faces.2.after'),
      },
    ],
    exercises: [
      { position: '00000-00000-00300-0000f-000e0-r', roll: 3, explanation: text('faces.try.1') },
      { position: '02000-00000-40500-00000-000b0-r', roll: 5, explanation: text('faces.try.2') },
    ],
    rule: text('faces.rule'),
  };
}

const losingMakesFaster = (text: Text): Teaching => ({
  summary: text('losing.summary'),
  sections: [
    {
      heading: text('losing.1.heading'),
      text: text('losing.1'),
      diagrams: [
        { position: '12300-45000-6000a-000bc-00def-r', labels: 'c5=1/6', caption: text('losing.1.a') },
        { position: '12300-00000-6000a-000bc-00def-r', labels: 'c5=3/6', caption: text('losing.1.b') },
        { position: '00300-00000-0000a-000bc-00def-r', labels: 'c5=6/6', caption: text('losing.1.c') },
      ],
    },
    {
      heading: text('losing.2.heading'),
      text: text('losing.2'),
      comparison: { position: '00000-0a000-00030-000b0-00f00-r', roll: 3, other: 'd3d2' },
      after: text('losing.2.after'),
    },
  ],
  exercises: [
    { position: '00000-f0000-00040-000ea-00000-r', roll: 4, explanation: text('losing.try.1') },
    { position: '03000-00020-000bc-00000-00000-r', roll: 2, explanation: text('losing.try.2') },
  ],
  rule: text('losing.rule'),
});

const takeYourOwn = (text: Text): Teaching => ({
  summary: text('own.summary'),
  sections: [
    {
      heading: text('own.1.heading'),
      text: text('own.1'),
      comparison: { position: '00000-00000-0e000-06230-00000-r', roll: 6, other: 'b2c1' },
      after: text('own.1.after'),
    },
    {
      heading: text('own.2.heading'),
      text: text('own.2'),
      comparison: { position: '00000-00000-013e0-00000-00000-r', roll: 1, other: 'b3c3' },
      after: text('own.2.after'),
    },
  ],
  exercises: [
    { position: '00000-00060-0d040-00020-00000-r', roll: 6, explanation: text('own.try.1') },
    { position: '00000-06000-2000f-05000-00000-r', roll: 2, explanation: text('own.try.2') },
  ],
  rule: text('own.rule'),
});

const STEPS_TO_GOAL = [...'abcde']
  .flatMap((file, column) => [1, 2, 3, 4, 5].map((rank) => `${file}${rank}=${Math.max(4 - column, rank - 1)}`))
  .join(', ');

const race = (text: Text): Teaching => ({
  summary: text('race.summary'),
  sections: [
    {
      heading: text('race.1.heading'),
      text: text('race.1'),
      diagrams: [
        { position: '10000-00000-00000-00000-00000', pattern: true, labels: STEPS_TO_GOAL, caption: text('race.1.a') },
      ],
      comparison: { position: '00000-000b0-40300-00000-00000-r', roll: 3, other: 'c3d3' },
      after: text('race.1.after'),
    },
    {
      heading: text('race.2.heading'),
      text: text('race.2'),
      diagrams: [
        { position: '60000-00000-00200-00010-00e00-r', labels: 'd2=6, c3=3, a5=6', caption: text('race.2.a') },
      ],
      after: text('race.2.after'),
    },
  ],
  exercises: [
    { position: '00000-00000-0e100-00000-00300-r', roll: 2, explanation: text('race.try.1') },
    { position: '00000-000c0-06400-02000-00000-r', roll: 3, explanation: text('race.try.2') },
  ],
  rule: text('race.rule'),
});

function guardCorner(text: Text): Teaching {
  const position = '20000-00000-00e00-00000-05000-r';
  return {
    summary: text('guard.summary'),
    sections: [
      {
        heading: text('guard.1.heading'),
        text: text('guard.1'),
        diagrams: [{ position, colours: 'b5 b4 a4=yellow', arrows: 'a5b5 a5b4 a5a4', caption: text('guard.1.a') }],
      },
      {
        heading: text('guard.2.heading'),
        text: text('guard.2'),
        comparison: { position, roll: 3, other: 'a5b5' },
        after: text('guard.2.after'),
      },
    ],
    exercises: [
      { position: '00000-03000-00c10-050f0-00000-r', roll: 3, explanation: text('guard.try.1') },
      { position: '60000-00002-00c00-00000-00000-r', roll: 4, explanation: text('guard.try.2') },
    ],
    rule: text('guard.rule'),
  };
}

function lastStone(text: Text): Teaching {
  const position = '00000-00000-00300-00000-000e0-r';
  return {
    summary: text('last.summary'),
    sections: [
      {
        heading: text('last.1.heading'),
        text: text('last.1'),
        diagrams: [{ position, colours: 'c1 c2 d2=blue', caption: text('last.1.a') }],
      },
      {
        heading: text('last.2.heading'),
        text: text('last.2'),
        comparison: { position, roll: 3, other: 'c3d2' },
        after: text('last.2.after'),
      },
    ],
    exercises: [
      { position: '00000-03000-00e00-00000-05000-r', roll: 4, explanation: text('last.try.1') },
      { position: '06000-000d0-000e0-00000-00000-r', roll: 6, explanation: text('last.try.2') },
    ],
    rule: text('last.rule'),
  };
}

/** Each has the name and the address of its set in the puzzle book, and leads to a game at this level. */
const THEME_LESSONS: readonly (readonly [PuzzleTheme, (text: Text) => Teaching, LevelId])[] = [
  ['which-stone', whichStone, 'easy'],
  ['counting-faces', countingFaces, 'easy'],
  ['losing-makes-faster', losingMakesFaster, 'easy'],
  ['take-your-own', takeYourOwn, 'medium'],
  ['race', race, 'medium'],
  ['guard-corner', guardCorner, 'medium'],
  ['last-stone', lastStone, 'strong'],
];

export function einsteinCourse(site: Site): Course {
  const { say } = site.words;
  const text = lessonText(site.words);
  const linksTo = (set: string, level: LevelId): EditionLink[] => [
    { label: text('puzzles'), edition: 'einstein/puzzles', page: `einstein/puzzles/${set}` },
    {
      label: say('lesson.play', { level: say(`onePage.level.${level}`) }),
      edition: 'einstein/engine',
      page: singleGamePath({ engine: BLUE, level, isReversed: false }),
    },
  ];
  const themes = THEME_LESSONS.map(([id, teach, level]) => ({
    id,
    title: say(`book.${id}`),
    ...teach(text),
    links: linksTo(id, level),
  }));
  const { lesson, pages } = layoutLesson(site);
  return {
    contents: { title: text('title'), description: text('description'), introduction: text('intro') },
    lessons: [...themes, { ...lesson, links: linksTo('index', 'strong') }],
    pages,
  };
}
