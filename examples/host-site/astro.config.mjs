// What `stillplay init` does not show: MDX, games of one's own, other colours, and games in a corner of a blog.
import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import stillplay from 'stillplay';

export default defineConfig({
  site: 'https://example.org',
  base: '/blog',
  integrations: [
    mdx(),
    stillplay({
      prefix: 'games',
      editions: ['tic-tac-toe/engine', 'einstein/engine'],
      positions: [
        { folder: 'last-race', start: '00000-02000-00000-000e0-00000-r', title: 'The last race' },
        { folder: 'hexapawn', start: 'bbb-000-rrr-r', engine: 'red', game: './src/hexapawn.ts' },
        { folder: 'nim', start: '3-4-5-r', game: './src/nim.ts' },
        { folder: 'piggy-bank', start: '0-0-0-r', game: './src/piggy-bank.ts' },
      ],
      host: { name: 'A blog about games', links: [{ label: 'Nim', href: 'games/nim/' }] },
      customCss: './src/stillplay.css',
    }),
  ],
});
