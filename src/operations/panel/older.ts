/** The list shows each path once. Its older entries go beneath the newest. */
import { ENTRY_PATH, ENTRY_TABLES } from '../../store/entries.ts'
import type { Source } from '../sources.ts'

/** Entries are named by their first change. */
export interface Older {
  /** For each entry that has some, its older ones, newest first. */
  beneath: Map<number, number[]>
  /** For each step, its entries that are beneath another. */
  byStep: Map<number, number[]>
  /** For each step, how many of those have been restored. */
  restored: Map<number, number>
}

export const NO_OLDER: Older = { beneath: new Map(), byStep: new Map(), restored: new Map() }

export function olderIn({ history, where }: Source): Older {
  // Finding the paths that changed twice takes only an index, and most have not.
  const repeated = `SELECT path FROM changes GROUP BY path HAVING count(*) > 1 UNION SELECT old_path FROM changes WHERE old_path IS NOT NULL`
  const rows = history.db.all<[string, number, number, number]>(
    `WITH repeated AS (${repeated})
     SELECT ${ENTRY_PATH}, e.first_change, e.step, e.restored_to IS NOT NULL FROM ${ENTRY_TABLES} WHERE ${where} AND e.first_change IN (
       SELECT id FROM changes WHERE path IN repeated UNION ALL SELECT id FROM changes WHERE old_path IS NOT NULL)
     ORDER BY e.first_change DESC`,
  )
  const paths = [...Map.groupBy(rows, ([path]) => path).values()].filter((own) => own.length > 1)
  const idsOf = (some: typeof rows): number[] => some.map(([, entry]) => entry)
  const older = Map.groupBy(
    paths.flatMap((own) => own.slice(1)),
    ([, , step]) => step,
  )
  return {
    beneath: new Map(paths.map((own) => [own[0]![1], idsOf(own.slice(1))])),
    byStep: new Map([...older].map(([step, own]) => [step, idsOf(own)])),
    restored: new Map([...older].map(([step, own]) => [step, own.filter((row) => row[3]).length])),
  }
}
