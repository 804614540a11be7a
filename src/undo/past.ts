/** The workspace as it was at a point: the snapshot, with the later changes taken out in memory. */
import { dirname, join, sep } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { inspectIfAllowed, linkText } from '../base/files.ts'
import { groupsBy } from '../base/lists.ts'
import { isWithin } from '../base/paths.ts'
import { walkTree } from '../base/tree.ts'
import type { Caller } from '../calls/caller.ts'
import { catchUpIfPossible } from '../calls/catch-up.ts'
import type { Engine } from '../calls/engine.ts'
import { Node } from '../snapshot/node.ts'
import { isSettingsGap } from '../snapshot/user-settings.ts'
import { findChanges } from '../store/changes.ts'
import { type Change, pathBefore, type Version } from '../store/model.ts'
import { isInUncoveredFolder } from '../units/compare.ts'
import { type Point, pointOf } from './points.ts'

/** By path. A version that is a `Node` is still on the disk. What has no folder above it here does not count. */
export type Files = Map<string, Version>

const isDependencies = ({ path, name, gap }: Node): boolean =>
  gap === 'rebuildable' && (name === 'node_modules' || inspectIfAllowed(join(path, 'pyvenv.cfg')) !== undefined)

/** The workspace from one point on. It is read at once, so the lock is free while it is used. */
export class Past {
  readonly start: Point
  /** Those in the workspace since `start`, oldest first. */
  readonly changes: Change[]
  readonly #present: Files = new Map()
  readonly #engine: Engine

  /** `typed` is the earliest point that will be asked for. */
  constructor(engine: Engine, caller: Caller, typed: string) {
    const { history } = engine
    const { path } = history.workspace
    this.#engine = engine
    catchUpIfPossible(engine, caller)
    const { start, changes } = engine.exclusively(() => {
      for (const node of engine.snapshot.find(path)?.walk() ?? []) {
        if (!isSettingsGap(node.gap)) this.#present.set(node.path, node)
      }
      const point = pointOf(history, typed)
      return { start: point, changes: findChanges(history, { first: point.change, order: 'oldest' }) }
    })
    this.start = start
    this.changes = changes.filter(
      (change) => !isInUncoveredFolder(change) && [change.path, pathBefore(change)].some((each) => isWithin(path, each)),
    )
  }

  /** Adds the dependency folders as they are now. What an install has changed in them since a point is known, and goes back too. */
  addDependencies(): void {
    const folders = this.#present.values().filter((each) => each instanceof Node && isDependencies(each))
    for (const { path: top } of folders.toArray() as Node[]) {
      for (const { path: inner, stats } of walkTree(top, this.#engine.history.monitor, () => {})) {
        const path = join(top, inner)
        const node = Node.of(dirname(path) + sep, path.slice(dirname(path).length + 1), stats)
        if (node.kind === 'link') node.target = attempt('reading a link among dependencies', () => linkText(path))
        this.#present.set(path, node)
      }
    }
  }

  /** Just before the change with the id `change`. */
  filesBefore(change: number): Files {
    const files = new Map(this.#present)
    const later = this.changes.filter(({ id }) => id >= change)
    for (const scanned of groupsBy(later, ({ scan }) => scan).toReversed()) {
      // The changes of one scan have no order, so all leave their new paths before any takes its old one.
      for (const { after, path } of scanned) if (after) files.delete(path)
      for (const { before, from, path } of scanned) {
        // Dependencies that went with no copy were most likely installed again as they had been.
        const standIn = before?.gap === 'rebuildable' ? this.#present.get(from ?? path) : undefined
        if (before) files.set(from ?? path, standIn ?? before)
      }
    }
    return files
  }
}
