/** A build renders the same fragments on thousands of pages. These let it make each of them once. */
import { type Content, Html, html } from '../markup/html.ts';

/** Markup as one piece. The engine otherwise keeps a string as the tree of its parts, and walks it for every page. */
export function solid(content: Content): Html {
  const { source } = html`${content}`;
  return new Html([source.slice(0, 1), source.slice(1)].join(''));
}

/** Remembers what `make` gives for each object, for as long as that object lives. */
export function perObject<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

/** The markup that `made` has under `key`, made first if need be. */
export function reused(made: Map<string, Html>, key: string, make: () => Content): Html {
  const known = made.get(key);
  if (known) return known;
  const markup = solid(make());
  made.set(key, markup);
  return markup;
}
