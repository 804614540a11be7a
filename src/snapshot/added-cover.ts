/** What is added to the cover for a call, and how large that may be. */
import { basename } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { unless } from '../base/errors.ts'
import { inspectIfAllowed, namesIn } from '../base/files.ts'
import { ancestors, childPath, isWithin } from '../base/paths.ts'
import type { Monitor } from '../base/progress.ts'
import type { Named } from '../command/reading.ts'
import { DEPENDENCY_FOLDERS } from '../store/rebuildable.ts'
import { isMarkedRebuildable } from './cover.ts'
import type { Node } from './node.ts'
import type { Snapshot } from './snapshot.ts'

interface Allowance {
  files: number
  bytes: number
}

/** What is left of `most` after all at and under `top`. Undefined if that is more. `entered` picks the names that count. */
function leftAfter(
  top: string,
  most: Allowance,
  entered: (names: string[]) => string[],
  monitor: Monitor,
): Allowance | undefined {
  const left = { ...most }
  const fits = (path: string): boolean => {
    monitor.report('scanning', most.files - left.files, 0)
    const stats = inspectIfAllowed(path)
    if (!stats?.isDirectory()) return --left.files >= 0 && (left.bytes -= stats?.size ?? 0) >= 0
    return entered(unless(['EACCES', 'EPERM'], () => namesIn(path)) ?? []).every((name) => fits(childPath(path, name)))
  }
  return fits(top) ? left : undefined
}

/** Whether `folder` has at most `most` files and bytes, apart from the folders that the cover would leave out by their names. */
export function isAtMost(folder: string, most: Allowance, skip: string[], monitor: Monitor): boolean {
  const isLeftOut = (name: string): boolean => name === '.git' || DEPENDENCY_FOLDERS.has(name) || skip.includes(name)
  const entered = (names: string[]): string[] =>
    isMarkedRebuildable(new Set(names)) ? [] : names.filter((name) => !isLeftOut(name))
  return leftAfter(folder, most, entered, monitor) !== undefined
}

/** A call would wait too long for the copy of a larger folder. */
export const LARGEST_OUTER_ROOT = { files: 50_000, bytes: 2 ** 30 }
export const LARGEST_DEPENDENCIES = { files: 60_000, bytes: 2 ** 30 }

/** The most that is copied for one call from folders that it will probably not touch. */
const SMALL = { files: 2000, bytes: 32 << 20 }

/** Whether the workspace's cover leaves a folder out. That also holds while the snapshot has it whole, because a call named it. */
function isSkipped(node: Node | undefined, roots: string[], skip: string[]): boolean {
  if (!node?.children) return false
  if (node.gap === 'rebuildable' || node.gap === 'skipped') return true
  const isByName = DEPENDENCY_FOLDERS.has(node.name) || skip.includes(node.name) || skip.includes(node.path)
  return !roots.includes(node.path) && (isByName || isMarkedRebuildable(node.children))
}

/** Whether `path` is covered with no call naming it: it lies in one of `roots`, and in no skipped folder. */
export function isAlwaysCovered(path: string, snapshot: Snapshot, roots: string[], skip: string[] = []): boolean {
  const root = roots.find((each) => isWithin(each, path))
  return (
    root !== undefined &&
    !ancestors(path).some((folder) => folder.length > root.length && isSkipped(snapshot.find(folder), roots, skip))
  )
}

interface CoveredNow {
  snapshot: Snapshot
  roots: string[]
  skip: string[]
  /** The dependency folders that are known to be small enough. */
  measured: ReadonlySet<string>
  monitor: Monitor
}

/**
 * Turns what a command names into the paths to cover for it, all with the `effort` "all". Of a path that is covered only
 * if it is small, these are the parts outside the workspace's cover that together stay within `SMALL`.
 */
export function pathsToCover(named: Named[], { snapshot, roots, skip, measured, monitor }: CoveredNow): Named[] {
  const isLeftOut = (node: Node | undefined): boolean => isSkipped(node, roots, skip)
  const allowances = { small: SMALL, dependencies: LARGEST_DEPENDENCIES }
  const takeFrom = (allowance: keyof typeof allowances, path: string): boolean => {
    const left = attempt('measuring a named folder', () => leftAfter(path, allowances[allowance], (names) => names, monitor))
    if (left) allowances[allowance] = left
    return left !== undefined
  }
  return named.flatMap((each): Named[] => {
    if (each.effort === 'all') return [each]
    if (each.isDependencies) {
      const isWanted = !skip.includes(each.path) && !skip.includes(basename(each.path))
      return isWanted && (measured.has(each.path) || takeFrom('dependencies', each.path)) ? [{ ...each, effort: 'all' }] : []
    }
    const node = snapshot.find(each.path)
    const isInside = isAlwaysCovered(each.path, snapshot, roots, skip) && !isLeftOut(node)
    if (!isInside && each.effort === 'outside') return [{ ...each, effort: 'all' }]
    const leftOut = isInside ? [...(node?.walk().filter(isLeftOut) ?? [])].map(({ path }) => path) : [each.path]
    return leftOut.filter((path) => takeFrom('small', path)).map((path) => ({ ...each, path, effort: 'all' }))
  })
}
