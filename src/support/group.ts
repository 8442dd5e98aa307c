export type Group<T> = [T, ...T[]];

/** Node 20 has no `Map.groupBy`. Keys and values keep their first order. */
export function groupBy<T, K>(values: Iterable<T>, keyOf: (value: T) => K): Map<K, Group<T>> {
  const groups = new Map<K, Group<T>>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** The groups of `groupBy`, without their keys. */
export function groupsOf<T>(values: Iterable<T>, keyOf: (value: T) => unknown): Group<T>[] {
  return [...groupBy(values, keyOf).values()];
}

/** The most frequent value. A tie goes to the one seen first. */
export function commonest<T>(values: Iterable<T>): T | undefined {
  return [...groupBy(values, (value) => value)].sort((a, b) => b[1].length - a[1].length)[0]?.[0];
}

/** The values that have each key. */
export function indexBy<T>(values: readonly T[], keysOf: (value: T) => readonly string[]): Map<string, T[]> {
  const pairs = values.flatMap((value) => [...new Set(keysOf(value))].map((key) => ({ key, value })));
  return new Map([...groupBy(pairs, ({ key }) => key)].map(([key, same]) => [key, same.map(({ value }) => value)]));
}
