/** Finds the blocks for each Markdown parser. The types name only what is used, so that no parser is a dependency. */
import { fileURLToPath } from 'node:url';
import { fromHtml } from 'hast-util-from-html';
import { type BlockHandler, FENCE_NAME, type MarkdownFile } from './blocks.ts';

/** A node of mdast, the tree that remark and Sätteri share. */
export interface TreeNode {
  type: string;
  value?: string | undefined;
  lang?: string | null | undefined;
  meta?: string | null | undefined;
  position?: { start: { line: number } } | undefined;
  children?: TreeNode[] | undefined;
}

/** The figure's markup, if the node is a block. */
function handleNode(handler: BlockHandler, node: TreeNode, file: MarkdownFile): string | undefined {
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

/** The figure as parsed HTML, since pipelines drop raw HTML unless told otherwise, and as raw HTML for the rest. */
function remarkNode(markup: string) {
  const [figure] = fromHtml(markup, { fragment: true }).children.filter((node) => node.type === 'element');
  const data = { hName: figure?.tagName, hProperties: figure?.properties, hChildren: figure?.children };
  return { type: 'paragraph', children: [{ type: 'html', value: markup }], data };
}

export const remarkTransformer =
  (handler: BlockHandler) =>
  (tree: TreeNode, { path, value, data }: RemarkFile): void => {
    const file = { path, source: String(value), frontMatter: (data as AstroData).astro?.frontmatter };
    function visit({ children }: TreeNode): void {
      children?.forEach((node, index) => {
        const markup = handleNode(handler, node, file);
        if (markup) children[index] = remarkNode(markup);
        else visit(node);
      });
    }
    visit(tree);
  };

interface SatteriContext {
  readonly source: string;
  readonly fileURL?: URL | undefined;
  readonly sourceFormat?: string;
  readonly data?: AstroData;
}

/** For Sätteri, the parser of Astro 7. */
export function satteriPlugin(handler: BlockHandler, name: string) {
  function visit(node: TreeNode, context: SatteriContext) {
    if (node.type === 'code' && node.lang !== FENCE_NAME) return undefined;
    const path = context.fileURL && fileURLToPath(context.fileURL);
    const file = { path, source: context.source, frontMatter: context.data?.astro?.frontmatter };
    const value = handleNode(handler, node, file);
    if (!value) return undefined;
    if (context.sourceFormat !== 'mdx') return { type: 'html', value };
    const attributes = [{ type: 'mdxJsxAttribute', name: 'set:html', value }];
    return { type: 'mdxJsxFlowElement', name: 'Fragment', attributes, children: [] };
  }
  return { name, options: { position: true }, code: visit, html: visit };
}

interface Token {
  type: string;
  info: string;
  content: string;
  map: [number, number] | null;
  children: Token[] | null;
}

export interface MarkdownIt {
  core: { ruler: { push(name: string, rule: (state: { src: string; env: unknown; tokens: Token[] }) => void): void } };
}

/** Where VitePress and Eleventy name the file. */
interface Environment {
  readonly path?: string;
  readonly page?: { readonly inputPath?: string };
}

export function addToMarkdownIt(parser: MarkdownIt, handler: BlockHandler): void {
  parser.core.ruler.push(FENCE_NAME, ({ src: source, env, tokens }) => {
    const { path, page } = (env ?? {}) as Environment;
    const file = { path: path ?? page?.inputPath, source };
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
      token.content = `${handler.render({ ...passage, kind: kind.join(' ') })}\n`;
    }
  });
}
