/** Makes one value for each key, at its first use, and keeps it. Keys that are objects count as the same if their JSON is. */
export function onePer<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<unknown, Value>()
  return (key) => {
    const id = typeof key === 'object' ? JSON.stringify(key) : key
    if (!made.has(id)) made.set(id, make(key))
    return made.get(id) as Value
  }
}
