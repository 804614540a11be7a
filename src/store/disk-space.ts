/** What files take on the disk, as `du` counts it. */
import type { Monitor } from '../base/progress.ts'
import { walkTree } from '../base/tree.ts'

/** The bytes that come free when `roots` are deleted. Holes take none, and a file with a name elsewhere stays. */
export function spaceOfTrees(roots: string[], monitor: Monitor): number {
  const namesSeen = new Map<string, number>()
  let bytes = 0
  for (const { stats } of roots.values().flatMap((root) => walkTree(root, monitor, () => {}))) {
    if (stats.nlink > 1 && !stats.isDirectory()) {
      const file = `${stats.dev} ${stats.ino}`
      namesSeen.set(file, (namesSeen.get(file) ?? 0) + 1)
      if (namesSeen.get(file) !== stats.nlink) continue
    }
    bytes += stats.blocks * 512
  }
  return bytes
}
