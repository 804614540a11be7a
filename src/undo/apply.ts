/** Carries out a planned tree as one step. It destroys nothing: whatever it displaces that has no copy goes to the trash. */
import { dirname, join } from 'node:path'
import { failureIn, hasCode, TrashError } from '../base/errors.ts'
import { inspect, namesIn } from '../base/files.ts'
import { newToken } from '../base/owner.ts'
import { isWithin, Trees } from '../base/paths.ts'
import { openLease } from '../calls/begin.ts'
import { type Caller, limitsFor, locationFor, policyFor } from '../calls/caller.ts'
import { assertDownloaded } from '../calls/cloud.ts'
import { finish } from '../calls/end.ts'
import type { Engine } from '../calls/engine.ts'
import { rearrange } from '../calls/rearrange.ts'
import { captureAll, scan } from '../calls/record.ts'
import { REFUSALS } from '../calls/rewrite.ts'
import type { Named } from '../command/reading.ts'
import { assertChangeable } from '../policy/protected.ts'
import { mayChange } from '../policy/sandbox.ts'
import type { Limits } from '../settings/configuration.ts'
import { isAlwaysCovered } from '../snapshot/added-cover.ts'
import { lacksContent } from '../snapshot/node.ts'
import { markUnstamped } from '../snapshot/unstamped.ts'
import type { Reversal } from '../store/flips.ts'
import { type Lease, leasesOf, saveLease } from '../store/leases.ts'
import { noteLinked } from '../store/linked-versions.ts'
import { gapOf, type Origin } from '../store/model.ts'
import { copyIn } from '../store/trash/intents.ts'
import { slotPath } from '../store/trash/session-folders.ts'
import { DATABASE_SUFFIXES } from '../store/unit-paths.ts'
import { isSameTime } from '../store/versions.ts'
import { diskChangesOf } from '../units/disk-changes.ts'
import type { DiskChanges, Planned, PlannedTree, State } from '../units/planned-tree.ts'
import { type OpenDatabase, takeOutOpenDatabases } from '../units/sqlite/open.ts'
import { prepareRows } from '../units/sqlite/rows.ts'
import { chooseLinks } from './hard-links.ts'
import { chooseInPlace, withPresentFiles } from './in-place.ts'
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

/** What has been tried in vain, and is done another way in the next attempt. */
interface Obstacles {
  /** False once a rename to or from the trash has failed. That can happen within one device, if it is mounted twice. */
  mayRename: boolean
  /** Files that cannot be written in place. */
  refused: Set<string>
}

const isFolder = ({ state }: Planned): boolean => state.kind === 'folder'

/**
 * The outermost paths that change, other than folders that only get other rights. Where letter case is ignored, a scan has
 * to be given each spelling of one.
 */
function pathsOf({ removed, moved, made, restamped }: DiskChanges): string[] {
  const all = new Set<string>()
  for (const nodes of [removed, moved, made, restamped.filter((node) => !isFolder(node))]) {
    for (const { origin, path } of nodes) {
      if (origin !== undefined) all.add(origin)
      if (path !== undefined) all.add(path)
    }
  }
  const trees = new Trees(all)
  return [...all].filter((path) => dirname(path) === path || !trees.holds(dirname(path)))
}

const restampedFolders = ({ restamped }: DiskChanges): string[] => restamped.filter(isFolder).flatMap(({ path }) => path ?? [])

/** @throws TrashError naming the first path that the caller may not change. */
export function assertAuthorised(engine: Engine, tree: PlannedTree, caller: Caller): void {
  const policy = policyFor(engine.history, caller)
  const { workspace } = policy
  // A workspace that is gone is made again, but the rules are for what goes into it.
  const isThere = inspect(workspace) !== undefined
  const made = isThere ? [] : [...tree.touched].flatMap(({ path, parent }) => (parent?.path === workspace && path) || [])
  const changes = diskChangesOf(tree)
  // Even a folder that may not be removed, such as the workspace, may get its rights back.
  const outside = restampedFolders(changes).find((path) => !mayChange(policy.sandbox, path))
  if (outside !== undefined) {
    throw new TrashError('not-changeable', { path: outside }, new TrashError('outside-sandbox', { mode: policy.sandbox.mode }))
  }
  for (const path of [...pathsOf(changes).filter((each) => isThere || !isWithin(each, workspace)), ...made]) {
    try {
      assertChangeable(path, policy)
    } catch (error) {
      throw new TrashError('not-changeable', { path }, error)
    }
  }
}

/** Needs the lock, and uses `tree` up. Returns the step. If it throws, nothing has changed. */
export function applyTree(engine: Engine, tree: PlannedTree, application: Application): number | undefined {
  assertAuthorised(engine, tree, application.caller)
  const databases = takeOutOpenDatabases(engine.history, tree)
  const obstacles: Obstacles = { mayRename: true, refused: new Set() }
  for (;;) {
    try {
      return applyOnce(engine, tree, databases, application, obstacles)
    } catch (error) {
      if (!noteObstacle(engine, tree, obstacles, error)) throw error
    }
  }
}

/** Returns whether another attempt is worth making. */
function noteObstacle({ history }: Engine, tree: PlannedTree, obstacles: Obstacles, error: unknown): boolean {
  // With its lease still there, the attempt has not been rolled back.
  if (leasesOf(history).some(({ call }) => call.reversal)) return false
  if (hasCode(error, 'EXDEV') && obstacles.mayRename) {
    obstacles.mayRename = false
    return true
  }
  // That a read-only file is running shows only once it has been made writable.
  const path = hasCode(error, ...REFUSALS) ? (error as NodeJS.ErrnoException).path : undefined
  if (path === undefined || obstacles.refused.has(path) || !tree.find(path)?.replaces?.isInPlace) return false
  obstacles.refused.add(path)
  return true
}

/** Each stage is a function of its own, so that its lists are freed before the next stage makes its own. */
function applyOnce(
  engine: Engine,
  tree: PlannedTree,
  databases: OpenDatabase[],
  application: Application,
  obstacles: Obstacles,
): number | undefined {
  const { history } = engine
  const limits = limitsFor(history, application.caller)
  const secureAndWrite = (): { lease: Lease; linked: string[]; written: Written[] } => {
    const changes = diskChangesOf(tree)
    const named = secure(engine, limits, changes, databases)
    return {
      ...write(engine, { tree, changes, databases, named, limits }, application, obstacles),
      written: changes.made.flatMap(({ path, state }) => (path === undefined || state.slot ? [] : { path, state })),
    }
  }
  const { lease, linked, written } = secureAndWrite()
  tree.clear()
  const recorded = recordPlaced(engine, application.placed, () => finish(engine, lease, 'ended'))
  history.write(() => {
    for (const file of written) reuseContent(engine, file)
    // The scan has seen only the names that came back, and not one that they were linked to.
    for (const node of linked.flatMap((path) => engine.snapshot.find(path) ?? [])) noteLinked(history, node)
  })
  engine.capture.next(limits.budget)
  return recorded
}

/** Scans and copies all that is about to change. Returns its paths. */
function secure(engine: Engine, limits: Limits, changes: DiskChanges, databases: OpenDatabase[]): Named[] {
  const { history } = engine
  const ofDatabases = databases.flatMap(({ path }) => DATABASE_SUFFIXES.map((suffix) => path + suffix))
  const paths = [...pathsOf(changes), ...restampedFolders(changes), ...ofDatabases]
  const roots = engine.rootsFor([limits])
  // Until the first full scan, no folder has all its names in the snapshot.
  const isListed = (folder: string): boolean => {
    const node = engine.snapshot.find(folder)
    return node !== undefined && !node.gap
  }
  const isCovered = (path: string): boolean =>
    isAlwaysCovered(path, engine.snapshot, roots) &&
    isListed(roots.includes(path) ? path : dirname(path)) &&
    !limits.unprotected.some((each) => isWithin(each, path))
  // With less than full effort, naming a path only makes its changes this step's.
  const named = paths.map((path): Named => ({ path, kind: 'overwrite', effort: isCovered(path) ? 'small' : 'all' }))
  const going = changes.removed.flatMap(({ origin: path }) => (path === undefined ? [] : { path, effort: 'all' as const }))
  const [unstamped] = markUnstamped(history, engine.snapshot, going)
  scan(engine, { limits, only: paths, adding: named })
  captureAll(engine, { limits, adding: named })
  // The plan took it for unchanged. The scan has now recorded the write, so the next plan will show it.
  if (unstamped) throw new TrashError('changed-while-copied', { path: unstamped.path })
  return named
}

interface Secured {
  tree: PlannedTree
  changes: DiskChanges
  databases: OpenDatabase[]
  named: Named[]
  limits: Limits
}

/** Changes the disk. Returns the lease under which that is to be recorded, and the paths that came back as hard links. */
function write(
  engine: Engine,
  { tree, changes, databases, named, limits }: Secured,
  { caller, origin, reversal, step }: Application,
  obstacles: Obstacles,
): { lease: Lease; linked: string[] } {
  const { history } = engine
  const id = newToken()
  const { staging, uncopied, linked } = stage(engine, tree, changes, id, obstacles)
  for (const path of uncopied) assertDownloaded(history, path)
  const rowCopies = databases.map((database) => ({ copy: staging.copyRows(database), files: database.files }))
  const call = {
    origin: caller.origin ?? origin,
    limits,
    named,
    isUnbounded: false,
    reversal: { ...reversal, returned: staging.returned },
  }
  const lease: Lease = { id, state: 'open', step, call }
  const wanted = uncopied.map((path) => ({ way: 'take' as const, path }))
  // With nothing for the trash, the one sync that `rearrange` starts with also serves for the lease and the copies.
  if (wanted.length === 0) saveLease(history, lease)
  const intents = wanted.length === 0 ? [] : openLease(engine, lease, locationFor(history, caller), wanted)
  const { renamed = [], copied = [] } = Object.groupBy(intents, ({ path, slot }) =>
    obstacles.mayRename && inspect(path)?.dev === inspect(dirname(slotPath(history, slot)))?.dev ? 'renamed' : 'copied',
  )
  for (const { path, slot } of renamed) staging.sendAway(path, slotPath(history, slot))
  rearrange(history, staging.finish(), staging.readAhead, () => {
    for (const intent of copied) copyIn(history, intent)
    history.read(() => staging.build())
    for (const { copy, files } of rowCopies) prepareRows(history, copy, files)
  })
  return { lease, linked }
}

/** `uncopied` are the paths that have to go to the trash. */
function stage(
  engine: Engine,
  tree: PlannedTree,
  changes: DiskChanges,
  lease: string,
  { mayRename, refused }: Obstacles,
): { staging: Staging; uncopied: string[]; linked: string[] } {
  const { history } = engine
  const inPlace = chooseInPlace(engine, tree, changes.made, refused)
  const links = chooseLinks(engine, tree, changes.made, inPlace)
  const linked = [...links.keys()].flatMap(({ path }) => path ?? [])
  return withPresentFiles(tree, inPlace, () =>
    history.read(() => {
      const renames = diskChangesOf(tree)
      const staging = new Staging(history, tree, renames, { lease, mayRename, links })
      for (const each of inPlace) staging.rewrite(each)
      const uncopied = renames.removed.flatMap(({ origin }) => (origin === undefined ? [] : uncopiedIn(engine, tree, origin)))
      return { staging, uncopied, linked }
    }),
  )
}

interface Written {
  path: string
  state: State
}

/** A file that was written from the history need not be read into it again. */
function reuseContent({ snapshot }: Engine, { path, state: { content, size, mtime } }: Written): void {
  const node = content === undefined ? undefined : snapshot.find(path)
  const isAsWritten = node !== undefined && lacksContent(node) && node.size === size && isSameTime(node.mtime, mtime)
  if (isAsWritten) snapshot.saveContent(Object.assign(node, { content, gap: undefined }))
}

/** The outermost paths at and under `path` of which the history has no sound copy as they are now. */
function uncopiedIn(engine: Engine, tree: PlannedTree, path: string): string[] {
  const { snapshot, history } = engine
  const node = snapshot.find(path)
  const stats = inspect(path)
  if (!stats || tree.original(path)?.path !== undefined || node?.kind === 'special') return []
  if (!node?.matches(stats) || gapOf(node) || (node.content !== undefined && !history.contents.check(node.content))) return [path]
  let names: string[] = []
  if (node.children && failureIn(() => (names = namesIn(path)))) return [path]
  return names.flatMap((name) => uncopiedIn(engine, tree, join(path, name)))
}
