/** The folders outside the workspace that the snapshot has as a whole. `calls/outer-roots.ts` decides which. */
import type { History } from './history.ts'

const KEY = 'outer-roots'

export interface OuterRoot {
  path: string
  /** A `repository` is only git's own folder. */
  kind: 'project' | 'repository'
  /** When it was last in use, to the hour. */
  used: number
}

/** The most recently used comes first. */
export const outerRootsOf = (history: History): OuterRoot[] => history.getMeta<OuterRoot[]>(KEY) ?? []

export const saveOuterRoots = (history: History, roots: OuterRoot[]): void =>
  history.setMeta(KEY, roots.length > 0 ? roots : undefined)
