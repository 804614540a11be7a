/**
 * Chooses the files that go back in place. A write reaches every name of a file, so it is made only if the plan wants the
 * same for all that are covered, and the step wrote through the others too. Any other file is replaced.
 */
import type { Stats } from 'node:fs'
import { unless } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import type { Engine } from '../calls/engine.ts'
import { isOwnReadOnly, REFUSALS, tryOpening } from '../calls/rewrite.ts'
import { hasSameRights, lacksContent } from '../snapshot/node.ts'
import { findChanges } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { linksWhenWritten, plainCopiesSized } from '../store/links.ts'
import type { Version } from '../store/model.ts'
import { databaseOf, isInGit } from '../store/unit-paths.ts'
import { isSameTime, plainCopyOf } from '../store/versions.ts'
import type { Planned, PlannedTree } from '../units/planned-tree.ts'
import { isDatabase, isWholePages } from '../units/sqlite/compare.ts'

/** One name of a file that goes back in place. */
export interface InPlace {
  /** What the plan makes at `path`. */
  wanted: Planned
  path: string
  /** The file that gets its bytes, which is now at `origin`. */
  present: Planned
  origin: string
  /** The present file, with its copy in the history. */
  from: Version
  inode: number
  /** False if the file is written under another of its names. */
  isWritten: boolean
}

type Linked = InPlace & { stats: Stats }

/** The files among `made` that go back in place. `refused` are paths at which that has been tried in vain. */
export function chooseInPlace(engine: Engine, tree: PlannedTree, made: Planned[], refused: Set<string>): InPlace[] {
  const single: InPlace[] = []
  const linked: Linked[] = []
  const claimed = new Set<Planned>()
  for (const wanted of made) {
    const { path, state, replaces } = wanted
    if (!replaces?.isInPlace || state.kind !== 'file' || path === undefined || refused.has(path)) continue
    const { node: present } = replaces
    const { origin } = present
    if (origin === undefined || present.path !== undefined || claimed.has(present)) continue
    engine.history.monitor.tick()
    const stats = inspect(origin)
    const from = stats && mayBeWritten(origin, stats) ? securedVersion(engine, origin, stats) : undefined
    if (!stats || !from) continue
    claimed.add(present)
    const each = { wanted, path, present, origin, from, inode: stats.ino, isWritten: true }
    if (stats.nlink === 1) single.push(each)
    else linked.push({ ...each, stats })
  }
  return linked.length === 0 ? single : [...single, ...chooseAmongLinked(engine, tree, linked)]
}

/** Git and SQLite lock their files, and a program that we cannot see must not find one half written. */
function mayBeWritten(path: string, stats: Stats): boolean {
  if (!stats.isFile() || isInGit(path)) return false
  const database = databaseOf(path) ?? (isWholePages(stats.size) ? path : undefined)
  if (database !== undefined && isDatabase(database)) return false
  return isOwnReadOnly(stats) || (unless(REFUSALS, () => tryOpening(path) ?? true) ?? false)
}

/** Copies the file if need be, whatever the budget says. With no room on the disk, it can still be moved to the trash. */
function securedVersion({ history, snapshot, capture }: Engine, path: string, stats: Stats): Version | undefined {
  const node = snapshot.find(path)
  if (!node?.matches(stats)) return undefined
  const isSound = (): boolean => !lacksContent(node) && (node.content === undefined || history.contents.check(node.content))
  if (isSound()) return node
  unless(['no-room'], () => capture.force([node]))
  return isSound() ? node : undefined
}

const identityOf = ({ dev, ino }: Stats): string => `${dev} ${ino}`

function chooseAmongLinked({ history, snapshot }: Engine, tree: PlannedTree, linked: Linked[]): InPlace[] {
  const inodes = new Set(linked.map(({ inode }) => inode))
  const covered = snapshot.root.walk().filter(({ kind, inode }) => kind === 'file' && inodes.has(inode))
  const coveredNames = byFile(covered.map(({ path }) => path))
  const copies = plainCopiesSized(history, [...new Set(linked.map(({ from }) => from.size))])
  const inTrash = byFile(copies.flatMap((version) => plainCopyOf(history, version) ?? []))
  // A name that goes has to have a copy, or it would take the file along to the trash.
  const goesWithCopy = (name: string): boolean => {
    const planned = tree.original(name)
    const node = snapshot.find(name)
    const stats = inspect(name)
    if (!planned || !node || !stats) return false
    return planned.path === undefined && node.matches(stats) && !lacksContent(node)
  }
  return [...Map.groupBy(linked, ({ stats }) => identityOf(stats))].flatMap(([file, candidates]) => {
    const [first] = candidates
    if (!first || inTrash.has(file)) return []
    const alike = candidates.filter(({ wanted }) => wantsSame(tree, wanted, first.wanted))
    const names = coveredNames.get(file) ?? []
    const unseen = first.stats.nlink - names.length
    const wereWrittenThrough = unseen <= 0 || unseen + alike.length <= linksOfStep(history, first)
    return names.every(goesWithCopy) && wereWrittenThrough ? alike.map((each) => ({ ...each, isWritten: each === first })) : []
  })
}

function byFile(paths: Iterable<string>): Map<string, string[]> {
  return Map.groupBy(paths, (path) => {
    const stats = inspect(path)
    return stats ? identityOf(stats) : ''
  })
}

/** The names of one file share its rights and its time. A merge is dated when it is planned. */
function wantsSame(tree: PlannedTree, a: Planned, b: Planned): boolean {
  const hasSameTime = a.state.bytes !== undefined || isSameTime(a.state.mtime, b.state.mtime)
  return a === b || (hasSameRights(a.state, b.state) && hasSameTime && tree.isSame(a, b.state))
}

/** How many names the step wrote through. A merge does not tell which of the file's writes it takes back, so all count. */
function linksOfStep(history: History, { wanted, origin, stats }: Linked): number {
  const overwritten = wanted.state.bytes
    ? findChanges(history, { path: origin }).flatMap(({ before, isInPlace }) => (isInPlace && before) || [])
    : [wanted.state]
  const counts = overwritten.map((version) => linksWhenWritten(history, stats, version))
  return counts.length === 0 ? 1 : counts.reduce((a, b) => Math.min(a, b))
}

/** Has the tree keep the present files, at the paths of the new ones, while `work` runs. */
export function withPresentFiles<Result>(tree: PlannedTree, chosen: InPlace[], work: () => Result): Result {
  for (const { present, path } of chosen) tree.attach(Object.assign(present, { state: present.was }), path)
  try {
    return work()
  } finally {
    for (const { wanted, path } of chosen) tree.attach(wanted, path)
  }
}
