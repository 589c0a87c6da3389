import { StillplayError } from '../core/errors.ts';

const SCHEMES = ['http:', 'https:', 'mailto:', 'tel:'];
const ANY_SITE = 'https://example.org/';

/** Whether an address means the same on every page. */
export const isRooted = (href: string): boolean => href.startsWith('/') || URL.canParse(href);

/** Refuses an address that is empty or could run a script. It is parsed as a browser would parse it. */
export function checkedHref(href: string): string {
  if (href.trim() && URL.canParse(href, ANY_SITE) && SCHEMES.includes(new URL(href, ANY_SITE).protocol)) return href;
  throw new StillplayError(
    'option',
    `Cannot link to ${JSON.stringify(href)}. Give a path such as /about/, or an address that starts with https: or mailto:.`,
  );
}
