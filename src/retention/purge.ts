/** Removes entries for good. Afterwards their bytes are in no file of the store, unless something else still holds them. */
import { dirname } from 'node:path'
import { type Failure, failureIn } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { outermost } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import type { Caller } from '../calls/caller.ts'
import { catchUpIfPossible } from '../calls/catch-up.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { relatedHistories, twinKey } from '../calls/sources.ts'
import { changesWhere, keptSize } from '../store/changes.ts'
import { type SameBytes, sameBytesAs } from '../store/content/same-bytes.ts'
import { entriesWhere, entriesWithin, membersOf } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import { forgetHookMessages } from '../store/hook-sessions.ts'
import type { Change, Version } from '../store/model.ts'
import { collectGarbage, compact, dropVersions, IDS, scrubSoon } from '../store/space.ts'
import type { Store } from '../store/store.ts'
import { assertDirect, pruneSlots, slotPath } from '../store/trash/session-folders.ts'
import { forgetMessages } from '../store/turns.ts'
import type { Selected } from '../undo/select-entries.ts'
import { DATABASE_SUFFIXES } from '../units/sqlite/reverse.ts'

export interface Purged {
  results: { id: string; path: string; failure?: Failure }[]
  holders: Holder[]
}

export interface PurgeOptions {
  /** Also the versions that are no entries, in the changes for which this SQL condition on `c` and `s` holds. */
  others?(history: History): string
  /** Old versions only run out. What merely has the same bytes stays. */
  isExpiry?: boolean
}

/** One failure does not stop the rest. */
export function purgeSelected(
  engines: Engines,
  caller: Caller | undefined,
  selected: Selected[],
  options: PurgeOptions & { histories?: History[] } = {},
): Purged {
  const byHistory = Map.groupBy(
    [...selected, ...(options.isExpiry ? [] : twinsOf(engines.store, selected))],
    ({ history }) => history,
  )
  const purged = [...new Set([...byHistory.keys(), ...(options.histories ?? [])])].map((history) => {
    const engine = engines.of(history)
    // A file that is gone from the disk but still in the snapshot would keep its bytes alive.
    if (caller) catchUpIfPossible(engine, caller)
    return engine.exclusively(() => purgeIn(engine, byHistory.get(history) ?? [], options))
  })
  const asked = new Set(selected.map(({ entry }) => entry.id))
  return {
    results: purged.flatMap(({ results }) => results).filter(({ id }) => asked.has(id)),
    holders: purged.flatMap(({ holders }) => holders),
  }
}

function twinsOf(store: Store, selected: Selected[]): Selected[] {
  const ids = new Set(selected.map(({ entry }) => entry.id))
  return [...Map.groupBy(selected, ({ history }) => history)].flatMap(([own, some]) => {
    const keys = new Set(some.filter(({ entry, path }) => path === entry.path).map(({ entry }) => twinKey(entry)))
    return relatedHistories(store, own.workspace.path)
      .filter((history) => history !== own)
      .flatMap((history) =>
        entriesWhere(history, `s.actor = 'outside' AND ${entriesWithin(history, own.workspace.path)}`)
          .filter((entry) => keys.has(twinKey(entry)) && !ids.has(entry.id))
          .map((entry) => ({ history, entry, path: entry.path })),
      )
  })
}

function purgeIn({ history }: Engine, selected: Selected[], { others, isExpiry = false }: PurgeOptions): Purged {
  const chosen = selected.map((each) => ({ ...each, members: membersOf(history, each.entry, each.path) }))
  const same = sameBytesAs(history, isExpiry ? [] : chosen.flatMap(({ members }) => members.map(({ before }) => before!)))
  // The plain copies go first: on a full disk that makes the room for the rest.
  const attempts = chosen.map((each, done) => {
    history.monitor.report('purging', done, selected.length)
    return { ...each, failure: failureIn(() => removePlainCopies(history, each.members)) }
  })
  const gone = attempts.filter(({ failure }) => !failure)
  const lost = gone.flatMap(({ members }) => members)
  pruneSlots(
    history,
    gone.flatMap(({ members }) => members[0]?.before!.slot ?? []),
  )
  const holders = history.withReserve(() => {
    const contents = history.db.write(() => {
      for (const each of gone) unlist(history, each)
      const joined = others
        ? changesWhere(history, `c.step IN (SELECT s.id FROM steps s WHERE s.id = c.step AND ${others(history)})`)
        : []
      const versions = [...lost, ...unlisted(history, [...joined, ...(isExpiry ? [] : earlierChanges(history, lost))])].flatMap(
        ({ before }) => before ?? [],
      )
      const all = [...new Set([...same.contents, ...versions.flatMap(({ content }) => content ?? [])])]
      const dropped = isExpiry ? versions : [...versions, ...withContents(history, all)]
      dropVersions(
        history,
        dropped.map(({ id }) => id),
        'purged',
      )
      forgetCommands(history, [...lost, ...joined], isExpiry ? [] : dropped)
      return all
    })
    collectGarbage(history)
    if (!isExpiry) scrubSoon(history)
    compact(history)
    return holdersOf(history, { ...same, contents })
  })
  return { results: attempts.map(({ entry, path, failure }) => ({ id: entry.id, path, failure })), holders }
}

function removePlainCopies(history: History, members: Change[]): void {
  const slots = new Set(members.flatMap(({ before }) => (before!.slot ? `${before!.slot.folder}:${before!.slot.path}` : [])))
  const tops = members.flatMap(({ before: { slot } = {} }) =>
    slot && !slots.has(`${slot.folder}:${dirname(slot.path)}`) ? slotPath(history, slot) : [],
  )
  for (const path of outermost(tops)) {
    assertDirect(path)
    if (inspect(path)) removeTree(path, history.monitor)
  }
}

function unlist({ db }: History, { entry, path, members }: Selected & { members: Change[] }): void {
  const [first, last] = path === entry.path ? [entry.first, entry.last] : [members[0]?.id ?? 0, members.at(-1)?.id ?? 0]
  db.run('DELETE FROM entries WHERE first_change BETWEEN ? AND ?', first, last)
  db.run('UPDATE entries SET size = max(0, size - ?) WHERE first_change = ?', keptSize(members), entry.first)
}

/** What a file held before an append, under any of its names, is in the purged version too, and a database's rows are also in its log. */
function earlierChanges(history: History, lost: Change[]): Change[] {
  const limits = new Map(
    lost.flatMap(({ id, path, from = path, before }) => (before!.kind === 'file' ? [[from, id] as const] : [])),
  )
  const upTo = (path: string, limit: number): Change[] => {
    const paths = JSON.stringify(DATABASE_SUFFIXES.map((suffix) => history.stored(path + suffix)))
    const changes = changesWhere(
      history,
      `c.path IN ${IDS} AND c.scan <= ? AND c.old_version IS NOT NULL ORDER BY c.id`,
      paths,
      limit,
    )
    const own = changes.filter(({ before }) => before!.gap !== 'purged')
    const rename = changes.findLast(({ from }) => from !== undefined)
    return rename ? [...own, ...upTo(rename.from!, rename.scan - 1)] : own
  }
  return [...limits].flatMap(([path, limit]) => upTo(path, limit))
}

/** The entry that a change belongs to, as SQL on `c`. */
const ENTRY_OF =
  'SELECT first_change FROM entries WHERE first_change BETWEEN c.scan AND c.id AND last_change >= c.id ORDER BY first_change DESC LIMIT 1'

function unlisted({ db }: History, changes: Change[]): Change[] {
  const listed = new Set(
    db.column<number>(
      `SELECT c.id FROM changes c WHERE c.id IN ${IDS} AND (${ENTRY_OF})`,
      JSON.stringify(changes.map(({ id }) => id)),
    ),
  )
  return changes.filter(({ id }) => !listed.has(id))
}

/** The versions that have one of these contents, except those of entries that stay. */
function withContents({ db }: History, ids: number[]): Pick<Version, 'id'>[] {
  const same = `SELECT id FROM versions WHERE content IN ${IDS}`
  const contents = JSON.stringify(ids)
  const sql = `${same} AND slot IS NULL AND id NOT IN (SELECT c.old_version FROM changes c WHERE c.old_version IN (${same}) AND (${ENTRY_OF}))`
  return db.column<number>(sql, contents, contents).map((id) => ({ id }))
}

/** A command can hold the bytes that it wrote. One that deleted them stays while it explains another entry. */
function forgetCommands(history: History, changes: Change[], written: Pick<Version, 'id'>[]): void {
  const { db } = history
  const [steps, versions] = [changes.map(({ step }) => step), written.map(({ id }) => id)].map((ids) =>
    JSON.stringify([...new Set(ids)]),
  )
  const writing = db.column<number>(`SELECT DISTINCT step FROM changes WHERE new_version IN ${IDS}`, versions)
  const emptied = db.column<number>('SELECT value FROM json_each(?) WHERE value NOT IN (SELECT step FROM entries)', steps)
  const ids = JSON.stringify([...writing, ...emptied])
  db.run(`DELETE FROM guard_events WHERE EXISTS (SELECT 1 FROM steps WHERE id IN ${IDS} AND instr(label, source))`, ids)
  // What a job's steps are labelled with is the same command.
  db.run(
    `UPDATE steps SET label = '' WHERE id IN ${IDS} OR (actor = 'outside' AND label IN (SELECT label FROM steps WHERE id IN ${IDS}))`,
    ids,
    ids,
  )
  forgetMessages(history, writing)
  forgetHookMessages(history.storeHome, history.workspace.path)
}

function holdersOf(history: History, { contents, copies }: SameBytes): Holder[] {
  const versions = `SELECT id FROM versions WHERE content IN ${IDS} OR (id IN ${IDS} AND slot IS NOT NULL)`
  const ids = [JSON.stringify(contents), JSON.stringify(copies)]
  const files = history.db.column<string>(`SELECT path FROM snapshot WHERE version IN (${versions})`, ...ids)
  const entries = entriesWhere(
    history,
    `e.first_change IN (SELECT (${ENTRY_OF}) FROM changes c WHERE c.old_version IN (${versions}))`,
    ...ids,
  )
  return [...files.map((path) => ({ path: history.pathOf(path) })), ...entries.map(({ id, path }) => ({ id, path }))]
}

/** What still has some of the bytes that were purged: a file in the workspace or, with an id, another entry. */
export interface Holder {
  path: string
  id?: string
}

export interface Amount {
  count: number
  bytes: number
}
