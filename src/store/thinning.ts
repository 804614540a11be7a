/** Gives up surplus, in one history or across the store. A `Choice` says how much, and `surplus.ts` in which order. */
import { sumOf } from '../base/lists.ts'
import { bytesIdOf, hasBytes } from './authors.ts'
import { LIST } from './database.ts'
import type { History } from './history.ts'
import { outdateSnapshot } from './snapshot-rows.ts'
import { collectGarbage, compact, slackOf } from './space.ts'
import type { Store } from './store.ts'
import { inOrder, type Lot, RANK, type Rank, type Surplus, surplusOf } from './surplus.ts'
import { sizeOfFiles, sizeOfHistories } from './total.ts'
import { releaseSlots } from './trash/plain-copies.ts'
import { versionAt, versionColumns } from './versions.ts'

/** Picks from `lots`, which are in order, those that go. `used` is what the histories take now. */
export type Choice = <Offered extends Lot>(lots: Offered[], used: number) => Offered[]

/** For a lot of copies of present files, the size of the smallest. Any other lot counts as infinitely large. */
const sizeOfCovered = ({ rank, order }: Lot): number => (rank === RANK.cover ? -order : Infinity)

/** The fewest first `lots` that free `wanted` bytes. Undefined if all of them do not. */
function enough<Offered extends Lot>(lots: Offered[], wanted: number, sizeOf: (lot: Lot) => number): Offered[] | undefined {
  if (wanted <= 0) return []
  let sum = 0
  const last = lots.findIndex((lot) => (sum += sizeOf(lot)) >= wanted)
  return last < 0 ? undefined : lots.slice(0, last + 1)
}

const upTo = <Offered extends Lot>(lots: Offered[], most: Rank): Offered[] => lots.filter(({ rank }) => rank <= most)

/**
 * Makes room for a file of `size` bytes by getting down to `target`. It frees up to `spare` bytes more, but only from
 * ranks up to `last`, or up to the highest that had to go anyway.
 * Nothing goes unless the file then fits, and only much larger files lose their cover for it.
 */
export const roomFor =
  (size: number, target: number, spare: number): Choice =>
  (lots, used) => {
    const sizeOf = ({ stored }: Lot): number => stored
    const useful = lots.filter((lot) => sizeOfCovered(lot) > 4 * size && (lot.stored > 0 || lot.plain === 0))
    const dearest = enough(useful, used - target, sizeOf)?.at(-1)
    if (!dearest) return []
    const allowed = upTo(useful, dearest.rank > RANK.last ? dearest.rank : RANK.last)
    return enough(allowed, used - target + spare, sizeOf) ?? allowed
  }

/** Upkeep starts at the first share of a limit and stops at the second, so that calls seldom have to make room themselves. */
export const HEADROOM = { from: 0.75, to: 0.7 }
/** Sources are smaller than this. They keep their cover unless giving it up is what meets the limit. */
export const SMALL_FILE = 64 << 10

/** Only the plain copies that may be thinned count towards `limit`. Otherwise the user's own would crowd out all else. */
export const withinLimit =
  (limit: number): Choice =>
  (lots, stored) => {
    const sizeOf = (lot: Lot): number => lot.stored + lot.plain
    const used = stored + sumOf(lots, ({ plain }) => plain)
    if (used <= limit * HEADROOM.from) return []
    return (
      enough(upTo(lots, RANK.last), used - limit * HEADROOM.to, sizeOf) ??
      enough(lots, used - limit, sizeOf) ??
      lots.filter((lot) => sizeOfCovered(lot) > SMALL_FILE)
    )
  }

/** What goes with no pressure. */
export const unused: Choice = (lots) => upTo(lots, RANK.unused)

/** The bytes in plain copies, which is the most that they can count for. */
export const sizeOfPlainCopies = ({ db }: History): number =>
  db.number(`SELECT total(size) FROM versions WHERE slot IS NOT NULL AND kind = 'file'`)

/** Returns whether anything went. The file shrinks only with `compact`. */
export function thin(history: History, choose: Choice): boolean {
  // Working that out takes long, so it is first tried without the lock.
  const { writes } = history
  const hoped = choose(surplusOf(history), history.size)
  if (hoped.length === 0) return false
  history.exclusively(() => giveUp(history, writes === history.writes ? hoped : choose(surplusOf(history), history.size)))
  collectGarbage(history)
  return true
}

/** Less than this is not worth a checkpoint. */
const LEAST_SLACK = 1 << 20

/**
 * The same for all histories together, of which only one at a time is in memory. `held` is one whose lock the caller
 * has. Two such callers must not wait for each other, so a history that is busy is then passed over.
 */
export function thinAll(store: Store, choose: Choice, held?: History): void {
  const others = store.workspaces.all().filter(({ id }) => id !== held?.workspace.id)
  const change = (history: History, work: () => void): void => (held ? history.ifFree(work) : work())
  const lotsOf = (history: History): (Lot & { id: string })[] =>
    surplusOf(history).map(({ rank, order, stored, plain }) => ({ rank, order, stored, plain, id: history.workspace.id }))
  const surveyed = store.visit(others, (history) => {
    if (slackOf(history) > LEAST_SLACK) change(history, () => compact(history))
    return lotsOf(history)
  })
  const lots = [...surveyed.flatMap(({ result }) => result ?? []), ...(held ? lotsOf(held) : [])].toSorted(inOrder)
  const used = sizeOfHistories(store.home) + (held ? held.size - sizeOfFiles(held.folder) : 0)
  const chosen = Map.groupBy(choose(lots, used), ({ id }) => id)
  const thinOne = (history: History): boolean => thin(history, theSameAs(chosen.get(history.workspace.id) ?? []))
  if (held && chosen.has(held.workspace.id)) thinOne(held)
  store.visit(
    others.filter(({ id }) => chosen.has(id)),
    (history) => change(history, () => thinOne(history) && compact(history)),
  )
}

/** The history may have changed since `earlier` were chosen from it. Whatever has another place in the order now stays. */
function theSameAs(earlier: Lot[]): Choice {
  const keyOf = ({ rank, order }: Lot): string => `${rank} ${order}`
  const keys = new Set(earlier.map(keyOf))
  return (lots) => lots.filter((lot) => keys.has(keyOf(lot))).slice(0, earlier.length)
}

function giveUp(history: History, lots: Surplus[]): void {
  const { db } = history
  const versionsOf = (some: Surplus[]): number[] =>
    db.column(
      `SELECT id FROM versions v WHERE ${hasBytes('v')} AND ${bytesIdOf('v')} IN ${LIST}`,
      some.flatMap(({ bytes }) => bytes),
    )
  const write = (): void => {
    const all = versionsOf(lots)
    const idle = versionsOf(upTo(lots, RANK.unused))
    releasePlainCopies(history, all)
    const sql = `UPDATE versions SET content = NULL, gap = CASE WHEN id IN ${LIST} THEN 'idle'
      WHEN id IN (SELECT version FROM snapshot) THEN 'no-room' ELSE 'thinned' END WHERE id IN ${LIST}`
    db.run(sql, idle, all)
    if (db.has(`SELECT 1 FROM snapshot WHERE version IN ${LIST}`, all)) outdateSnapshot(history)
    updateEntries(history, all)
  }
  history.withReserve(() => history.write(write))
}

function releasePlainCopies(history: History, versions: number[]): void {
  const sql = `SELECT ${versionColumns('v')} FROM versions v WHERE id IN ${LIST} AND slot IS NOT NULL ORDER BY length(slot)`
  releaseSlots(
    history,
    history.db.map(sql, [versions], (row) => versionAt(row, 0)),
  )
}

/** An entry's size is of what is kept. A deleted folder that has no file left is listed as not kept. */
function updateEntries(history: History, thinned: number[]): void {
  const { db } = history
  const members = 'FROM changes c JOIN versions v ON v.id = c.old_version WHERE c.id BETWEEN e.first_change AND e.last_change'
  const entries = db.column<number>(
    `SELECT first_change FROM entries e WHERE step IN (SELECT step FROM changes WHERE old_version IN ${LIST})
      AND EXISTS (SELECT 1 ${members} AND +v.id IN ${LIST})`,
    thinned,
    thinned,
  )
  db.run(
    `UPDATE entries AS e SET size = (SELECT total(v.size) ${members} AND ${hasBytes('v')}) WHERE first_change IN ${LIST}`,
    entries,
  )
  const emptied = `SELECT c.old_version FROM entries e CROSS JOIN changes c ON c.id BETWEEN e.first_change AND e.last_change
    WHERE e.first_change IN ${LIST} AND e.size = 0 AND e.last_change > e.first_change`
  const rest = db.column<number>(emptied, entries)
  releasePlainCopies(history, rest)
  db.run(`UPDATE versions SET gap = 'thinned' WHERE id IN ${LIST} AND kind = 'folder' AND slot IS NULL AND gap IS NULL`, rest)
}
