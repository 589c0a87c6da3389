import iconv from 'iconv-lite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { decode, newDecoder } from '../../../src/lib/files/decode.ts';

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
    expect(texts.map((text) => decode(iconv.encode(text, encoding, { addBOM }), 'a').text)).toEqual(texts);
  });

  it.each(['BM Finale\n123-456-789', 'GIF89a', 'MZ', 'ID3 Größe', '%PDF-', 'a\x1b[1m\x1a', '+AGE-', '~{ab~}'])(
    'is taken as it is from the UTF-8 %j',
    (text) => expect(decode(Buffer.from(text), 'a')).toEqual({ text }),
  );

  it.each([
    ['123-456-789 5 {Größe}', 'windows-1252'],
    ["export default { en: { 'einstein.red': '先手' } }", 'gb2312'],
  ])('comes with a notice that quotes %j as read, unless %s is chosen', (written, encoding) => {
    const bytes = iconv.encode(written, encoding);
    const { text, notice } = decode(bytes, 'a.txt');
    expect(notice).toMatch(/^a\.txt is read as (GB18030|Windows-1252), .*--encoding/i);
    expect(notice).toContain(`"${/\w*\P{ASCII}+\w*/u.exec(text)[0]}"`);
    expect(decode(bytes, 'a.txt', encoding)).toEqual({ text: written });
  });

  it('is refused in a chosen encoding that is unknown or does not fit', () => {
    const bytes = iconv.encode('Größe', 'windows-1252');
    expect(() => decode(bytes, 'a.txt', 'utf-8')).toThrow('a.txt is not in utf-8');
    expect(() => decode(bytes, 'a.txt', 'ansi')).toThrow('There is no encoding "ansi"');
  });

  it('is refused if the file is of another kind', () => {
    const data = Uint8Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8);
    expect(() => decode(data, 'game.bin')).toThrow('game.bin is not plain text');
  });
});

it("gives a file's notice once by whichever path, and keeps an encoding to the decoder that has it", () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const bytes = iconv.encode(GERMAN[0], 'windows-1252');
  expect(() => newDecoder('utf-8')(bytes, 'a.txt')).toThrow('not in utf-8');
  const guessing = newDecoder();
  expect(['a.txt', '/home/a.txt'].map((name) => guessing(bytes, name))).toEqual([GERMAN[0], GERMAN[0]]);
  expect(warn).toHaveBeenCalledOnce();
});
