/** The most that is read at once, positions or a record: in bytes from a file, and in characters of text. */
export const LONGEST_INPUT = 200_000;

/** Without a byte-order mark, UTF-16 shows in its zero bytes: most of a position or a record is ASCII. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zerosAt = (parity: number) => bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= bytes.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** An accent before a letter is valid GB18030 too, but Chinese text has pairs from GB2312's own range. */
const looksChinese = (bytes: Uint8Array): boolean =>
  bytes.some((byte, index) => byte >= 0xa1 && byte <= 0xf7 && (bytes[index + 1] ?? 0) >= 0xa1);

/** The text of a file in UTF-8, UTF-16, GB18030 (which includes GB2312) or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  return (
    decodeStrictly(bytes, utf16Order(bytes) ?? 'utf-8') ??
    (looksChinese(bytes) ? decodeStrictly(bytes, 'gb18030') : undefined) ??
    // Unless it is streaming, some releases of Node read this as Latin-1, which lacks the dashes and quotes.
    new TextDecoder('windows-1252').decode(bytes, { stream: true })
  );
}
