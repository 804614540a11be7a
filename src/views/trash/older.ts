/** The list shows each path once. Its older entries go beneath the newest. */
import type { SearchHit } from '../../store/listing.ts'

/** Rows are named by their change. */
export interface Older {
  /** For each row that has some, its older ones, newest first. */
  beneath: Map<number, SearchHit[]>
  /** For each step, its rows that are beneath another. */
  byStep: Map<number, SearchHit[]>
}

export const NO_OLDER: Older = { beneath: new Map(), byStep: new Map() }

export function olderAmong(rows: SearchHit[]): Older {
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
