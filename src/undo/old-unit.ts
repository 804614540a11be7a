/** An old file, database or folder as a restore brings it back: what belongs to it, and where in a planned tree it goes. */
import { dirname } from 'node:path'
import { TrashError } from '../base/errors.ts'
import { inspect, realPath, realPlace } from '../base/files.ts'
import { alternativeName } from '../base/free-name.ts'
import { ancestors, isWithin, Trees } from '../base/paths.ts'
import type { Engine } from '../calls/engine.ts'
import { findChanges } from '../store/changes.ts'
import { filesBackOf, hasRestoredTo, membersOf } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import { type Change, type Entry, pathBefore } from '../store/model.ts'
import { stepBehind } from '../store/steps.ts'
import { DATABASE_SUFFIXES, databaseOf, JOURNAL_SUFFIXES } from '../store/unit-paths.ts'
import type { Planned, PlannedTree, State } from '../units/planned-tree.ts'
import { isDatabaseVersion } from '../units/sqlite/compare.ts'
import { placeBeside } from './beside.ts'
import type { Selected } from './select-entries.ts'

export interface OldUnit {
  path: string
  top: State
  /** Its versions, `top` among them, by what their paths add to its own. */
  parts: Map<string, State>
  /** For a database, the suffixes of the files that must not stay beside it unless they are among its parts. */
  sideFiles: string[]
  /** The change by which it was lost. */
  loss: Change
  entry: Entry
}

/** Of a folder, it leaves out the paths for which a newer version is among `newest`. */
export function oldUnitOf({ snapshot }: Engine, { history, entry, path }: Selected, newest: Map<string, Selected>): OldUnit {
  const changes = membersOf(history, entry, path)
  const [loss] = changes
  if (!loss) throw new TrashError('no-copy', { gap: 'purged' })
  const database = databaseOf(path) ?? path
  const main = loss.before.kind === 'file' ? snapshot.versionThen(database, loss.scan) : undefined
  if (main && isDatabaseVersion(history, main)) {
    const parts = new Map<string, State>([['', main]])
    for (const suffix of JOURNAL_SUFFIXES) {
      const journal = snapshot.versionThen(database + suffix, loss.scan)
      if (journal) parts.set(suffix, journal)
    }
    return { path: database, top: main, parts, sideFiles: DATABASE_SUFFIXES.slice(1), loss, entry }
  }
  const hasNewer = (inner: string): boolean => inner !== path && (newest.get(inner)?.entry.first ?? 0) > entry.last
  const newer = new Trees(changes.map(pathBefore).filter(hasNewer))
  const own = changes.filter((change) => !newer.holds(pathBefore(change)))
  const parts = new Map(own.map((change) => [pathBefore(change).slice(path.length), { ...change.before, change: change.id }]))
  return { path, top: { ...loss.before, change: loss.id }, parts, sideFiles: [], loss, entry }
}

/** Whether what `inner` adds to `place` is in `tree` as it was in `old`. A side file that it lacked has to be absent. */
export function hasPart(tree: PlannedTree, { parts }: OldUnit, place: string, inner: string): boolean {
  const node = tree.find(place + inner)
  const state = parts.get(inner)
  return node && state ? tree.isSame(node, state) : !node && !state
}

/** Whether `place` already is that version. A database is not, with a log that does not belong to it. */
export function isAt(tree: PlannedTree, old: OldUnit, place: string): boolean {
  const journals = old.sideFiles.filter((suffix) => JOURNAL_SUFFIXES.includes(suffix))
  return [...old.parts.keys(), ...journals].every((inner) => hasPart(tree, old, place, inner))
}

/** Returns where it goes: to `place` if that is free or is to be replaced, and otherwise beside it. */
export function putAt(history: History, tree: PlannedTree, old: OldUnit, place: string, replaces: boolean): string {
  const { top, parts, sideFiles, loss } = old
  const occupant = tree.occupantOf(place)
  const isOnFolder = top.kind === 'folder' && occupant?.path === place
  const filesBack = isOnFolder ? filesBackOf(history, old.entry) : new Map<number, number>()
  if (isOnFolder && isHalfRestored(history, tree, old, occupant, replaces, filesBack)) {
    for (const [inner, state] of parts) {
      const there = tree.find(place + inner)
      // A file that came back earlier may have been edited since.
      if (there && filesBack.has(state.change ?? 0)) continue
      const isBack = there && tree.isSame(there, state) && (inner !== '' || tree.childrenOf(there).length > 0)
      if (!isBack) tree.put(state, there && inner !== '' ? placeBeside(tree, place + inner, state.kind) : place + inner)
    }
    return place
  }
  const to = !occupant || replaces ? place : placeBeside(tree, place, top.kind, [...parts.keys()])
  const displaced = to === place ? [occupant, ...sideFiles.map((suffix) => tree.find(place + suffix))] : []
  for (const node of displaced) if (node) tree.detach(node)
  for (const [inner, state] of parts) {
    const made = tree.put(state, to + inner)
    if (to === place && inner === '' && made !== occupant && occupant?.state.kind === 'file') {
      made.replaces = { node: occupant, isInPlace: loss.isInPlace === true && sideFiles.length === 0 }
    }
  }
  return to
}

/** A folder is this one if it holds nothing but parts of this one, or if it was made for such a part to come back. */
function isHalfRestored(
  history: History,
  tree: PlannedTree,
  { top, parts }: OldUnit,
  folder: Planned,
  replaces: boolean,
  filesBack: Map<number, number>,
): boolean {
  const { path = '' } = folder
  const pairs = [...tree.walk(folder)].map((node) => ({ node, state: parts.get(node.path?.slice(path.length) ?? '') }))
  if (pairs.every(({ node, state }) => state && tree.isSame(node, state))) return true
  if (replaces || pairs.some(({ node, state }) => state && state.kind !== node.state.kind)) return false
  const [made] = findChanges(history, { path, type: 'created', first: (top.change ?? 0) + 1, order: 'newest', limit: 1 })
  if (!made || hasRestoredTo(history, made.step, path)) return false
  return stepBehind(history, made).kind === 'restore' || filesBack.values().some((step) => step === made.step)
}

/**
 * The real place for something that was at `path`. A folder on the way that has become a file is bypassed under
 * another name. One that has become a link is followed only within `workspace`, since the agent may have planted it.
 */
export function placeFor(path: string, workspace: string): string {
  const place = realPlace(path)
  if (place !== path && !isWithin(realPath(workspace), place)) throw new TrashError('folder-is-link', { path: dirname(place) })
  const nearest = ancestors(place).find((folder) => inspect(folder))
  if (nearest === undefined || inspect(nearest)?.isDirectory()) return place
  for (let attempt = 1; ; attempt++) {
    const beside = alternativeName(nearest, 'folder', attempt)
    if (inspect(beside)?.isDirectory() !== false) return placeFor(beside + place.slice(nearest.length), workspace)
  }
}
