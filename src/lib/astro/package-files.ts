/** Both `src/lib/astro` and its compiled copy, `build/lib/astro`, lie three folders below the package's root. */
const PACKAGE_ROOT = '../../../';

export const packageFile = (path: string): URL => new URL(PACKAGE_ROOT + path, import.meta.url);
