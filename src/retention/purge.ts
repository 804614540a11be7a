/** Removes entries for good. Afterwards their bytes are in no file of the store, unless something else still holds them. */
import { dirname } from 'node:path'
import { type Failure, failureIn } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { isWithin, outermost } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import type { Caller } from '../calls/caller.ts'
import { catchUpIfPossible, scannedHistory } from '../calls/catch-up.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { ownHistory, relatedHistories, sourcesIn, sourcesOf, twinKey } from '../calls/sources.ts'
import { type EntryFilter, findEntries } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import { forgetHookMessages } from '../store/hook-sessions.ts'
import { sumOf } from '../base/lists.ts'
import {
  contentsOf,
  earlierChanges,
  findOldChanges,
  forgetCommands,
  hasOldVersions,
  holdersOf,
  type Loss,
  lossesIn,
  type OldChanges,
  sameBytesAs,
  unlist,
  unlistedVersionsOf,
  unlistedVersionsWith,
} from '../store/purging.ts'
import { collectGarbage, compact, dropVersions, scrubSoon } from '../store/space.ts'
import type { Store } from '../store/store.ts'
import { assertDirect, pruneSlots, slotPath } from '../store/trash/session-folders.ts'
import { type Asked, select, type Selected, sizeOfSelected, versionsAt, whole } from '../undo/select-entries.ts'

/** What still has some of the bytes that were purged: a file in the workspace or, with an id, another entry. */
export interface Holder {
  path: string
  id?: string
}

export interface Amount {
  count: number
  bytes: number
}

export interface Purged {
  results: { id: string; path: string; failure?: Failure }[]
  holders: Holder[]
}

export interface Purge extends Asked {
  caller: Caller
  /** With no ids or paths, the folder whose entries go. Without one, those of all workspaces do. */
  folder?: string
  /** Only what was lost up to this time. */
  until: number
  /** Only count. */
  dryRun?: boolean
}

export interface PurgeResult extends Purged {
  count: number
  bytes: number
  /** There are old versions that are no entries, such as git's own files. */
  hasOthers: boolean
  misses: { path: string; failure: Failure }[]
}

export const entriesIn = (history: History, filter: EntryFilter): Selected[] =>
  findEntries(history, filter).map((entry) => whole(history, entry))

export function purge(engines: Engines, { caller, folder, until, dryRun, ...asked }: Purge): PurgeResult {
  const { store } = engines
  const own = dryRun ? scannedHistory(engines, caller) : ownHistory(store, caller)
  const isNamed = Boolean(asked.ids?.length || asked.paths?.length)
  const sources = isNamed ? [] : folder === undefined ? sourcesOf(store, caller, 'everything') : sourcesIn(store, folder)
  const places: string[] = []
  const found = select(store, caller, asked, (place) => {
    places.push(place)
    const histories = new Set([...relatedHistories(store, place), ...(own ? [own] : [])])
    return [...histories].flatMap((history) => versionsAt({ history, filter: {} }, place))
  })
  const selected = [...found.selected, ...sources.flatMap(({ history, filter }) => entriesIn(history, filter))].filter(
    ({ entry }) => entry.step.time <= until,
  )
  const others = (history: History): OldChanges => {
    const within = isNamed ? places : folder === undefined || isWithin(folder, history.workspace.path) ? undefined : [folder]
    return { until, within }
  }
  const hasOthers = sources.some(({ history }) => hasOldVersions(history, others(history)))
  const totals = {
    count: selected.length,
    bytes: sumOf(selected, sizeOfSelected),
    hasOthers,
    misses: found.misses,
  }
  if (dryRun) return { ...totals, results: [], holders: [] }
  return { ...totals, ...purgeSelected(engines, caller, selected, { others, histories: sources.map(({ history }) => history) }) }
}

interface PurgeOptions {
  /** Also the old versions of these changes, which are no entries. */
  others?(history: History): OldChanges
  /** Old versions only run out. What merely has the same bytes stays. */
  isExpiry?: boolean
  /** Purged even if nothing in them is selected. */
  histories?: History[]
}

/** One failure does not stop the rest. */
export function purgeSelected(
  engines: Engines,
  caller: Caller | undefined,
  selected: Selected[],
  options: PurgeOptions = {},
): Purged {
  const twins = options.isExpiry ? [] : twinsOf(engines.store, selected)
  const byHistory = Map.groupBy([...selected, ...twins], ({ history }) => history)
  const purged = [...new Set([...byHistory.keys(), ...(options.histories ?? [])])].map((history) => {
    const engine = engines.of(history)
    // A file that is gone from the disk but still in the snapshot would keep its bytes alive.
    if (caller) catchUpIfPossible(engine, caller)
    return engine.exclusively(() => purgeIn(engine, byHistory.get(history) ?? [], options))
  })
  const twinIds = new Set(twins.map(({ entry }) => entry.id))
  return {
    results: purged.flatMap(({ results }) => results).filter(({ id }) => !twinIds.has(id)),
    holders: purged.flatMap(({ holders }) => holders),
  }
}

/** The same losses as nested workspaces have recorded them. */
function twinsOf(store: Store, selected: Selected[]): Selected[] {
  return [...Map.groupBy(selected, ({ history }) => history)].flatMap(([own, some]) => {
    const related = relatedHistories(store, own.workspace.path).filter((history) => history !== own)
    if (related.length === 0) return []
    const ids = new Set(selected.map(({ entry }) => entry.id))
    const keys = new Set(some.filter(({ entry, path }) => path === entry.path).map(({ entry }) => twinKey(entry)))
    return related.flatMap((history) =>
      findEntries(history, { actor: 'outside', within: [own.workspace.path] })
        .filter((entry) => keys.has(twinKey(entry)) && !ids.has(entry.id))
        .map((entry) => whole(history, entry)),
    )
  })
}

interface Purging extends Pick<Selected, 'entry' | 'path'> {
  members: Loss[]
  failure: Failure | undefined
}

function purgeIn({ history }: Engine, selected: Selected[], { others, isExpiry = false }: PurgeOptions): Purged {
  const chosen = history.read(() =>
    selected.map(({ entry, path }): Purging => ({ entry, path, members: lossesIn(history, entry, path), failure: undefined })),
  )
  const same = sameBytesAs(history, isExpiry ? [] : chosen.flatMap(({ members }) => members.map(({ before }) => before)))
  // The plain copies go first: on a full disk that makes the room for the rest.
  for (const [done, each] of chosen.entries()) {
    history.monitor.report('purging', done, selected.length)
    each.failure = failureIn(() => removePlainCopies(history, each.members))
  }
  const gone = chosen.filter(({ failure }) => !failure)
  const lost = gone.flatMap(({ members }) => members)
  const emptied = gone.flatMap(({ members }) => members[0]?.before.slot ?? [])
  pruneSlots(history, emptied)
  const holders = history.withReserve(() => {
    const contents = history.write(() => {
      for (const { entry, path, members } of gone) unlist(history, entry, path, members)
      const old = others ? findOldChanges(history, others(history)) : []
      const changes = lost.map(({ id }) => id)
      const earlier = isExpiry ? [] : earlierChanges(history, changes)
      const versions = [...lost.map(({ before }) => before.id), ...unlistedVersionsOf(history, [...old, ...earlier])]
      const all = [...new Set([...same.contents, ...contentsOf(history, versions)])]
      const dropped = [...versions, ...(isExpiry ? [] : unlistedVersionsWith(history, all))]
      dropVersions(history, dropped, 'purged')
      forgetCommands(history, [...changes, ...old], isExpiry ? [] : dropped)
      forgetHookMessages(history.storeHome, history.workspace.path)
      return all
    })
    collectGarbage(history)
    if (!isExpiry) scrubSoon(history)
    compact(history)
    return holdersOf(history, { ...same, contents })
  })
  return { results: chosen.map(({ entry, path, failure }) => ({ id: entry.id, path, failure })), holders }
}

function removePlainCopies(history: History, members: Loss[]): void {
  const slots = new Set(members.flatMap(({ before }) => (before.slot ? `${before.slot.folder}:${before.slot.path}` : [])))
  const tops = members.flatMap(({ before: { slot } }) =>
    slot && !slots.has(`${slot.folder}:${dirname(slot.path)}`) ? slotPath(history, slot) : [],
  )
  for (const path of outermost(tops)) {
    assertDirect(path)
    if (inspect(path)) removeTree(path, history.monitor)
  }
}
