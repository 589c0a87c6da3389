import type { AstroConfig, AstroIntegration } from 'astro';
import type { Hosting } from '../site/addresses.ts';
import { embedCollector } from './late-files.ts';
import { readOptions, type Settings, type StillplayOptions } from './options.ts';
import { packageFile } from './package-files.ts';
import { virtualModules } from './virtual-modules.ts';

/** Files in `src/pages`. Each is routed by its own name, below the prefix. */
const SHARED_ROUTES = ['[...sheet].css.ts', 'icon.svg.ts', 'share.png.ts'];
const HOME_ROUTES = ['404.astro', 'how-it-works.astro', 'example-article.astro', 'sitemap.xml.ts'];

function hostingOf(config: AstroConfig, prefix: string, isDevServer: boolean): Hosting {
  const isDirectory = isDevServer || config.build.format === 'directory';
  return {
    format: isDirectory ? 'directory' : 'file',
    trailingSlash: config.trailingSlash !== 'never',
    root: `/${config.base}/${prefix}/`.replace(/\/+/g, '/'),
    origin: config.site && new URL(config.site).origin,
  };
}

/** `hasHome` makes Stillplay the whole site, with its own home page, 404 and sitemap. */
export function createIntegration(settings: Settings, hasHome: boolean): AstroIntegration {
  let finalConfig: AstroConfig | undefined;
  const embeds = embedCollector(settings.prefix);
  return {
    name: 'stillplay',
    hooks: {
      'astro:config:setup'({ config, command, addWatchFile, injectRoute, updateConfig }) {
        if (settings.customCss) addWatchFile(new URL(settings.customCss, config.root));
        const pageRoute = command === 'dev' ? '[...page].astro' : '[...page].html.ts';
        for (const file of [pageRoute, ...SHARED_ROUTES, ...(hasHome ? HOME_ROUTES : [])]) {
          const route = file.replace(/\.\w+$/, '');
          const pattern = `/${[settings.prefix, route].filter(Boolean).join('/')}`;
          injectRoute({ pattern, entrypoint: packageFile(`src/pages/${file}`), prerender: true });
        }
        const hosting = () => hostingOf(finalConfig ?? config, settings.prefix, command === 'dev');
        updateConfig({ vite: { plugins: [virtualModules({ settings, hasHome, root: config.root, hosting })] } });
      },
      'astro:config:done'({ config }) {
        finalConfig = config;
      },
      ...embeds,
    },
  };
}

/** Adds Stillplay's games, and your own positions, to an Astro site. */
export const stillplay = (options?: StillplayOptions): AstroIntegration =>
  createIntegration(readOptions(options), false);
