/** One attempt at a plan: the tree so far, and what stood in the way. */
import type { Trees } from '../base/paths.ts'
import type { Gap } from '../base/sentences.ts'
import type { History } from '../store/history.ts'
import type { Version } from '../store/model.ts'
import type { Planned, PlannedTree } from './planned-tree.ts'

export type Choice = 'keep' | 'take' | 'both'

export interface Conflict {
  /** A file or folder, a database with the files beside it, or a whole `.git`. */
  path: string
  /**
   * - `changed`: it was edited since, and that does not merge.
   * - `removed`: it was deleted since.
   * - `taken`: something else has the name.
   * - `moved`: in a repository, what `detail` names has moved on.
   * - `missing`: the old version was not kept.
   */
  cause: 'changed' | 'removed' | 'taken' | 'moved' | 'missing'
  detail?: string
  gap?: Gap
  /** What `take` would put there. */
  old?: Version
  choice?: Choice
}

/** Something that a plan cannot take back. */
export interface Limit {
  kind: 'dependencies' | 'not-covered' | 'repository-outside' | 'other-machine'
  path?: string
  command?: string
}

/** A draft takes the old version at every conflict. The next one leaves out the paths that are to stay as they are. */
export interface Draft {
  history: History
  tree: PlannedTree
  /** The steps that are being taken back, and the later ones that have been already, with their undos. */
  cancelled: Set<number>
  leftAlone: Trees
  /** Nobody's later work is spared, and nothing is merged. */
  discardsLaterWork: boolean
  /** Some old version is missing, so a new file with no copy may be all that is left of it. */
  sparesUncopied: boolean
  conflicts: Map<string, Conflict>
  limits: Limit[]
  /** Created by a step, and staying all the same. */
  staying: Set<string>
  /** The repositories that have been changed. */
  repositories: Set<string>
  /** Those that an undo brought back and the plan has removed, by a listing of their files. */
  removedRepositories: Map<string, { top: Planned; hadConflict: boolean }>
}

export function addConflict({ conflicts }: Draft, conflict: Conflict): void {
  if (!conflicts.has(conflict.path)) conflicts.set(conflict.path, conflict)
}
