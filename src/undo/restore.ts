/** Brings entries back. Nothing else changes, and nothing that is in the way is ever destroyed. */
import { dirname } from 'node:path'
import { type Failure, failure, failureOf, TrashError } from '../base/errors.ts'
import { inspect, realPath, realPlace } from '../base/files.ts'
import { alternativeName } from '../base/free-name.ts'
import { ancestors, isWithin, shortPath, Trees } from '../base/paths.ts'
import { nameSome } from '../base/text.ts'
import { type Caller, policyFor } from '../calls/caller.ts'
import { catchUpIfPossible, catchUpWithDisk } from '../calls/catch-up.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { ownHistory } from '../calls/sources.ts'
import type { Policy } from '../policy/policy.ts'
import { assertChangeable } from '../policy/protected.ts'
import { findChanges } from '../store/changes.ts'
import { entriesOf, hasRestoredTo, membersOf } from '../store/entries.ts'
import { pathBefore } from '../store/model.ts'
import { stepBehind } from '../store/steps.ts'
import { DATABASE_SUFFIXES, databaseOf, JOURNAL_SUFFIXES } from '../store/unit-paths.ts'
import { gapOnDisk } from '../store/versions.ts'
import { type Planned, PlannedTree, type State } from '../units/planned-tree.ts'
import { isDatabaseVersion } from '../units/sqlite/compare.ts'
import { applyTree } from './apply.ts'
import { placeBeside } from './beside.ts'
import { type Asked, latestLosses, olderIds, select, type Selected } from './select-entries.ts'
import { tellSessions } from './tell.ts'

/** Whether an entry is to take the place of what has its name now. */
type Replaces = (selected: Selected) => boolean

export interface Restored {
  /** Where it was. */
  path: string
  to?: string
  /** The entry of what it replaced. */
  replacedId?: string
  /** The step that brought it back. */
  step?: number
  failure?: Failure
}

export function restore(
  engines: Engines,
  { caller, replace = false, ...asked }: Asked & { caller: Caller; replace?: boolean },
): Restored[] {
  const { store } = engines
  const own = ownHistory(store, caller)
  if (own) catchUpIfPossible(engines.of(own), caller)
  const byPath = new Set<Selected>()
  const { selected, misses } = select(store, caller, asked, (place) => {
    // Versions from different times do not fit together.
    const [own, database] = [latestLosses(store, caller, place, replace), databaseOf(place)]
    const losses = own.length === 0 && database ? latestLosses(store, caller, database, replace) : own
    if (losses.length > 1) for (const each of losses) byPath.add(each)
    return losses
  })
  const results = restoreSelected(engines, caller, selected, () => replace)
  // Of a folder, what is back already is not worth a word unless all of it is.
  const inFolders = new Set(byPath.values().map(({ path }) => path))
  const news = results.filter(({ path, failure: why }) => why?.code !== 'already-there' || !inFolders.has(path))
  return [...misses, ...(news.length > 0 ? news : results)]
}

/** Of several versions of one path, the newest gets the real name. One failure does not stop the rest. */
export function restoreSelected(engines: Engines, caller: Caller, selected: Selected[], replace: Replaces): Restored[] {
  return [...Map.groupBy(selected, ({ history }) => history)].flatMap(([history, own]) => {
    const engine = engines.of(history)
    const inOrder = own.toSorted((a, b) => a.path.length - b.path.length || b.entry.first - a.entry.first)
    const together = (some: Selected[]): Restored[] => {
      try {
        return engine.exclusively(() => restoreTogether(engine, caller, some, replace))
      } catch (error) {
        if (some.length === 1) return [{ path: some[0]!.path, failure: failureOf(error) }]
        return [...together(some.slice(0, some.length >> 1)), ...together(some.slice(some.length >> 1))]
      }
    }
    const results = together(inOrder)
    const back = results.flatMap(({ to }) => (to === undefined ? [] : shortPath(history.workspace.path, to)))
    if (back.length > 0) {
      tellSessions(
        caller,
        own.map(({ entry }) => entry.step),
        `The user restored from the trash: ${nameSome(back)}.`,
      )
    }
    return results
  })
}

function restoreTogether(engine: Engine, caller: Caller, selected: Selected[], replace: Replaces): Restored[] {
  const { history } = engine
  catchUpWithDisk(
    engine,
    caller,
    selected.map(({ path, to = path }) => to),
  )
  const restoration = new Restoration(engine, policyFor(history, caller), selected, replace)
  const all = selected.flatMap((each) => restoration.add(each))
  // What was not kept of a folder can also be an entry of its own.
  const firstFailures = new Map(all.toReversed().flatMap((each) => (each.failure ? [[each.path, each] as const] : [])))
  const results = all.filter((each) => each.failure?.code !== 'no-copy' || firstFailures.get(each.path) === each)
  if (results.every(({ to }) => to === undefined)) return results
  const names = selected.slice(0, 50).map(({ path }) => shortPath(history.workspace.path, path))
  const origin = { tool: 'restore', label: `restore ${names.join(' ')}`, session: caller.session }
  const step = applyTree(engine, restoration.tree, {
    caller,
    origin,
    reversal: { kind: 'restore', flips: [], entries: restoration.entries },
  })
  // Where a folder takes the place of a folder, the entries are of what differed in it.
  const displaced = new Map(
    (step === undefined ? [] : entriesOf(history, step)).flatMap(({ path, id }) =>
      [path, ...ancestors(path)].map((each) => [each, id]),
    ),
  )
  return results.map((result) => ({ ...result, step, replacedId: displaced.get(result.to ?? '') }))
}

/** The versions of one selection, by what their paths add to its own. */
type Members = Map<string, State>

class Restoration {
  readonly tree: PlannedTree
  /** Those that come back whole, with where. */
  readonly entries: [entry: number, path: string][] = []
  readonly #engine: Engine
  readonly #policy: Policy
  readonly #replace: Replaces
  /** For each selected path, the newest of its selections. */
  readonly #newest = new Map<string, Selected>()
  readonly #databases = new Map<string, string>()

  constructor(engine: Engine, policy: Policy, selected: Selected[], replace: Replaces) {
    this.tree = new PlannedTree(engine.history, engine.snapshot)
    this.#engine = engine
    this.#policy = policy
    this.#replace = replace
    for (const each of selected.toReversed()) this.#newest.set(each.path, each)
  }

  add(selected: Selected): Restored[] {
    try {
      return this.#add(selected)
    } catch (error) {
      return [{ path: selected.path, failure: failureOf(error) }]
    }
  }

  #add(selected: Selected): Restored[] {
    const { history, entry } = selected
    const { path, members, scan } = this.#membersOf(selected)
    const note = (to: string): Restored => {
      if (selected.path === entry.path) this.entries.push([entry.first, to + selected.path.slice(path.length)])
      return { path: selected.path, to: to + selected.path.slice(path.length) }
    }
    const together = this.#databases.get(`${scan} ${path}`)
    if (together !== undefined) return [note(together)]
    const missing = [...members].flatMap(([inner, state]) => {
      if (state.content !== undefined && !state.slot) history.contents.check(state.content)
      const gap = gapOnDisk(history, state)
      return gap ? [{ inner, gap }] : []
    })
    const place = placeFor(path === selected.path ? (selected.to ?? path) : path, history.workspace.path)
    const isBack = (at: string | undefined): boolean => at !== undefined && this.#isAt(members, at)
    const isFile = members.get('')!.kind !== 'folder'
    const fatal = missing.find(({ inner }) => isFile || inner === '')
    if (
      fatal?.gap === 'restored' ||
      isBack(place) ||
      isBack(selected.path === entry.path && !this.#replace(selected) ? entry.restoredTo : undefined)
    ) {
      const now = isBack(place) ? place : (entry.restoredTo ?? place)
      if (!fatal || inspect(now)) {
        throw new TrashError('already-there', { path: shortPath(history.workspace.path, now), older: olderIds(selected) })
      }
    }
    if (fatal) throw new TrashError('no-copy', { gap: fatal.gap })
    assertChangeable(place, this.#policy)
    for (const { inner } of missing) members.delete(inner)
    const to = this.#put(members, place, this.#replace(selected) && this.#newest.get(selected.path) === selected)
    if (members.size > 1 && isFile) this.#databases.set(`${scan} ${path}`, to)
    // A part that went back on its own earlier is not missing.
    const lost = missing.filter(({ gap }) => gap !== 'special' && gap !== 'restored')
    return [note(to), ...lost.map(({ inner, gap }) => ({ path: path + inner, failure: failure('no-copy', { gap }) }))]
  }

  #membersOf({ history, entry, path }: Selected): { path: string; members: Members; scan: number } {
    const changes = membersOf(history, entry, path)
    const [top] = changes
    if (!top) throw new TrashError('no-copy', { gap: 'purged' })
    const { scan } = top
    const database = databaseOf(path) ?? path
    const then = (at: string): State | undefined => this.#engine.snapshot.versionThen(at, scan)
    if (top.before.kind === 'file' && isDatabaseVersion(history, then(database))) {
      const files = ['', ...JOURNAL_SUFFIXES].flatMap((suffix) =>
        then(database + suffix) ? [[suffix, then(database + suffix)!] as const] : [],
      )
      return { path: database, members: new Map(files), scan }
    }
    const hasNewer = (inner: string): boolean => inner !== path && (this.#newest.get(inner)?.entry.first ?? 0) > entry.last
    const newer = new Trees(changes.map(pathBefore).filter(hasNewer))
    const own = changes.filter((change) => !newer.holds(pathBefore(change)))
    return {
      path,
      members: new Map(own.map((change) => [pathBefore(change).slice(path.length), { ...change.before, change: change.id }])),
      scan,
    }
  }

  #isAt(members: Members, place: string): boolean {
    const isThere = ([inner, state]: [string, State]): boolean => {
      const node = this.tree.find(place + inner)
      return node !== undefined && this.tree.isSame(node, state)
    }
    const hasForeignJournal =
      members.get('')!.kind === 'file' &&
      this.#journalsAt(members, place).some((node) => !members.has(node.name.slice(node.name.lastIndexOf('-'))))
    return [...members].every(isThere) && !hasForeignJournal
  }

  #journalsAt(members: Members, place: string, suffixes: string[] = JOURNAL_SUFFIXES): Planned[] {
    const found = suffixes.flatMap((suffix) => this.tree.find(place + suffix) ?? [])
    return found.length > 0 && isDatabaseVersion(this.#engine.history, members.get('')) ? found : []
  }

  /** Returns where it goes. */
  #put(members: Members, place: string, replaces: boolean): string {
    const { tree } = this
    const { kind } = members.get('')!
    const occupant = tree.occupantOf(place)
    if (kind === 'folder' && occupant?.path === place && this.#isHalfRestored(members, occupant, replaces)) {
      for (const [inner, state] of members) {
        const there = tree.find(place + inner)
        const isBack = there && tree.isSame(there, state) && (inner !== '' || tree.childrenOf(there).length > 0)
        if (!isBack) tree.put(state, there && inner !== '' ? placeBeside(tree, place + inner, state.kind) : place + inner)
      }
      return place
    }
    const to = !occupant || replaces ? place : placeBeside(tree, place, kind)
    if (to === place) {
      for (const node of [occupant ?? [], this.#journalsAt(members, place, DATABASE_SUFFIXES.slice(1))].flat()) tree.detach(node)
    }
    for (const [inner, state] of members) tree.put(state, to + inner)
    return to
  }

  /** A folder is this one if it holds nothing but parts of this one, or if restoring such a part made it. */
  #isHalfRestored(members: Members, folder: Planned, replaces: boolean): boolean {
    const { tree } = this
    const { history } = this.#engine
    const pairs = [...tree.walk(folder)].map((node) => ({ node, state: members.get(node.path!.slice(folder.path!.length)) }))
    if (pairs.every(({ node, state }) => state && tree.isSame(node, state))) return true
    if (replaces || pairs.some(({ node, state }) => state && state.kind !== node.state.kind)) return false
    const path = folder.path!
    const first = (members.get('')!.change ?? 0) + 1
    const [made] = findChanges(history, { path, type: 'created', first, order: 'newest', limit: 1 })
    return made !== undefined && !hasRestoredTo(history, made.step, path) && stepBehind(history, made).kind === 'restore'
  }
}

/**
 * The real place for something that was at `path`. A folder on the way that has become a file is bypassed under
 * another name. One that has become a link is followed only within `workspace`, since the agent may have planted it.
 */
export function placeFor(path: string, workspace: string): string {
  const place = realPlace(path)
  if (place !== path && !isWithin(realPath(workspace), place)) throw new TrashError('folder-is-link', { path: dirname(place) })
  const nearest = ancestors(place).find((folder) => inspect(folder))!
  if (inspect(nearest)!.isDirectory()) return place
  for (let attempt = 1; ; attempt++) {
    const beside = alternativeName(nearest, 'folder', attempt)
    if (inspect(beside)?.isDirectory() !== false) return placeFor(beside + place.slice(nearest.length), workspace)
  }
}
