/** Finds the blocks for each Markdown parser. The types name only what is used, so that no parser is a dependency. */
import { fileURLToPath } from 'node:url';
import { fromHtml } from 'hast-util-from-html';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { at, remembered } from '../core/lists.ts';
import { html } from '../markup/html.ts';
import { type BlockHandler, FENCE_NAME, type MarkdownFile, piecesOf, type RenderedBlock } from './blocks.ts';

interface Point {
  line: number;
  offset?: number | undefined;
}

/** A node of mdast, the tree that remark and Sätteri share. */
export interface TreeNode {
  type: string;
  value?: string | undefined;
  lang?: string | null | undefined;
  meta?: string | null | undefined;
  position?: { start: Point; end?: Point } | undefined;
  data?: object | undefined;
  children?: TreeNode[] | undefined;
}

/** The figure, if the node is a block. */
function handleNode(handler: BlockHandler, node: TreeNode, file: MarkdownFile): RenderedBlock | undefined {
  const passage = { file, line: node.position?.start.line ?? 1, text: node.value ?? '' };
  if (node.type === 'html') handler.checkHtml(passage);
  if (node.type !== 'code' || node.lang !== FENCE_NAME) return undefined;
  return handler.render({ ...passage, kind: node.meta ?? '' });
}

/** What Astro tells a plugin about the file. */
interface AstroData {
  readonly astro?: { readonly frontmatter?: Record<string, unknown> | undefined } | undefined;
}

export interface RemarkFile {
  readonly path?: string | undefined;
  readonly value: unknown;
  readonly data: object;
}

/** What a remark plugin gets as `this`. */
export interface RemarkProcessor {
  parse?(text: string): TreeNode;
  data?(): object;
}

type HtmlNode = ReturnType<typeof fromHtml>['children'][number];

const holdsProse = (node: HtmlNode): boolean =>
  node.type === 'comment' || (node.type === 'element' && node.children.some(holdsProse));

/**
 * Parsed HTML, since pipelines drop raw HTML unless told otherwise. It travels as `data`, where plugins that count words
 * or cut excerpts do not look. Only the writer's Markdown is part of the article's own tree.
 */
function remarkNodes(node: HtmlNode, proseAt: (index: number) => TreeNode[]): TreeNode[] {
  if (node.type === 'comment') return proseAt(Number(node.value));
  if (node.type !== 'element') return node.type === 'text' ? [node] : [];
  const data = { hName: node.tagName, hProperties: node.properties };
  if (!holdsProse(node)) return [{ type: FENCE_NAME, children: [], data: { ...data, hChildren: node.children } }];
  return [{ type: FENCE_NAME, children: node.children.flatMap((child) => remarkNodes(child, proseAt)), data }];
}

/** Lets a pipeline that ends in Markdown write a figure as raw HTML. */
const AS_MARKDOWN = { handlers: { [FENCE_NAME]: ({ data }: { data: { source: string } }) => data.source } };

export function remarkTransformer(handler: BlockHandler, processor?: RemarkProcessor) {
  const settings: { toMarkdownExtensions?: object[] } = processor?.data?.() ?? {};
  settings.toMarkdownExtensions = [...(settings.toMarkdownExtensions ?? []), AS_MARKDOWN];

  function figureNode(block: RenderedBlock): TreeNode {
    const parse = (text: string): TreeNode => processor?.parse?.(text) ?? fromMarkdown(text);
    const proseAt = (index: number) => parse(at(block.prose, index)).children ?? [];
    const figure = at(remarkNodes(at(fromHtml(block.markup, { fragment: true }).children, 0), proseAt), 0);
    return { ...figure, data: { ...figure.data, source: piecesOf(block).join('\n\n') } };
  }

  return (tree: TreeNode, { path, value, data }: RemarkFile): void => {
    const file = { path, source: String(value), frontMatter: (data as AstroData).astro?.frontmatter };
    function visit({ children }: TreeNode): void {
      children?.forEach((node, index) => {
        const block = handleNode(handler, node, file);
        if (block) children[index] = figureNode(block);
        else visit(node);
      });
    }
    visit(tree);
  };
}

interface SatteriContext {
  readonly source: string;
  readonly fileURL?: URL | undefined;
  readonly data?: AstroData;
  replaceNode(node: TreeNode, replacements: object[]): void;
}

/** For Sätteri, the parser of Astro 7. */
export function satteriPlugin(handler: BlockHandler, name: string) {
  // A document's blocks must share one file, by which an answer key finds its puzzles. They share its `data`.
  const files = new WeakMap<object, MarkdownFile>();
  function visit(node: TreeNode, context: SatteriContext): void {
    if (node.type === 'code' && node.lang !== FENCE_NAME) return;
    const { fileURL, data = {} } = context;
    const file = remembered(files, data, () => ({
      path: fileURL && fileURLToPath(fileURL),
      source: context.source,
      frontMatter: data.astro?.frontmatter,
    }));
    const block = handleNode(handler, node, file);
    const nodeOf = (piece: string, index: number) =>
      index % 2 === 0 ? { type: 'html', value: piece } : { raw: piece };
    if (block) context.replaceNode(node, piecesOf(block).map(nodeOf));
  }
  return { name, options: { position: true }, code: visit, html: visit };
}

/** As in MDX, where neither an indent nor a tag starts a block that could hide a fence. */
const MDX_SYNTAX = { extensions: [{ disable: { null: ['codeIndented', 'htmlFlow', 'htmlText'] } }] };

const blocksIn = (node: TreeNode): TreeNode[] =>
  node.lang === FENCE_NAME ? [node] : (node.children ?? []).flatMap(blocksIn);

/** Astro's MDX with its blocks replaced. It works on the source, since a host's `mdx()` may shut out all other plugins. */
export function mdxWithFigures(handler: BlockHandler, source: string, path: string): string {
  const [, lang] = /^lang:\s*["']?([\w-]+)/m.exec(/^---.*?^---/ms.exec(source)?.[0] ?? '') ?? [];
  const file = { path, source, frontMatter: { lang } };
  const withoutComments = source.replace(/^\s*\{\s*\/\*.*?\*\/\s*\}/gms, (comment) => comment.replace(/\S/g, ' '));
  return blocksIn(fromMarkdown(withoutComments, MDX_SYNTAX)).reduceRight((text, node) => {
    const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end?.offset];
    const lines = source.slice(start, end).split('\n');
    const margin = source.slice(source.lastIndexOf('\n', start) + 1, start).replace(/[^>\s]/g, ' ');
    const pieces = piecesOf(handleNode(handler, node, file) as RenderedBlock).map((piece, index) =>
      index % 2 === 0 ? `<Fragment set:html={${JSON.stringify(piece)}} />` : piece,
    );
    // Blank lines keep the numbers of the later ones, for MDX's own errors.
    const figure = pieces.join('\n\n').split('\n');
    const padded = [...figure, ...lines.slice(figure.length).fill('')];
    return text.slice(0, start) + padded.join(`\n${margin}`) + text.slice(end);
  }, source);
}

interface Token {
  type: string;
  info: string;
  content: string;
  map: [number, number] | null;
  children: Token[] | null;
}

export interface MarkdownIt {
  render?(source: string, env?: object): string;
  core: { ruler: { push(name: string, rule: (state: { src: string; env: unknown; tokens: Token[] }) => void): void } };
}

/** What markdown-it is told about the file. Eleventy gives all of a page's data, its front matter included. */
interface Environment extends Readonly<Record<string, unknown>> {
  readonly page?: { readonly inputPath?: string; readonly lang?: string };
  readonly frontmatter?: Record<string, unknown>;
}

export function addToMarkdownIt(parser: MarkdownIt, handler: BlockHandler): void {
  parser.core.ruler.push(FENCE_NAME, ({ src: source, env, tokens }) => {
    const { path, page, cleanUrls, frontmatter, lang = page?.lang } = (env ?? {}) as Environment;
    const ownPath = typeof path === 'string' ? path : undefined;
    const file = { path: page?.inputPath ?? ownPath, source, frontMatter: { lang, ...frontmatter } };
    const figures = new Set<Token | undefined>();
    for (const token of tokens) {
      const passage = { file, line: (token.map?.[0] ?? 0) + 1, text: token.content };
      for (const { type, content } of [token, ...(token.children ?? [])]) {
        if (!type.startsWith('html_')) continue;
        // A token inside a paragraph has no line of its own.
        const above = token.content.slice(0, Math.max(0, token.content.indexOf(content))).replace(/[^\n]/g, '');
        handler.checkHtml({ ...passage, text: above + content });
      }
      const [name, ...kind] = token.info.trim().split(/\s+/);
      if (token.type !== 'fence' || name !== FENCE_NAME) continue;
      token.type = 'html_block';
      token.content = piecesOf(handler.render({ ...passage, kind: kind.join(' ') }))
        .map((piece, index) => (index % 2 === 0 ? piece : parser.render?.(piece, { ...(env as object) })))
        .join('');
      token.content += '\n';
      figures.add(token);
    }
    // Only VitePress gives `cleanUrls`.
    if (cleanUrls !== undefined && !page?.inputPath) wrapForVitePress(tokens, figures);
  });
}

/**
 * VitePress compiles a page as a Vue template, which would drop a style element and run an author's `{{ }}`. The class
 * keeps its router from taking our pages for its own. Neighbours share a wrapper, so that small ones can make a row.
 */
function wrapForVitePress(tokens: readonly Token[], figures: ReadonlySet<Token | undefined>): void {
  let run = '';
  for (const [index, token] of tokens.entries()) {
    if (!figures.has(token)) continue;
    run += token.content;
    token.content = '';
    if (figures.has(tokens[index + 1])) continue;
    token.content = `${html`<div class="vp-raw" v-html="${JSON.stringify(run.trimEnd())}"></div>`}\n`;
    run = '';
  }
}
