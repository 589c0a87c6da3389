import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { useBoards } from './board-session.ts';

/**
 * In the page: stops every guard against double taps where it would be after `ms`. A busy machine cannot be trusted to
 * tap twice in time. Lengthening a guard brings it back if it has ended.
 */
function holdGuardsAt(ms) {
  const style = document.head.appendChild(document.createElement('style'));
  style.textContent = '::after { animation-duration: 999s !important }';
  for (const animation of document.getAnimations()) {
    if (animation.animationName !== 'sp-shield') continue;
    animation.pause();
    animation.currentTime = ms;
  }
  style.remove();
}

describe.each(installedEngines())('a slip on the board pages in %s', (engine) => {
  const boards = useBoards(engine);

  /** Taps twice on one point, and expects the second tap to do nothing where a third, later on, does. */
  async function doubleTap(selector, { leaves = true } = {}) {
    const point = await boards.session.centreOf(selector);
    const tap = () => boards.session.clickAt(point);
    const state = async () => [await boards.address(), await boards.visible('[data-moves], [data-roll], [open]')];
    await (leaves ? boards.leave(tap) : tap().then(boards.faces));
    await sleep(200);
    await boards.session.evaluate(holdGuardsAt, 500);
    const before = await state();
    await tap();
    await sleep(200);
    expect(await state()).toEqual(before);
    await boards.session.evaluate(holdGuardsAt, 600);
    await tap();
    await expect.poll(state, { timeout: 20_000 }).not.toEqual(before);
  }

  it("does not play the engine's move unseen", async () => {
    await boards.open('einstein/4x4/0000-5020-000e-00b0-b.html');
    await boards.dieReady();
    await doubleTap('[data-roll]', { leaves: false });
  });

  it('does not leave a result', async () => {
    await boards.session.setViewport(500, 900);
    await boards.open('einstein/endgames/00000-d0000-00006-00003-00000-b.html#roll-4');
    await doubleTap('[data-moves] a');
  });

  it('does not close the real die that a wrong face goes back to', async () => {
    await boards.open('einstein/4x4/0200-5000-000e-00b0-r.html#roll-2');
    await doubleTap('.die > p a');
  });

  it("does not play the engine's move by a tap on its ghost", async () => {
    await boards.open('einstein/4x4/0000-5020-000e-00b0-b.html#roll-3');
    const address = await boards.address();
    await boards.session.click('.sp-face-3 .sp-ghost');
    await sleep(200);
    expect(await boards.address()).toBe(address);
  });

  it('does not take a ringed stone that is tapped, though its badge does', async () => {
    await boards.open('einstein/3x3/130-60f-0ac-r.html#roll-2');
    const address = await boards.address();
    await boards.session.click('.sp-stone.sp-p3');
    await sleep(200);
    expect(await boards.address()).toBe(address);
    await boards.follow('.sp-face-2 .sp-aside a');
    expect(await boards.address()).toContain('/010-60f-0ac-b.html');
  });
});
