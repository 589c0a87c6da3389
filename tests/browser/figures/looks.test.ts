import { Resvg } from '@resvg/resvg-js';
import { describe, expect, it } from 'vitest';
import hexapawn from '../../../examples/host-site/src/hexapawn.ts';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { withLooks } from '../../../src/lib/styles/look-rules.ts';
import { article, ENDGAME, hostPage, STYLES } from '../../support/figures.ts';
import { planned } from '../../support/plans.ts';
import { useArticles } from './article-session.ts';

const START = 'bbb-000-rrr-r';
const game = { ...hexapawn, sides: ['Blue', 'Yellow'], shapes: ['x', 'disc'], plainBoard: true };
const styles = withLooks(STYLES, [game]);
const { figure, files } = article({ ownGames: [game], styles, sheet: null });
const site = planned({ styles, positions: [{ folder: '', starts: [START], game }] });
const post = (body) => hostPage(body, `<style>${styles.figures}</style>`);
figure('playable', { position: START });

const pages = {
  'board.html': site.render(START),
  'stillplay.css': site.render('stillplay.css'),
  'stillplay-extras.css': site.render('stillplay-extras.css'),
  'file.html': [...files.values()][0],
  'puzzle.html': post(figure('puzzle', { position: START, playOn: false })),
  'replay.html': post(figure('replay', { record: `${START} b2 a3xb2`, game: game.id, at: 2 })),
  'die.html': post(figure('puzzle', { position: ENDGAME, roll: 4, playOn: false })),
};

const YELLOW = 'rgb(242, 194, 27)';

describe.each(installedEngines())("a game's look, in %s", (engine) => {
  const page = useArticles(engine, () => Object.entries(pages));
  const styleOf = (selector, pseudo = null) =>
    page.session.evaluate(
      (query, part) => {
        const { backgroundColor, borderTopLeftRadius, clipPath } = getComputedStyle(
          document.querySelector(query),
          part,
        );
        return { colour: backgroundColor, radius: borderTopLeftRadius, isCut: clipPath !== 'none' };
      },
      selector,
      pseudo,
    );

  it.each(['board.html', 'file.html', 'puzzle.html'])('has its colours, shapes and plain board in %s', async (file) => {
    await page.open(file);
    expect(await styleOf('.sp-stone.sp-blue')).toEqual({ colour: YELLOW, radius: '50%', isCut: false });
    expect(await styleOf('.sp-stone.sp-red')).toMatchObject({ isCut: true });
    expect(await styleOf('tbody td:nth-of-type(1)')).toEqual(await styleOf('tbody td:nth-of-type(2)'));
  });

  it("has its stone before a side's name", async () => {
    await page.open('replay.html');
    expect(await styleOf('.stillplay-side.stillplay-blue', '::before')).toMatchObject({
      colour: YELLOW,
      radius: '50%',
    });
  });

  it.runIf(engine === 'chromium')(
    'keeps a pale die where dark mode is forced on a reader who prefers light',
    async () => {
      const protocol = await page.session.page.createCDPSession();
      await protocol.send('Emulation.setAutoDarkModeOverride', { enabled: true });
      await protocol.send('Emulation.setEmulatedMedia', {
        features: [{ name: 'prefers-color-scheme', value: 'light' }],
      });
      await page.open('die.html');
      const { x, y, width } = await page.boxOf('.sp-pips');
      const clip = { x: x + width / 2, y: y + width / 2, width: 1, height: 1 };
      const png = await page.session.page.screenshot({ clip, encoding: 'base64' });
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><image width="1" height="1" href="data:image/png;base64,${png}"/></svg>`;
      expect(new Resvg(svg).render().pixels[0]).toBeGreaterThan(240);
    },
  );
});
