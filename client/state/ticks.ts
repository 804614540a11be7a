/** Which nodes of a tree are ticked, also those that were never loaded. */

/** The nodes that were ticked or unticked. Any other node follows the nearest of these above it. */
export type Ticks = ReadonlyMap<string, boolean>

const isUnder = (folder: string, path: string): boolean => path.startsWith(folder) && /[/\\]/.test(path.charAt(folder.length))

function inherited(ticks: Ticks, path: string): boolean {
  for (let end = path.length; end > 0; end = Math.max(path.lastIndexOf('/', end - 1), path.lastIndexOf('\\', end - 1))) {
    const tick = ticks.get(path.slice(0, end))
    if (tick !== undefined) return tick
  }
  return false
}

export function tickOf(ticks: Ticks, path: string): boolean | 'mixed' {
  const own = inherited(ticks, path)
  for (const [node, tick] of ticks) if (tick !== own && isUnder(path, node)) return 'mixed'
  return own
}

/**
 * Ticks or unticks `path` and all under it. `siblingsOf` gives a node's folder and all that is in it, where that is
 * known, so that a folder whose nodes all agree takes on their state.
 */
export function withTick(
  ticks: Ticks,
  path: string,
  isTicked: boolean,
  siblingsOf: (path: string) => [string, string[]] | undefined,
): Ticks {
  const changed = new Map([...ticks].filter(([node]) => node !== path && !isUnder(path, node)))
  if (inherited(changed, path) === isTicked) return changed
  changed.set(path, isTicked)
  const [folder, siblings = []] = siblingsOf(path) ?? []
  const allAgree = folder !== undefined && siblings.every((sibling) => tickOf(changed, sibling) === isTicked)
  return allAgree ? withTick(changed, folder, isTicked, siblingsOf) : changed
}

export const nodesSetTo = (ticks: Ticks, isTicked: boolean): string[] =>
  [...ticks].filter(([, tick]) => tick === isTicked).map(([path]) => path)
