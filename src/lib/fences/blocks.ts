/** A fenced `stillplay` block, whichever parser found it: how it is read, and how its mistakes are told. */
import { readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { optionError, StillplayError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { FigureContext } from '../figures/context.ts';
import { FIGURE_KINDS, type FigureKind, renderFigure } from '../figures/figure.ts';
import { checkProperties, FLAG } from '../figures/properties.ts';
import { holdsJoinedProse, holdsProse } from '../games/read-position.ts';
import { html } from '../markup/html.ts';
import { isSurelyAddress, quoted } from '../reading/plain-text.ts';

export const FENCE_NAME = 'stillplay';

export interface MarkdownFile {
  readonly path: string | undefined;
  /** What the parser was given, which may lack the file's front matter. */
  readonly source: string;
  readonly frontMatter?: Readonly<Record<string, unknown>> | undefined;
}

interface Passage {
  readonly file: MarkdownFile;
  /** Where it starts in the parser's source, from 1. */
  readonly line: number;
  readonly text: string;
}

export interface Block extends Passage {
  /** What follows `stillplay` on the opening fence. */
  readonly kind: string;
}

/** A figure, with a numbered comment in the place of each text that the host's pipeline is to render as Markdown. */
export interface RenderedBlock {
  readonly markup: string;
  readonly prose: readonly string[];
}

/** Markup at the even places, and Markdown at the odd ones. */
export const piecesOf = ({ markup, prose }: RenderedBlock): string[] =>
  markup.split(/<!--(\d+)-->/).map((piece, index) => (index % 2 === 0 ? piece : at(prose, Number(piece))));

/** What a parser's plugin hands its finds to. */
export interface BlockHandler {
  render(block: Block): RenderedBlock;
  /** Raw HTML, which may be a component that cannot work here. */
  checkHtml(passage: Passage): void;
}

const lineCount = (text: string): number => text.split('\n').length;

/** The line in the file itself. Front matter is cut from the top, so the two texts end together. */
function lineInFile({ file: { path, source }, line }: Passage): number {
  const whole = path && statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : source;
  return line + Math.max(0, lineCount(whole.trimEnd()) - lineCount(source.trimEnd()));
}

const placeOf = (passage: Passage): string =>
  `${passage.file.path ? relative('.', passage.file.path) : 'Markdown'}:${lineInFile(passage)}`;

function kindOf({ kind }: Block): FigureKind {
  const known = FIGURE_KINDS.find((name) => name === (kind.trim().toLowerCase() || 'diagram'));
  if (known) return known;
  throw optionError(
    `There is no figure ${JSON.stringify(kind)}. Follow "${FENCE_NAME}" with one of ${FIGURE_KINDS.join(', ')}, and give each property a line of its own.`,
  );
}

/** A name in any case, and its value. An address, a drive and a layout in WTN have colons too. */
const PROPERTY = /^\s*([a-z]{2,}(?:[-_ ][a-z]+)?) ?[:：](?!\/\/)\s*(.*)$/i;

/** `Last move`, `last_move` and `LAST-MOVE` are all `lastMove`. */
const propertyName = (written: string): string =>
  written
    .replace(/^[A-Z]+|(?<=[-_ ])[A-Z]+/g, (capitals) => capitals.toLowerCase())
    .replace(/[-_ ](.)/, (_, letter) => letter.toUpperCase());

/** A mistake in one of a block's lines, counted from 0. */
const lineError = (index: number, message: string) => Object.assign(optionError(message), { linesDown: index + 1 });

/** Forgives the habits of YAML: quotes around a text, and a sign before a long one. */
function plainValue(lines: readonly string[]): string {
  const value = lines
    .join('\n')
    .replace(/^[|>][+-]?\n/, '')
    .trim();
  return /^"([^"]*)"$/.exec(value)?.[1] ?? /^'([^']*)'$/.exec(value)?.[1] ?? value;
}

/** Its lines of `name: value`, and all the rest with those lines left blank. */
function splitBlock(text: string): { properties: Record<string, string>; rest: string[] } {
  const given = new Map<string, string[]>();
  let open: { lines: string[]; indent: number } | undefined;
  let isInComment = false;
  const rest = text.split(/\r?\n/).map((line, index) => {
    const [, written, value = ''] = (!isInComment && PROPERTY.exec(line)) || [];
    const indent = line.search(/\S/);
    if (open && (indent < 0 || indent > open.indent)) {
      open.lines.push(line.trim());
    } else if (written && holdsProse(`${written}: ${value}`)) {
      const name = propertyName(written);
      if (given.has(name)) throw lineError(index, `"${name}" is given twice. Keep one.`);
      open = { lines: [value], indent };
      given.set(name, open.lines);
    } else {
      open = undefined;
      const brace = line.match(/[{}｛｝]/g)?.at(-1);
      if (brace) isInComment = '{｛'.includes(brace);
      return line;
    }
    return '';
  });
  return { properties: Object.fromEntries([...given].map(([name, lines]) => [name, plainValue(lines)])), rest };
}

const isName = (line: string): boolean => /^\s*\w+(-\w+){2,}(\s|$)/.test(line);

/** The property that a block's other lines are. */
type Subject = 'position' | 'record' | 'puzzles';

function subjectOf(kind: FigureKind, properties: object): Subject {
  if (kind === 'worksheet') return 'puzzles';
  return kind === 'replay' || 'at' in properties || 'record' in properties ? 'record' : 'position';
}

/** The readers pass over words around a position, as in a pasted text. Here those are a property gone astray. */
function strayLine(lines: readonly string[], subject: Subject, namesGame: boolean): number {
  // A game of one's own may spell a position in any words.
  if (namesGame && !lines.some(isName)) return -1;
  // So may one that the host loads, but then its name is all that there is.
  const isBuiltIn = !namesGame && subject !== 'puzzles' && lines.filter((line) => line.trim()).length > 1;
  const isProse = (line: string) => holdsProse(line) || (isBuiltIn && holdsJoinedProse(line));
  const isStart = (line: string) => isName(line) && !(isBuiltIn && holdsJoinedProse(line.trim().split(/\s/)[0] ?? ''));
  // From a record's start or first comment on, its reader answers for every word.
  const end = subject === 'record' ? lines.findIndex((line) => isStart(line) || /[{｛]|^\s*[RB][:：]/i.test(line)) : -1;
  const isRead = (line: string) => isSurelyAddress(line) || (subject === 'record' && /^\W*[[［【]/.test(line));
  return lines.slice(0, end < 0 ? undefined : end).findIndex((line) => !isRead(line) && isProse(line));
}

function propertiesOf(block: Block, kind: FigureKind): Record<string, string> {
  const { properties, rest } = splitBlock(block.text);
  const subject = subjectOf(kind, properties);
  const first = rest.findIndex((line) => line.trim());
  if (first < 0) return properties;
  const stray = subject in properties ? first : strayLine(rest, subject, 'game' in properties);
  if (stray >= 0) {
    throw lineError(
      stray,
      `${quoted(at(rest, stray))} is no property, and no part of the ${subject}. Write "name: value", or indent a line that goes on from the last.`,
    );
  }
  // A record's errors name its lines, which are thus the file's.
  const text = rest.join('\n');
  return { ...properties, [subject]: subject === 'record' ? '\n'.repeat(lineInFile(block)) + text : text.trim() };
}

/** Others may have a `<Diagram>` too, but hardly with these attributes. */
const COMPONENT = new RegExp(String.raw`<(${FIGURE_KINDS.join('|')})\b[^>]*\s(position|record|puzzles)\s*=`, 'i');

function checkHtml(passage: Passage): void {
  const text = passage.text.replace(/<!--.*?-->/gs, (comment) => comment.replace(/[^\n]/g, ''));
  const found = COMPONENT.exec(text);
  if (!found?.[1]) return;
  const line = passage.line + lineCount(text.slice(0, found.index)) - 1;
  throw optionError(
    `${placeOf({ ...passage, line })}: <${found[1]}> is a component, which plain Markdown cannot show. Write a fenced block that opens with \`\`\`${FENCE_NAME} ${found[1].toLowerCase()}, or use MDX.`,
  );
}

export type BlockContext = Omit<FigureContext, 'place'>;

/** Every error and warning of its blocks starts with the file and the line. */
export function blockHandler(contextFor: (file: MarkdownFile) => BlockContext): BlockHandler {
  /** The Markdown of the block that is being rendered. An answer key repeats some from the blocks of its puzzles. */
  let texts: string[] = [];
  const leaveRoom = (text: string) => html`<div class="stillplay-prose"><!--${texts.push(text) - 1}--></div>`;

  function render(block: Block): RenderedBlock {
    const place = placeOf(block);
    texts = [];
    try {
      const kind = kindOf(block);
      const context = contextFor(block.file);
      const warn = (message: string) => context.warn(`${place}: ${message}`);
      const { markdown, ...properties } = propertiesOf(block, kind);
      const choice = checkProperties(`A ${kind} figure`, { markdown: FLAG }, { markdown });
      const prose = choice.markdown ? leaveRoom : undefined;
      return {
        markup: renderFigure(kind, properties, { ...context, page: block.file, place, warn, prose }).source,
        prose: texts,
      };
    } catch (error) {
      if (!(error instanceof StillplayError)) throw error;
      const line = block.line + ('linesDown' in error ? Number(error.linesDown) : 0);
      throw new StillplayError(error.code, `${placeOf({ ...block, line })}: ${error.message}`);
    }
  }
  return { render, checkHtml };
}
