/** `make`, run once for each object. What it gives is kept for as long as the object is, and must not be changed. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key): Value => madeOnce(made, key, () => make(key));
}

interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** What `store` has under `key`, which `make` gives the first time. */
export function madeOnce<Key, Value>(store: Store<Key, Value>, key: Key, make: () => Value): Value {
  const known = store.get(key);
  if (known !== undefined || store.has(key)) return known as Value;
  const value = make();
  store.set(key, value);
  return value;
}
