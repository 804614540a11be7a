/** Carries out a planned tree as one step. It destroys nothing: whatever it displaces that has no copy goes to the trash. */
import { dirname, join } from 'node:path'
import { failureIn, hasCode, TrashError } from '../base/errors.ts'
import { inspect, namesIn } from '../base/files.ts'
import { newToken } from '../base/owner.ts'
import { isWithin, outermost, pathKey } from '../base/paths.ts'
import { openLease } from '../calls/begin.ts'
import { type Caller, limitsFor, locationFor, policyFor } from '../calls/caller.ts'
import { finish } from '../calls/end.ts'
import type { Engine } from '../calls/engine.ts'
import { rearrange } from '../calls/rearrange.ts'
import { captureAll, scan } from '../calls/record.ts'
import type { Named } from '../command/reading.ts'
import { assertChangeable } from '../policy/protected.ts'
import { isAlwaysCovered } from '../snapshot/cover.ts'
import { lacksContent } from '../snapshot/node.ts'
import type { Reversal } from '../store/flips.ts'
import type { Lease } from '../store/leases.ts'
import { gapOf, type Origin } from '../store/model.ts'
import { copyIn } from '../store/trash/intents.ts'
import { slotPath } from '../store/trash/session-folders.ts'
import { DATABASE_SUFFIXES } from '../store/unit-paths.ts'
import { isSameTime } from '../store/versions.ts'
import { type DiskChanges, diskChangesOf } from '../units/disk-changes.ts'
import type { Planned, PlannedTree } from '../units/planned-tree.ts'
import { type OpenDatabase, restoreRows, takeOutOpenDatabases } from '../units/sqlite/open.ts'
import { recordPlaced } from './placed.ts'
import { Staging } from './staging.ts'

export interface Application {
  caller: Caller
  /** For the step, unless the agent asks. */
  origin: Origin
  reversal: Omit<Reversal, 'returned'>
  /** The unit that it puts at each path. */
  placed?: Map<string, number>
  /** Makes the changes part of this step, and not of a new one. */
  step?: number
}

/** The outermost paths that change. Where letter case is ignored, a scan has to be given each spelling of one. */
function pathsOf({ removed, moved, made, restamped }: DiskChanges): string[] {
  const all = new Set(
    [...removed, ...moved, ...made, ...restamped].flatMap(({ origin, path }) => [origin ?? [], path ?? []].flat()),
  )
  const tops = new Set(outermost(all).map((path) => pathKey(path)))
  return [...all].filter((path) => tops.has(pathKey(path)))
}

/** @throws TrashError naming the first path that the caller may not change. */
export function assertAuthorised(engine: Engine, tree: PlannedTree, caller: Caller): void {
  const policy = policyFor(engine.history, caller)
  const { workspace } = policy
  // A workspace that is gone is made again, but the rules are for what goes into it.
  const isThere = inspect(workspace) !== undefined
  const made = [...tree.touched].flatMap(({ path, parent }) => (!isThere && parent?.path === workspace ? path! : []))
  for (const path of [...pathsOf(diskChangesOf(tree)).filter((each) => isThere || !isWithin(each, workspace)), ...made]) {
    try {
      assertChangeable(path, policy)
    } catch (error) {
      throw new TrashError('not-changeable', { path }, error)
    }
  }
}

/** Needs the lock. Returns the step. If it throws, nothing has changed. */
export function applyTree(engine: Engine, tree: PlannedTree, application: Application): number | undefined {
  assertAuthorised(engine, tree, application.caller)
  const databases = takeOutOpenDatabases(engine.history, tree)
  try {
    return applyOnce(engine, tree, databases, application, true)
  } catch (error) {
    // Two mounts of one device refuse a rename too.
    if (!hasCode(error, 'EXDEV')) throw error
    return applyOnce(engine, tree, databases, application, false)
  }
}

function applyOnce(
  engine: Engine,
  tree: PlannedTree,
  databases: OpenDatabase[],
  application: Application,
  mayRename: boolean,
): number | undefined {
  const { history } = engine
  const { caller, origin, reversal, step } = application
  const limits = limitsFor(history, caller)
  const outcome = diskChangesOf(tree)
  const paths = [...pathsOf(outcome), ...databases.flatMap(({ path }) => DATABASE_SUFFIXES.map((suffix) => path + suffix))]
  const roots = engine.rootsFor([limits])
  // Until the first full scan, no folder has all its names in the snapshot.
  const isListed = (folder: string): boolean => {
    const node = engine.snapshot.find(folder)
    return node !== undefined && !node.gap
  }
  const isCovered = (path: string): boolean =>
    isAlwaysCovered(path, engine.snapshot, roots) &&
    isListed(dirname(path)) &&
    !limits.unprotected.some((each) => isWithin(each, path))
  // With less than full effort, naming a path only makes its changes this step's.
  const named = paths.map((path): Named => ({ path, kind: 'overwrite', effort: isCovered(path) ? 'small' : 'all' }))
  scan(engine, { limits, only: paths, adding: named })
  captureAll(engine, { limits, adding: named })
  const id = newToken()
  const staging = history.read(() => new Staging(history, tree, outcome, id, mayRename))
  const uncopied = history.read(() => outcome.removed.flatMap(({ origin: path }) => uncopiedIn(engine, tree, path!)))
  const call = {
    origin: caller.origin ?? origin,
    limits,
    named,
    isUnbounded: false,
    reversal: { ...reversal, returned: staging.returned },
  }
  const lease: Lease = { id, state: 'open', step, call }
  const intents = openLease(
    engine,
    lease,
    locationFor(history, caller),
    uncopied.map((path) => ({ way: 'take', path })),
  )
  const { renamed = [], copied = [] } = Object.groupBy(intents, ({ path, slot }) =>
    mayRename && inspect(path)?.dev === inspect(dirname(slotPath(history, slot)))?.dev ? 'renamed' : 'copied',
  )
  for (const { path, slot } of renamed) staging.sendAway(path, slotPath(history, slot))
  rearrange(history, staging.finish(), () => {
    for (const intent of copied) copyIn(history, intent)
    history.read(() => staging.build())
    for (const database of databases) restoreRows(history, database)
  })
  const recorded = recordPlaced(engine, application.placed, () => finish(engine, lease, 'ended'))
  history.write(() => outcome.made.forEach((node) => reuseContent(engine, node)))
  engine.capture.next(limits.budget)
  return recorded
}

/** A file that was written from the history need not be read into it again. */
function reuseContent({ snapshot }: Engine, { path, state: { content, slot, size, mtime } }: Planned): void {
  const node = content === undefined || slot ? undefined : snapshot.find(path!)
  const isAsWritten = node !== undefined && lacksContent(node) && node.size === size && isSameTime(node.mtime, mtime)
  if (isAsWritten) snapshot.saveContent(Object.assign(node, { content, gap: undefined }))
}

/** The outermost paths at and under `path` of which the history has no sound copy as they are now. */
function uncopiedIn(engine: Engine, tree: PlannedTree, path: string): string[] {
  const { snapshot, history } = engine
  const [node, stats] = [snapshot.find(path), inspect(path)]
  if (!stats || tree.original(path)?.path !== undefined || node?.kind === 'special') return []
  if (!node?.matches(stats) || gapOf(node) || (node.content !== undefined && !history.contents.check(node.content))) return [path]
  let names: string[] = []
  if (node.children && failureIn(() => (names = namesIn(path)))) return [path]
  return names.flatMap((name) => uncopiedIn(engine, tree, join(path, name)))
}
