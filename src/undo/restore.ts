/** Brings entries back. Nothing else changes, and nothing that is in the way is ever destroyed. */
import { type Failure, failure, failureOf, TrashError } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { ancestors, shortPath } from '../base/paths.ts'
import { nameSome } from '../base/text.ts'
import { type Caller, policyFor } from '../calls/caller.ts'
import { catchUpIfPossible, catchUpWithDisk } from '../calls/catch-up.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { ownHistory } from '../calls/sources.ts'
import type { Policy } from '../policy/policy.ts'
import { assertChangeable } from '../policy/protected.ts'
import { entriesOf } from '../store/entries.ts'
import { flipsOf } from '../store/flips.ts'
import type { Change, Version } from '../store/model.ts'
import { databaseOf } from '../store/unit-paths.ts'
import { checkedGapOf, isSameTime } from '../store/versions.ts'
import { isOriginal, PlannedTree } from '../units/planned-tree.ts'
import { applyTree } from './apply.ts'
import { hasPart, isAt, oldUnitOf, placeFor, putAt } from './old-unit.ts'
import { selectRestored } from './select.ts'
import { type Asked, latestLosses, olderIds, selectEntries, type Selected } from './select-entries.ts'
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
  const { selected, misses } = selectEntries(store, caller, asked, (place) => {
    // Versions from different times do not fit together, so only one step's losses replace what is there.
    const atPlace = latestLosses(store, caller, place, replace)
    // A file beside a database has no entry of its own.
    const database = atPlace.length === 0 ? databaseOf(place) : undefined
    const losses = database ? latestLosses(store, caller, database, replace) : atPlace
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
    // If they fail together, each half is tried by itself, down to the one that is the cause.
    const together = (some: Selected[]): Restored[] => {
      try {
        return engine.exclusively(() => restoreTogether(engine, caller, some, replace))
      } catch (error) {
        if (some.length === 1) return some.map(({ path }) => ({ path, failure: failureOf(error) }))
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
  const tree = new PlannedTree(history, engine.snapshot)
  const newest = new Map(selected.toReversed().map((each) => [each.path, each]))
  const restoration: Restoration = {
    engine,
    tree,
    policy: policyFor(history, caller),
    replace,
    newest,
    entries: [],
    losses: new Map(),
    databases: new Map(),
  }
  const all = selected.flatMap((each): Restored[] => {
    try {
      return addTo(restoration, each)
    } catch (error) {
      return [{ path: each.path, failure: failureOf(error) }]
    }
  })
  // What was not kept of a folder can also be an entry of its own.
  const firstFailures = new Map(all.toReversed().flatMap((each) => (each.failure ? [[each.path, each] as const] : [])))
  const results = all.filter((each) => each.failure?.code !== 'no-copy' || firstFailures.get(each.path) === each)
  if (results.every(({ to }) => to === undefined)) return results
  const names = selected.slice(0, 50).map(({ path }) => shortPath(history.workspace.path, path))
  const origin = { tool: 'restore', label: `restore ${names.join(' ')}`, session: caller.session }
  const { effects, units } = history.read(() => selectRestored(history, restoration.losses))
  const step = applyTree(engine, tree, {
    caller,
    origin,
    // The agent's restore is part of its work, and a rewind reverses it together with the loss.
    reversal: { kind: 'restore', flips: caller.origin ? [] : flipsOf(effects), entries: restoration.entries },
    placed: new Map(units.entries().filter(([path]) => !isOriginal(tree.find(path)))),
  })
  // Where a folder takes the place of a folder, the entries are of what differed in it.
  const displaced = new Map(
    (step === undefined ? [] : entriesOf(history, step)).flatMap(({ path, id }) =>
      [path, ...ancestors(path)].map((each) => [each, id]),
    ),
  )
  return results.map((result) => ({ ...result, step, replacedId: displaced.get(result.to ?? '') }))
}

/** What the selections of one restore share. */
interface Restoration {
  engine: Engine
  tree: PlannedTree
  policy: Policy
  replace: Replaces
  /** For each selected path, the newest of its selections. */
  newest: Map<string, Selected>
  /** Those that come back whole, with where. */
  entries: [entry: number, path: string][]
  /** The paths that are again as they were before a change. */
  losses: Map<string, Change>
  /** Where each version of a database has gone, since several entries can stand for one. */
  databases: Map<string, string>
}

function addTo(restoration: Restoration, selected: Selected): Restored[] {
  const { engine, tree, policy, replace, newest, entries, losses, databases } = restoration
  const { history, entry } = selected
  const isWhole = selected.path === entry.path
  const old = oldUnitOf(engine, selected, newest)
  const { path, parts, top, sideFiles, loss } = old
  const noteAt = (at: string): Restored => {
    const to = at + selected.path.slice(path.length)
    if (isWhole) entries.push([entry.first, to])
    return { path: selected.path, to }
  }
  const together = databases.get(`${loss.scan} ${path}`)
  if (together !== undefined) return [noteAt(together)]

  const missing = [...parts].flatMap(([inner, state]) => {
    const gap = checkedGapOf(history, state)
    return gap ? [{ inner, gap }] : []
  })
  const place = placeFor(path === selected.path ? (selected.to ?? path) : path, history.workspace.path)
  const fatal = missing.find(({ inner }) => top.kind !== 'folder' || inner === '')
  const earlier = isWhole && !replace(selected) ? entry.restoredTo : undefined
  const back = [place, earlier].find((at) => at !== undefined && isAt(tree, old, at))
  const now = back ?? (fatal?.gap === 'restored' ? (entry.restoredTo ?? place) : undefined)
  if (now !== undefined && (!fatal || looksLike(top, now))) {
    throw new TrashError('already-there', { path: shortPath(history.workspace.path, now), older: olderIds(selected) })
  }
  if (fatal) throw new TrashError('no-copy', { gap: fatal.gap })
  assertChangeable(place, policy)

  for (const { inner } of missing) parts.delete(inner)
  const to = putAt(history, tree, old, place, replace(selected) && newest.get(selected.path) === selected)
  for (const inner of to === path ? [...parts.keys(), ...sideFiles] : []) {
    if (hasPart(tree, old, to, inner)) losses.set(to + inner, loss)
  }
  if (parts.size > 1 && top.kind !== 'folder') databases.set(`${loss.scan} ${path}`, to)
  // A part that went back on its own earlier is not missing.
  const lost = missing.filter(({ gap }) => gap !== 'special' && gap !== 'restored')
  return [noteAt(to), ...lost.map(({ inner, gap }) => ({ path: path + inner, failure: failure('no-copy', { gap }) }))]
}

/** For a version whose only copy went back to `path`, so that there are no bytes left to compare with. */
function looksLike({ kind, size, mtime }: Version, path: string): boolean {
  const stats = inspect(path)
  return stats !== undefined && (kind !== 'file' || (stats.size === size && isSameTime(stats.mtimeMs, mtime)))
}
