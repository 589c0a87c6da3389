import { type Content, type Html, html } from '../../markup/html.ts';
import type { Route } from '../routes.ts';
import type { Button } from './view-model.ts';

/** Targets for fragments. They are never drawn, so going there scrolls nothing, not even an article around it. */
export const anchorsMarkup = (ids: readonly string[]): Content => ids.map((id) => html`<i id="${id}"></i>`);

/** It has no text, so that a text browser shows each link once. */
const twin = (href: string | undefined, look: string, name: Html): Content =>
  href && html`<a href="${href}" class="${look}" aria-label="${name}" hidden></a>`;

/** A link and its twins, of which the style sheet shows one: see `routes.ts`. */
export function linkMarkup({ href, withHints, waiting }: Route, text: string): Html {
  const name = html`${text}`;
  const waits = waiting && [twin(waiting.href, 'waits', name), twin(waiting.withHints, 'waits hinted', name)];
  return html`<a href="${href}">${name}</a>${twin(withHints, 'hinted', name)}${waits}`;
}

export const buttonsMarkup = (buttons: readonly Button[]): Html =>
  html`<p class="buttons">${buttons.map(({ label, route }) => html`<span class="button">${linkMarkup(route, label)}</span> `)}</p>`;
