import { BOARDS } from './boards.ts';
import { FIGURES } from './figures.ts';
import { GAMES } from './games.ts';
import { GUIDES } from './guides.ts';
import { ONE_PAGE } from './one-page.ts';
import { SHARING } from './sharing.ts';
import { SITE } from './site.ts';
import { SPEECH } from './speech.ts';

/** The model for every other language: it fixes the ids, and the slots that each message has. */
export const ENGLISH_MESSAGES = {
  ...SPEECH,
  ...GAMES,
  ...GUIDES,
  ...BOARDS,
  ...ONE_PAGE,
  ...SHARING,
  ...FIGURES,
  ...SITE,
};
