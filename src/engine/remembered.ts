/** The same function, which works out its answer only once for each object. */
export function remembered<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, workOut(key)).get(key)!;
}
