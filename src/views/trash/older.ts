/** The list shows each path once. Its older entries go beneath the newest. */
import { ENTRY_PATH, ENTRY_TABLES } from '../../store/entries.ts'
import type { SearchHit } from '../search.ts'
import type { Source } from '../../calls/sources.ts'

type Named = Pick<SearchHit, 'entry' | 'change' | 'step' | 'path' | 'isRestored'>

/** Rows are named by their change. */
export interface Older {
  /** For each row that has some, its older ones, newest first. */
  beneath: Map<number, Named[]>
  /** For each step, its rows that are beneath another. */
  byStep: Map<number, Named[]>
}

export const NO_OLDER: Older = { beneath: new Map(), byStep: new Map() }

export function olderIn({ history, where }: Source): Older {
  // Finding the paths that changed twice takes only an index, and most have not.
  const repeated = `SELECT path FROM changes GROUP BY path HAVING count(*) > 1 UNION SELECT old_path FROM changes WHERE old_path IS NOT NULL`
  const rows = history.db.all<[string, number, number, number]>(
    `WITH repeated AS (${repeated})
     SELECT ${ENTRY_PATH}, e.first_change, e.step, e.restored_to IS NOT NULL FROM ${ENTRY_TABLES} WHERE ${where} AND e.first_change IN (
       SELECT id FROM changes WHERE path IN repeated UNION ALL SELECT id FROM changes WHERE old_path IS NOT NULL)`,
  )
  return olderAmong(
    rows.map(([path, entry, step, restored]) => ({ entry, change: entry, step, path, isRestored: restored === 1 })),
  )
}

export function olderAmong(rows: Named[]): Older {
  const paths = [...Map.groupBy(rows, ({ path }) => path).values()]
    .filter((own) => own.length > 1)
    .map((own) => own.toSorted((a, b) => b.change - a.change))
  return {
    beneath: new Map(paths.map((own) => [own[0]!.change, own.slice(1)])),
    byStep: Map.groupBy(
      paths.flatMap((own) => own.slice(1)),
      ({ step }) => step,
    ),
  }
}
