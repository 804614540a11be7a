/** Lays out a tree whose folders load one at a time as flat rows. */

export interface Level<Node> {
  total: number
  nodes: Node[]
}

export type TreeRow<Node> = { depth: number; parent: string } & ({ node: Node } | { node?: undefined; remaining: number })

/** The key of the top level. */
export const TOP = ''

/** How many nodes of a folder are loaded at a time. */
export const BATCH = 200

export function flattenTree<Node extends { ref: string }>(
  levelOf: (folder: string) => Level<Node> | undefined,
  parent: string = TOP,
  depth: number = 0,
): TreeRow<Node>[] {
  const level = levelOf(parent)
  if (!level) return []
  const rows = level.nodes.flatMap((node) => [{ depth, parent, node }, ...flattenTree(levelOf, node.ref, depth + 1)])
  return level.total > level.nodes.length ? [...rows, { depth, parent, remaining: level.total - level.nodes.length }] : rows
}

export const keyOf = (row?: TreeRow<{ ref: string }>): string | undefined => row && (row.node?.ref ?? `more ${row.parent}`)

/** For `withTick`: a row's folder and all that is in it, if all of it is loaded. */
export function siblingsIn<Node extends { ref: string }>(rows: TreeRow<Node>[]): (ref: string) => [string, string[]] | undefined {
  return (ref) => {
    const parent = rows.find(({ node }) => node?.ref === ref)?.parent
    const level = rows.filter((row) => row.parent === parent)
    const refs = level.flatMap(({ node }) => node?.ref ?? [])
    return parent && refs.length === level.length ? [parent, refs] : undefined
  }
}

export function withOpen(expanded: ReadonlyMap<string, number>, folder: string, shown: number): ReadonlyMap<string, number> {
  const changed = new Map(expanded)
  if (shown > 0) changed.set(folder, shown)
  else changed.delete(folder)
  return changed
}
