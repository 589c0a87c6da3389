import { describe, expect, it } from 'vitest';
import { pictureFile, rowPicture } from '../../../src/lib/figures/picture/picture.ts';
import { renderPng } from '../../../src/lib/files/png.ts';
import { LIGHT_PAINT } from '../../../src/lib/styles/palette.ts';
import { speechOf } from '../../../src/lib/text/speech.ts';
import { ENGLISH } from '../../../src/lib/text/words.ts';

/** One stone, whose label is the state. */
const game = {
  id: 'label',
  title: 'Label',
  sides: ['One', 'Two'],
  name: String,
  parse: String,
  turn: () => ({ kind: 'over', winner: 0 }),
  board: (label) => ({ columns: 1, cells: [{ side: 0, label }] }),
} as const;

const draw = (state: string) =>
  renderPng(pictureFile(rowPicture([{ speech: speechOf(game, ENGLISH), state }]), LIGHT_PAINT).source).toString(
    'base64',
  );

describe('a label in a PNG', () => {
  it('is drawn, whatever it is', () => {
    const labels = ['', '7', 'K', '12', '<'];
    expect(new Set(labels.map(draw)).size).toBe(labels.length);
  });

  it('is never a blank or a box in Chinese, whichever fonts the machine has', () => {
    const outcomes = ['', '兵', '卒'].map((label) => {
      try {
        return draw(label);
      } catch ({ message }) {
        expect(message).toContain(`can draw ${label}.`);
        return message;
      }
    });
    expect(new Set(outcomes).size).toBe(3);
  });

  it('is refused where no font has it', () => {
    expect(() => draw('K\u{10ff00}')).toThrow(/No font on this machine can draw \u{10ff00}\. .* write an SVG/u);
  });
});
