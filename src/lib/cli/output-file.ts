/** The single files that commands write: pages for frames, and pictures. */

import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { crc32 } from 'node:zlib';
import { iframeMarkup } from '../boards/frame.ts';
import { formatCount, outputError } from '../core/errors.ts';
import { heavyFileWarning } from '../figures/embedding.ts';
import { type Picture, pictureFile } from '../figures/picture/picture.ts';
import { checksum } from '../files/paths.ts';
import { type Look, printWarning } from './arguments.ts';
import { assertWritable, cannotWriteError, earlierForms, entryAt, notOursError } from './files.ts';

/** A single file proves that it is Stillplay's, and unchanged, by a seal: a checksum of the rest of it. */
interface Sealing {
  seal(contents: Buffer): Buffer;
  /** How many bytes of the file come after the seal. */
  readonly tail: number;
}

const COMMENT: Sealing = { seal: (contents) => Buffer.from(`\n<!-- Stillplay ${checksum(contents)} -->\n`), tail: 0 };

/** A text chunk, just before the 12 bytes that end every PNG. */
const PNG_CHUNK: Sealing = {
  seal(contents) {
    const body = Buffer.from(`tEXtSoftware\0Stillplay ${checksum(contents)}`);
    const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
    chunk.writeUInt32BE(body.length - 'tEXt'.length);
    chunk.writeUInt32BE(crc32(body), 4 + body.length);
    return chunk;
  },
  tail: 12,
};

function sealed(contents: Buffer, { seal, tail }: Sealing): Buffer {
  const cut = contents.length - tail;
  return Buffer.concat([contents.subarray(0, cut), seal(contents), contents.subarray(cut)]);
}

function isSealed(file: Buffer, sealing: Sealing): boolean {
  const end = file.length - sealing.tail;
  const contents = Buffer.concat([file.subarray(0, end - sealing.seal(file).length), file.subarray(end)]);
  return sealed(contents, sealing).equals(file);
}

/** A reader sees the old file or the new one, never half of either. `write-file-atomic` misses a full disk. */
function writeWhole(path: string, contents: Buffer): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, contents);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw cannotWriteError(path, error);
  }
}

/** Checks at once that `path` may be written, so that a refusal comes before the work. */
export function outputFile(path: string, extensions: readonly string[]) {
  const extension = extname(path).toLowerCase();
  if (!extensions.includes(extension)) {
    throw outputError(`Cannot write ${path}. Give --out a name that ends in ${extensions.join(' or ')}.`);
  }
  const sealing = extension === '.png' ? PNG_CHUNK : COMMENT;
  const existing = entryAt(path);
  const isOurs = existing?.isFile() && earlierForms(readFileSync(path)).some((file) => isSealed(file, sealing));
  if (existing && !isOurs) throw notOursError(path);
  assertWritable(dirname(path));
  return { extension, write: (contents: Buffer) => writeWhole(path, sealed(contents, sealing)) };
}

interface Framed {
  readonly document: string;
  /** What the file holds, for the writer. */
  readonly contents: string;
  /** The frame's name for screen readers. */
  readonly title: string;
  readonly height?: number;
  /** The remedy, should the file be heavy. */
  readonly ifHeavy?: string;
}

/** A page for an article's frame. Checks at once that it may be written, and prints its iframe once it is. */
export function frameFile(path: string, isQuiet = false): (page: Framed) => void {
  const file = outputFile(path, ['.html']);
  return ({ document, contents, ifHeavy, ...frame }) => {
    file.write(Buffer.from(document));
    const heavy = ifHeavy && heavyFileWarning(document, ifHeavy);
    if (heavy) printWarning(heavy);
    if (isQuiet) return;
    const size = formatCount(Math.ceil(Buffer.byteLength(document) / 1000));
    console.error(`Wrote ${path} (${contents}; ${size} KB). Upload it beside your article, and paste this in:`);
    console.log(iframeMarkup({ ...frame, src: encodeURIComponent(basename(path)) }).source);
  };
}

/** Sharp on dense screens. */
const PNG_ZOOM = 2;

/** Writes an SVG or a PNG. */
export async function writePicture(
  file: ReturnType<typeof outputFile>,
  picture: Picture,
  { paint, theme }: Look,
): Promise<void> {
  const dark = theme === 'auto' ? await paint('dark') : undefined;
  const svg = pictureFile(picture, await paint(theme === 'dark' ? 'dark' : 'light'), dark).source;
  file.write(file.extension === '.png' ? (await import('../files/png.ts')).renderPng(svg, PNG_ZOOM) : Buffer.from(svg));
}
