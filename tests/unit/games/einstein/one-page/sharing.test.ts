import { expect, test } from 'vitest';
import { makePosition } from '../../../../../src/lib/games/einstein/notation.ts';
import { recordText } from '../../../../../src/lib/games/einstein/one-page/sharing/transcript.ts';
import { readRecord } from '../../../../../src/lib/games/read-position.ts';
import { LANGUAGES, wordsFor } from '../../../../../src/lib/text/languages.ts';
import { planned } from '../../../../support/plans.ts';

test.each([...LANGUAGES, 'xx'])('a record without its opening says so in %s, and can be read', (lang) => {
  const words = wordsFor(lang, { xx: { 'share.record.noOpening': 'Unknown (sorry); see 4:4c2 }' } });
  const [comment] = / \{.*?\}(?=<)/.exec(recordText({ words, first: 0, plies: 1 }).source);
  expect(comment).toContain(words.say('share.record.noOpening').slice(0, 7));
  const { plies } = readRecord(`000a0-00000-04000-00ce0-00000-b${comment} 3:3b2`);
  expect(plies.map(({ state }) => makePosition(state))).toEqual(['000a0-00000-04000-0c0e0-00000-r']);
});

const site = planned({ hasHome: true, editions: ['einstein/two-player', 'einstein/engine', 'einstein/learn'] });

test('a challenge is offered on the home page and at the end of a game', () => {
  for (const page of ['index', 'einstein/engine', 'einstein/two-player']) {
    expect(site.render(page), page).toMatch(/href="(einstein\/)?challenge\.html[^>]*>(<span>)?Challenge a friend</);
  }
});

test('no page against the computer makes an invitation', () => {
  const inviting = (page) => /Invite a friend<\/button>/.test(site.render(`einstein/${page}`));
  expect(['two-player', 'engine', 'engine-red', 'engine-link'].filter(inviting)).toEqual(['two-player']);
});

test('a page of known starts links the sheet that holds them, and has no styles inside', () => {
  const page = site.render('einstein/learn/play');
  expect(page).toContain('<link rel="stylesheet" href="play.css">');
  expect(page).not.toMatch(/<style| style=/);
  expect(site.render('einstein/learn/play.css')).toContain(`#${/id="(at-[^"]+)"/.exec(page)[1]}:target`);
});
