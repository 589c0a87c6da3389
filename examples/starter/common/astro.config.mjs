import { defineConfig } from 'astro/config';
import stillplay from 'stillplay';

export default defineConfig({
  integrations: [
    // All the options: node_modules/stillplay/docs/astro.md
    stillplay({
      host: {
        name: 'Games club',
        // For the foot of every page, as in [{ label: 'Imprint', href: 'imprint.html' }]
        links: [],
      },
      lang: 'en',
      editions: [
        'einstein/engine',
        'einstein/two-player',
        'einstein/learn',
        'einstein/puzzles',
        'tic-tac-toe/easy',
        'tic-tac-toe/engine',
      ],
      articles: { 'src/posts': '/' },
      prefix: '',
    }),
  ],
  // With this and no prefix, the games have the addresses that Stillplay's manual gives.
  build: { format: 'file' },
  devToolbar: { enabled: false },
});
