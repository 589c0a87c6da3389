import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { analysedPuzzle } from '../../../scripts/puzzle-search.ts';
import { doubtAbout, setPuzzle } from '../../../src/lib/analysis/puzzle.ts';
import { puzzleFigure } from '../../../src/lib/figures/puzzle/puzzle-figure.ts';
import { readPosition } from '../../../src/lib/games/read-position.ts';
import { Html } from '../../../src/lib/markup/html.ts';
import { ENGLISH } from '../../../src/lib/text/words.ts';
import { HOSTILE } from '../../support/command.ts';
import { article, ENDGAME, hostPage, textOf } from '../../support/figures.ts';
import { validationFaults } from '../../support/validate.ts';

const MIDDLE_GAME = '06300-00000-40000-0a1fb-000c0-r';
/** X forks by the centre, and wins after O's block. */
const FORK = { position: 'xo3-456-789', line: '5 9 7 4 3' };

const puzzle = (properties, context = {}) => article({ addFile: undefined, ...context }).figure('puzzle', properties);

/** Each answer's markup, by its move, in the first step that has it. */
const answersIn = (markup) =>
  Object.fromEntries(
    [...markup.matchAll(/<summary data-answer.*?<span>(.*?)<\/span>.*?(?=<summary data-answer|stillplay-help)/gs)]
      .map(([whole, move]) => [move, whole])
      .filter(([move], index, all) => all.findIndex(([other]) => other === move) === index),
  );
const verdictOf = (answer) => textOf(answer.match(/<p data-verdict.*?<\/p>/s)[0]);
const solutionOf = (markup) => textOf(markup.match(/<details[^>]*stillplay-solution.*?<\/details>/s)[0]);

describe('a verdict', () => {
  it('ranks the quickest win first, and calls a slower one right', () => {
    const markup = puzzle({ position: 'xo3-ox6-789' });
    const answers = answersIn(markup);
    expect(verdictOf(answers['bottom right'])).toBe('Right! No move is better.');
    expect(verdictOf(answers['top right'])).toBe(
      'Right! This wins too, but there was a quicker win. Best is bottom right.',
    );
    expect(solutionOf(markup)).toMatch(/Best is bottom right\..* bottom right Win in 1 top right Win in 2/);
  });

  it('prefers a win at once to a certain one, where a die is rolled', () => {
    const [{ ranking }] = analysedPuzzle({ position: '00000-00000-00000-00010-f0000-r', roll: 1 }).steps;
    expect(ranking.map(({ chance, grade }) => `${chance} ${grade}`)).toEqual(['1 best', '1 slower', '1 slower']);
  });

  it('ranks the slowest loss first', () => {
    const markup = puzzle({ position: 'xo3-4x6-789' });
    expect(solutionOf(markup)).toContain('Best is bottom right.');
    expect(verdictOf(answersIn(markup).left)).toContain('Every move loses, but another holds out longer.');
  });

  it('names all best moves, and does not warn of mirror images', () => {
    const { figure, warnings } = article();
    const markup = figure('puzzle', { position: 'x23-4o6-78x' });
    expect(solutionOf(markup)).toContain('Best is top, left, right or bottom.');
    expect(warnings).toEqual([]);
  });

  it.each([
    [{ position: '123-456-789' }, /No move is clearly best .* are equally good/],
    [{ position: 'xo3-4x6-789' }, /both lose/],
    [{ position: '0c000-00000-03000-000d4-0e000-b', roll: 4 }, /are only 0\.\d points apart/],
    [{ position: ENDGAME, roll: 1 }, /only one legal move/],
  ])('warns the writer of %j', (source, message) => expect(doubtAbout(analysedPuzzle(source))).toMatch(message));

  it('says that a wrong move is nearly as good', () => {
    const answers = Object.values(answersIn(puzzle({ position: '0c000-00000-03000-000d4-0e000-b', roll: 4 })));
    expect(answers.filter((answer) => answer.includes('><b>Nearly as good.'))).not.toEqual([]);
  });

  it('asks more of an estimate, and forgives more', () => {
    const withCost = (cost, isExact) =>
      setPuzzle({ ...readPosition('00000-01000-00000-000a0-00000-r'), roll: 1 }, () => ({
        isExact,
        answers: [0, cost, 0.4].map((each) => ({ chance: 0.5 - each })),
      }));
    expect([true, false].map((isExact) => !doubtAbout(withCost(0.02, isExact)))).toEqual([true, false]);
    expect([true, false].map((isExact) => withCost(0.005, isExact).steps[0].ranking[1].isRight)).toEqual([false, true]);
    expect(withCost(0.005, false).steps[0].best).toHaveLength(1);
  });
});

describe('a puzzle', () => {
  const texts = {
    explanation: `One.\n\n${HOSTILE}`,
    answers: '5d5: Too greedy,\nby far.',
    hint: new Html('<p><em>Count.</em></p>'),
  };

  it('shows what a wrong answer allows, and keeps the solution and its explanation back', () => {
    const markup = puzzle({ position: ENDGAME, roll: 4, ...texts });
    const answers = answersIn(markup);
    expect(markup).toContain(`data-puzzle="${ENDGAME}#roll-4"`);
    expect(Object.values(answers).map((answer) => answer.match(/data-verdict="(\w+)"/)[1])).toEqual([
      'right',
      'wrong',
      'wrong',
      'wrong',
    ]);
    const greedy = answers['5 to d5, takes Blue 2'];
    expect(greedy).toContain('data-answer="00050-00000-0f000-00000-00310-b"');
    expect(verdictOf(greedy)).toBe(
      'Wrong. This move wins 33.3% of games, and the best one 83.3%. Blue can reply 6 to b4.',
    );
    expect(textOf(greedy)).toContain('Too greedy, by far.');
    expect(textOf(greedy)).not.toMatch(/d1|One\./);
    expect(answers['3 to d1, takes Red 1']).toContain('<p>One.</p><p>&lt;/title&gt;');
    expect(solutionOf(markup)).toMatch(/Best is 3 to d1, takes Red 1\. One\..* 83\.3% 5 to c4 55\.3% 5 to d4 55\.3%/);
    expect(markup).toContain('<em>Count.</em>');
    expect(validationFaults(hostPage(markup))).toEqual([]);
  });

  it('finds an answer by the name on its button, and takes any other line for more of the last', () => {
    const answers = answersIn(
      puzzle({ position: ENDGAME, roll: 4, answers: '5 to d5: Greedy.\nNote this: no.\n5 to c4: Slow.' }),
    );
    expect(answers['5 to d5, takes Blue 2']).toContain('<p>Greedy.\nNote this: no.</p>');
    expect(answers['5 to c4']).toContain('Slow.');
  });

  it.each([[['5d5: One.', '3d1:Two.']], ['5d5:One.\n3d1：Two.'], ['4:5d5: One.\n1. 4:3d1:Two.']])(
    'keeps the answers %j apart',
    (given) => {
      const answers = answersIn(puzzle({ position: ENDGAME, roll: 4, answers: given }));
      expect(answers['5 to d5, takes Blue 2']).toContain('<p>One.</p>');
      expect(answers['3 to d1, takes Red 1']).toContain('<p>Two.</p>');
    },
  );

  it('uses all that is written in its line', () => {
    const line = '{First.} 5! (3 {Slow.} 5 {Taken.}) 9 (3 {Worse.} 9) {Afterwards.} 7 4 3';
    const markup = puzzle({ ...FORK, line, answers: '5: Central.' });
    expect(textOf(markup)).toContain('First. X to move.');
    expect(answersIn(markup).centre).toContain('<p>Central.</p><p>centre!</p>');
    expect(answersIn(markup)['top right']).toContain('Slow. O played centre. Taken.');
    expect(textOf(markup)).toContain(
      '(In another game: O played top right. Worse. X played bottom right. Afterwards.)',
    );
  });

  it('rules a square out in words that cannot be taken for a verdict', () => {
    expect(puzzle({ position: 'x23-4o6-78x' })).toContain('Rule out this move: bottom left.');
  });

  it('warns a feed before it gives anything away, and has no state that a browser would restore by halves', () => {
    const markup = puzzle(FORK);
    expect(textOf(markup).split('the solution follows below')[0]).not.toMatch(/Right!|Wrong|Best is|played/);
    expect(markup).not.toContain('<input');
  });

  it('offers a text browser a link to each verdict', () => {
    const markup = puzzle({ position: ENDGAME, roll: 4, id: 'race' });
    expect(markup).toMatch(/<a href="#(race-1-2)">5 to d5.*\n{24}.* id="\1"><summary data-answer="00050-/s);
  });

  it("does not list the best move first, and gives Blue's odds when Blue is to move", () => {
    const markup = puzzle({ position: '00000-0c060-000b0-000f0-00040-b', roll: 6 });
    expect(markup.match(/(?<=data-verdict=")\w+/g)).toEqual(['wrong', 'right', 'wrong']);
    expect(solutionOf(markup)).toContain('Blue’s chance of winning, with best play 6 to d3, takes Blue 2 14.3%');
  });

  it("asks for each of the reader's moves in a line, and goes on with it after an equal move", () => {
    const markup = puzzle({
      ...FORK,
      line: '5 {Central.} (3 {Too slow.}) 9 {Forced.} 7 4 3',
      answers: { '2. 4': 'Also a fork.' },
    });
    const [first, second, third] = markup.split('<div class="stillplay-step').slice(1);
    expect(textOf(second)).toContain('Move 2 of 3 O played bottom right. Forced. X to move.');
    expect(textOf(answersIn(first).centre)).toContain('Central.');
    expect(textOf(answersIn(first)['top right'])).toContain('Too slow.');
    expect(textOf(answersIn(second).left)).toMatch(/Right! .* Also a fork\./);
    expect(textOf(third)).toContain('Right! The puzzle goes on with bottom left.');
    expect([first, second, third].map((step) => step.includes('stillplay-solved'))).toEqual([false, false, true]);
  });

  it.each([
    [{ position: 'xo3-456-789', line: '3' }, /line plays "top right" in xo3-456-789, but ".*" is better/],
    [{ position: 'xo3-456-789', line: '5 5' }, /line cannot be read.*ply 2/s],
    [{ position: ENDGAME, roll: 1, line: '4:5c4' }, /line cannot be read.*roll/s],
    [{ position: ENDGAME, line: '4:3d1 6a4 3e1' }, /needs a roll\. Write one before ply 3/],
    [{ position: ENDGAME, roll: 4, answers: '6a1: No.' }, /"6a1" is no answer/],
    [{ position: ENDGAME, roll: 4, answers: 'Too greedy.' }, /names no answer/],
    [{ position: ENDGAME, roll: 4, answers: ['5d5: One.', 'Too slow.'] }, /"Too slow." names no answer/],
    [{ position: ENDGAME, roll: 4, answers: ['5d5: One.', 'the other: Two.'] }, /"the other" is no answer/],
    [{ position: ENDGAME, roll: 4, answers: '5d5: One.\n5 to e4: Two.' }, /"5 to e4" is no answer/],
    [{ position: ENDGAME, roll: 1, line: '5c4' }, /line cannot be read/],
    [{ position: ENDGAME, roll: 4, line: '3:3d1' }, /line cannot be read.*roll/s],
    [{ position: ENDGAME, line: '4:3d1 {[%cal Gc1d1]}' }, /draws no arrows/],
    [{ position: ENDGAME, roll: 4, answers: '5d5: One.\n5xd5: Two.' }, /two explanations/],
    [{ position: ENDGAME, 'play-on': false }, /no property "play-on"\. It takes .*playOn/],
    [{ position: ENDGAME, roll: 4, level: 'hard' }, /no level "hard" here\. Choose easy, medium, strong/],
  ])('refuses %j', (properties, message) => expect(() => article().figure('puzzle', properties)).toThrow(message));

  it('needs no SVG, and twenty weigh little', () => {
    const read = analysedPuzzle({ position: ENDGAME, line: '4:3d1 6:6a4 3:3e1' });
    const { source } = puzzleFigure('one', { puzzle: read, words: ENGLISH });
    expect(source).not.toContain('<svg');
    expect(20 * gzipSync(source).length).toBeLessThan(50_000);
  });
});

describe('Play on', () => {
  const linksIn = (markup) => markup.match(/(?<=stillplay-play-on" href=")[^"]*/g);
  const link = ({ game, state, roll }) => `${game.name(state)}.html${roll ? `#roll-${roll}` : ''}`;

  it('can be left out, and is lost without a folder for its file', () => {
    const { figure, files } = article();
    expect(linksIn(figure('puzzle', { position: ENDGAME, roll: 4, playOn: 'false' }))).toBeNull();
    expect(files.size).toBe(0);
    expect(linksIn(puzzle({ position: ENDGAME, roll: 4 }))).toBeNull();
  });

  it("leads to the site's board page with the line's roll, and not on from a finished game", () => {
    const [first] = linksIn(puzzle({ position: ENDGAME, line: '4:3d1 2:2c5' }, { pageOf: link }));
    expect(first).toBe('005b0-00000-0f000-00000-00030-b.html#roll-2');
    expect(answersIn(puzzle({ position: 'xx3-oo6-789' }, { playLink: link }))['top right']).not.toContain('Play on');
  });

  it('prefers a light file with a way back to an address that Safari cannot open in one tap', () => {
    const { figure, files } = article({
      playLink: () => 'engine.html#:~:text=a',
      article: 'https://example.org/post/',
    });
    const markup = figure('puzzle', { position: MIDDLE_GAME, roll: 6, id: 'middle' });
    const [[name, file]] = files;
    expect(linksIn(markup)).toEqual([0, 1, 2].map((index) => `${name}?${index}#b${index}`));
    expect(file).toContain('<a href="/post/#middle">Back to the puzzle</a>');
    figure('puzzle', { position: ENDGAME, roll: 4 });
    for (const { length } of files.values()) expect(length).toBeLessThan(700_000);
  });
});

describe('an answer key', () => {
  it('solves the puzzles since the last key, under their numbers', () => {
    const { figure } = article({ page: {}, addFile: undefined });
    const first = figure('puzzle', {
      position: ENDGAME,
      roll: 4,
      title: 'A race',
      explanation: 'Fewer stones.',
      id: 'race',
    });
    expect(first).toContain('data-number="Puzzle 1"');
    const key = figure('answer-key', {});
    expect(key).toContain('<a href="#race">Puzzle 1 · A race</a>');
    expect(textOf(key)).toContain('Red rolled 4 Best is 3 to d1, takes Red 1. (83.3%) Fewer stones.');
    figure('puzzle', FORK);
    const second = figure('answer-key', { lang: 'de' });
    expect(textOf(second)).toMatch(/Lösungen .* Puzzle 2 .* O played bottom right\./);
    expect(second).toMatch(/ lang="de".*stillplay-entry[^>]* lang="en"/s);
    expect(second).not.toContain('A race');
    expect(() => figure('answer-key', {})).toThrow(/no puzzle to solve/);
    expect(validationFaults(hostPage(first + key))).toEqual([]);
  });

  it('solves a puzzle that it is given, anywhere', () => {
    expect(textOf(article().figure('answer-key', { position: 'xx3-oo6-789' }))).toContain(
      'Best is top right. (Win in 1)',
    );
  });
});

describe('a playable', () => {
  const fileOf = (properties) => {
    const { figure, files } = article({ pageOf: () => 'page.html' });
    figure('playable', properties);
    return [...files.values()][0];
  };

  it('takes a level, which needs the one-page game', () => {
    const [easy, strong] = ['easy', 'strong'].map((level) => fileOf({ position: ENDGAME, level }));
    expect(easy).toContain('data-board');
    expect(easy).not.toBe(strong);
    expect(() => fileOf({ position: '123-456-789', level: 'medium' })).toThrow(/Choose easy, strong/);
  });

  it.each(['x23-4o6-78x', MIDDLE_GAME])('leaves out the hints of %s', (position) => {
    const hasSwitch = (file) => /<[^>]* data-hints/.test(file.replace(/<style>.*?<\/style>/s, ''));
    expect([true, false].map((hints) => hasSwitch(fileOf({ position, hints, flip: true })))).toEqual([true, false]);
  });
});
