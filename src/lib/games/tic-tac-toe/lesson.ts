import type { Site } from '../../page/site.ts';
import { type Course, type Lesson, lessonText } from '../teaching.ts';

export function forkCourse({ words }: Site): Course {
  const text = lessonText(words);
  const lesson: Lesson = {
    id: 'index',
    title: text('fork.title'),
    summary: text('fork.summary'),
    sections: [
      {
        heading: text('fork.1.heading'),
        text: text('fork.1'),
        diagrams: [
          { position: 'xx3-4o6-789', lines: '1-3', caption: text('fork.1.a') },
          { position: 'xo3-xx6-78o', lines: '1-7 4-6', caption: text('fork.1.b') },
        ],
      },
      {
        heading: text('fork.2.heading'),
        text: text('fork.2'),
        diagrams: [{ position: '1o3-x5o-7x9', lines: '1-7 7-9', marks: '7', caption: text('fork.2.a') }],
      },
      { heading: text('fork.3.heading'), text: text('fork.3') },
    ],
    exercises: [
      { position: '1x3-x5o-7o9', explanation: text('fork.try.1') },
      { position: 'x2o-4o6-78x', explanation: text('fork.try.2') },
      { position: 'x23-4o6-78x', explanation: text('fork.try.3') },
    ],
    rule: text('fork.rule'),
    links: [{ label: text('fork.play'), edition: 'tic-tac-toe/easy', page: 'tic-tac-toe/easy/index' }],
  };
  return { lessons: [lesson] };
}
