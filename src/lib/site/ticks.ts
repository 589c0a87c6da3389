/**
 * Progress between visits. A link that only success offers leads to an address of its own, and a tick is a link to the
 * same address, coloured by `:visited`. Nobody can follow a tick, which would make it true.
 */
import { type Html, html } from '../markup/html.ts';

export const tick = (href: string): Html => html`<a class="tick" href="${href}" hidden inert></a>`;
