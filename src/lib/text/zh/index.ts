import type { Catalogue } from '../words.ts';
import boards from './boards.ts';
import book from './book.ts';
import figures from './figures.ts';
import games from './games.ts';
import guides from './guides.ts';
import lessons from './lessons.ts';
import onePage from './one-page.ts';
import puzzles from './puzzles.ts';
import replay from './replay.ts';
import review from './review.ts';
import sharing from './sharing.ts';
import site from './site.ts';
import speech from './speech.ts';

/** Simplified Chinese. Model-made, and not yet read by a native speaker. The English catalogue explains each message. */
export const CHINESE_MESSAGES: Catalogue = {
  ...speech,
  ...games,
  ...guides,
  ...boards,
  ...onePage,
  ...sharing,
  ...review,
  ...figures,
  ...puzzles,
  ...replay,
  ...lessons,
  ...book,
  ...site,
};
