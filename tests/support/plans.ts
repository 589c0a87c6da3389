import { loadStyles } from '../../src/lib/files/user-modules.ts';
import { planSite } from '../../src/lib/site/plan.ts';

const styles = loadStyles();

export const FILES = { format: 'file', trailingSlash: true, root: '/' };
export const FOLDERS = { ...FILES, format: 'directory' };

/** Plans a site without Astro, and gives a way to render any of its pages and sheets. */
export function planned(spec = {}) {
  const plan = planSite({
    hosting: FILES,
    styles,
    hasHome: false,
    editions: [],
    positions: [],
    maxPages: 20_000,
    ...spec,
  });
  const files = [...plan.pages, ...plan.assets];
  return { ...plan, render: (path) => String(files.find((file) => file.path === path).render()) };
}
