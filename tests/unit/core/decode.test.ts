import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeText } from '../../../src/lib/core/decode.ts';

const GERMAN = [
  '123-456-789 5 {Ein mäßiger Zug von Größe.}',
  '123-456-789 5 {Größter Spaß} 1',
  'a { content: "Zurück" }',
];
const CHINESE = ['123-456-789 5 {好棋} 1', '#[甲队][乙队][先手胜]'];

describe('the text of a file', () => {
  it.each([
    ['windows-1252', false, GERMAN],
    ['gb2312', false, CHINESE],
    ['utf-8', false, [...GERMAN, ...CHINESE, '']],
    ['utf-8', true, [...GERMAN, ...CHINESE]],
    ['utf-16le', true, [...GERMAN, ...CHINESE]],
    ['utf-16be', true, [...GERMAN, ...CHINESE]],
  ])('is read from %s (marked: %s)', (encoding, addBOM, texts) => {
    expect(texts.map((text) => decodeText(iconv.encode(text, encoding, { addBOM })))).toEqual(texts);
  });

  it('is refused if the file is of another kind', () => {
    const data = Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8);
    expect(() => decodeText(data, 'game.bin')).toThrow('game.bin is not plain text');
  });
});
