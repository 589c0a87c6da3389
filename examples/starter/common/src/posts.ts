import type { MarkdownInstance } from 'astro';

type Post = MarkdownInstance<{ title?: string; description?: string; date?: string }>;

const timeOf = ({ frontmatter }: Post) => new Date(frontmatter.date ?? 0).getTime();

/** The Markdown files in `posts/`, the newest first. */
export const posts = Object.entries(import.meta.glob<Post>('./posts/*.md', { eager: true }))
  .sort(([, a], [, b]) => timeOf(b) - timeOf(a))
  .map(([file, post]) => {
    const name = file.slice('./posts/'.length, -'.md'.length);
    return { name, title: post.frontmatter.title ?? post.getHeadings()[0]?.text ?? name, post };
  });
