import { StillplayError } from '../core/errors.ts';

const SCHEMES = ['http:', 'https:', 'mailto:', 'tel:'];
const ANY_SITE = 'https://example.org/';

/** Whether an address means the same on every page. */
export const isRooted = (href: string): boolean => href.startsWith('/') || URL.canParse(href);

/** A domain or an e-mail address without its scheme, which a browser would take for a path. */
const BARE_EMAIL = /^[^\s/:@]+@[^\s/]+$/;
const BARE_DOMAIN =
  /^(www\.|([\w-]+\.)+(?!(html?|php|pdf|txt|xml|md|aspx?|rss|atom|json)\b)[a-z]{2,}(:\d+)?([/?#]|$))/i;

/** Refuses an address that is empty, lacks its scheme or could run a script. It is parsed as a browser would parse it. */
export function checkedHref(href: string): string {
  const scheme = (BARE_EMAIL.test(href) && 'mailto:') || (BARE_DOMAIN.test(href) && 'https://');
  if (scheme) {
    throw new StillplayError(
      'option',
      `${JSON.stringify(href)} would be taken for a file beside the page. Write ${scheme}${href}, or ./${href} if it is one.`,
    );
  }
  if (href.trim() && URL.canParse(href, ANY_SITE) && SCHEMES.includes(new URL(href, ANY_SITE).protocol)) return href;
  throw new StillplayError(
    'option',
    `Cannot link to ${JSON.stringify(href)}. Give a path such as /about/, or an address that starts with https: or mailto:.`,
  );
}
