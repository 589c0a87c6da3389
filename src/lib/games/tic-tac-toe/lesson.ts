import type { Site } from '../../page/site.ts';
import { type Course, type LessonPlan, lessonFrom } from '../teaching.ts';

const PLAN: LessonPlan = {
  key: 'fork',
  sections: [
    {
      diagrams: [
        { position: 'xx3-4o6-789', lines: '1-3' },
        { position: 'xo3-xx6-78o', lines: '1-7 4-6' },
      ],
    },
    { diagrams: [{ position: '1o3-x5o-7x9', lines: '1-7 7-9', marks: '7' }] },
    {},
  ],
  exercises: ['1x3-x5o-7o9', 'x2o-4o6-78x', 'x23-4o6-78x'],
};

export function forkCourse({ words }: Site): Course {
  const links = [{ label: words.say('lesson.fork.play'), edition: 'tic-tac-toe/easy', page: 'tic-tac-toe/easy/index' }];
  return { lessons: [{ id: 'index', title: words.say('lesson.fork.title'), ...lessonFrom(words, PLAN), links }] };
}
