import { type Content, type Html, html } from '../../markup/html.ts';
import type { Route } from '../routes.ts';
import type { Button } from './view-model.ts';

/** Targets for fragments. They are never drawn, so going there scrolls nothing, not even an article around it. */
export const anchorsMarkup = (ids: readonly string[]): Content => ids.map((id) => html`<i id="${id}"></i>`);

/** It has no text, so that a text browser shows each link once. */
const twin = (href: string | undefined, name: string, look: string): Content =>
  href && html`<a href="${href}" class="${look}" aria-label="${name}" hidden></a>`;

/** The twins that follow a link. The style sheet shows one of them all: see `routes.ts`. */
const twinsMarkup = ({ withHints, waiting }: Route, name: string): Content => [
  twin(withHints, name, 'hinted'),
  waiting && [twin(waiting.href, name, 'waits'), twin(waiting.withHints, name, 'waits hinted')],
];

export const linkMarkup = (route: Route, name: string): Html =>
  html`<a href="${route.href}">${name}</a>${twinsMarkup(route, name)}`;

export const buttonsMarkup = (buttons: readonly Button[]): Html =>
  html`<p class="buttons">${buttons.map(({ label, route }) => html`<span class="button">${linkMarkup(route, label)}</span> `)}</p>`;
