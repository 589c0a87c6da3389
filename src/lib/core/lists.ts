/** `list[index]` where the index is known to be valid. */
export function at<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} in a list of ${list.length}.`);
  return item;
}

/** 0, 1, … `length` - 1. `Array.from` takes seven times as long. */
export const range = (length: number): number[] => new Array(length).fill(0).map((_, index) => index);

/** Items by key, in order of first appearance. Node 20 lacks `Map.groupBy`. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) remembered(groups, keyOf(item), (): Item[] => []).push(item);
  return groups;
}

export const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

type Store<Key, Value> = { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown };

/** What `known` has under `key`, made first if need be. */
export function remembered<Key, Value>(known: Store<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  const kept = known.get(key);
  if (kept !== undefined) return kept;
  const value = make(key);
  known.set(key, value);
  return value;
}

/** Remembers what `make` gives for each object, for as long as that object lives. */
export function perObject<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => remembered(made, key, make);
}
