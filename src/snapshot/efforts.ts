/** Works out what to cover for one call beyond the workspace's own cover. */
import { failureIn } from '../base/errors.ts'
import { ancestors, isWithin } from '../base/paths.ts'
import type { Monitor } from '../base/progress.ts'
import { walkTree } from '../base/tree.ts'
import type { Named } from '../command/reading.ts'
import type { Node } from './node.ts'
import type { Snapshot } from './snapshot.ts'

/** What one call may spend on folders that it will probably not touch. */
const SMALL = { files: 2000, bytes: 32 << 20 }

/** A folder in `skip` may be in the snapshot for another call's sake, and leaves it when that call ends. */
function isSkipped(node: Node | undefined, roots: string[], skip: string[]): boolean {
  if (!node?.children) return false
  if (node.gap === 'rebuildable' || node.gap === 'skipped') return true
  return !roots.includes(node.path) && (skip.includes(node.name) || skip.includes(node.path))
}

/** Whether a scan of `roots` comes to `path` itself. */
export function isAlwaysCovered(path: string, snapshot: Snapshot, roots: string[], skip: string[] = []): boolean {
  const root = roots.find((each) => isWithin(each, path))
  return (
    root !== undefined &&
    !ancestors(path).some((folder) => folder.length > root.length && isSkipped(snapshot.find(folder), roots, skip))
  )
}

/** Replaces each named path of less than full effort by the parts of it that are covered in full. */
export function settleEfforts(named: Named[], snapshot: Snapshot, roots: string[], skip: string[], monitor: Monitor): Named[] {
  const isLeftOut = (node: Node | undefined): boolean => isSkipped(node, roots, skip)
  const left = { ...SMALL }
  return named.flatMap((each): Named[] => {
    if (each.effort === 'all') return [each]
    const isInside = isAlwaysCovered(each.path, snapshot, roots, skip) && !isLeftOut(snapshot.find(each.path))
    if (!isInside && each.effort === 'outside') return [{ ...each, effort: 'all' }]
    const leftOut = isInside
      ? [...(snapshot.find(each.path)?.walk().filter(isLeftOut) ?? [])].map(({ path }) => path)
      : [each.path]
    return leftOut.filter((path) => takeIfSmall(path, left, monitor)).map((path) => ({ ...each, path, effort: 'all' }))
  })
}

function takeIfSmall(root: string, left: typeof SMALL, monitor: Monitor): boolean {
  let { files, bytes } = left
  let isSmall = false
  // What cannot be read cannot be copied either.
  failureIn(
    () =>
      (isSmall = walkTree(root, monitor).every(({ stats }) => --files >= 0 && (bytes -= stats.isFile() ? stats.size : 0) >= 0)),
  )
  if (isSmall) Object.assign(left, { files, bytes })
  return isSmall
}
