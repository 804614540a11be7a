/** Lists that are known not to be empty, and sums. */

export type Some<Item> = [Item, ...Item[]]

export const isSome = <Item>(items: Item[]): items is Some<Item> => items.length > 0

export const lastOf = <Item>(items: Some<Item>): Item => items.at(-1) ?? items[0]

/** The items that have the same key, in the order in which each key first appears. */
export const groupsBy = <Item>(items: Item[], keyOf: (item: Item) => unknown): Some<Item>[] =>
  // V8 reserves room in an array that grows, which for a group of one is most of its memory. A copy has none.
  Array.from(Map.groupBy(items, keyOf).values(), (group) => group.slice()).filter(isSome)

export const sumOf = <Item>(items: Item[], amountOf: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amountOf(item), 0)
