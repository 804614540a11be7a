/** Which nodes of a tree are ticked, also those that were never loaded. A node follows the nearest mark above it. */

export type Marks = ReadonlyMap<string, boolean>

const isUnder = (folder: string, path: string): boolean => path.startsWith(folder) && /[/\\]/.test(path.charAt(folder.length))

function inherited(marks: Marks, path: string): boolean {
  for (let end = path.length; end > 0; end = Math.max(path.lastIndexOf('/', end - 1), path.lastIndexOf('\\', end - 1))) {
    const mark = marks.get(path.slice(0, end))
    if (mark !== undefined) return mark
  }
  return false
}

export function tickOf(marks: Marks, path: string): boolean | 'mixed' {
  const own = inherited(marks, path)
  for (const [marked, mark] of marks) if (mark !== own && isUnder(path, marked)) return 'mixed'
  return own
}

/**
 * Ticks or unticks `path` and all under it. `siblingsOf` gives a node's folder and all that is in it, where that is
 * known, so that a folder whose nodes all agree takes on their state.
 */
export function withTick(
  marks: Marks,
  path: string,
  isTicked: boolean,
  siblingsOf: (path: string) => [string, string[]] | undefined,
): Marks {
  const changed = new Map([...marks].filter(([marked]) => marked !== path && !isUnder(path, marked)))
  if (inherited(changed, path) === isTicked) return changed
  changed.set(path, isTicked)
  const [folder, siblings = []] = siblingsOf(path) ?? []
  const allAgree = folder !== undefined && siblings.every((sibling) => tickOf(changed, sibling) === isTicked)
  return allAgree ? withTick(changed, folder, isTicked, siblingsOf) : changed
}

export const markedAs = (marks: Marks, isTicked: boolean): string[] =>
  [...marks].filter(([, mark]) => mark === isTicked).map(([path]) => path)
