/** One attempt at a plan: the target state so far, and what stood in its way. */
import type { Gap } from '../base/sentences.ts'
import type { History } from '../store/history.ts'
import type { Retrace } from './file/retrace.ts'
import type { DroppedCommits } from './git/event-text.ts'
import type { RefEdits } from './git/reftable.ts'
import type { Move } from './moves.ts'
import type { Planned, PlannedTree } from './planned-tree.ts'
import type { Places, Whereabouts } from './whereabouts.ts'

export type Choice = 'keep' | 'take' | 'both'

export interface Conflict {
  /** A file or folder, a database with the files beside it, or a whole repository. */
  path: string
  /**
   * - `changed`: it was edited since, and that does not merge.
   * - `removed`: it was deleted since.
   * - `taken`: something else has the name.
   * - `moved`: in a repository, what `detail` names has moved on.
   * - `missing`: the old version was not kept. In a repository, `detail` names what would refer to objects that are gone.
   * - `uncertain`: the change may be someone else's.
   * - `job`: it changed while only a background job ran. It stays unless the user says otherwise.
   */
  cause: 'changed' | 'removed' | 'taken' | 'moved' | 'missing' | 'uncertain' | 'job'
  detail?: string
  gap?: Gap
  /** The commits that `take` would take off branches. */
  dropped?: DroppedCommits[]
  choice?: Choice
}

/** Something that a plan cannot take back. */
export interface Limit {
  kind: 'dependencies' | 'not-covered' | 'needs-git' | 'repository-gone' | 'other-machine'
  path?: string
  command?: string
}

/** A conflict as a draft met it. */
export interface DraftConflict extends Conflict {
  /** What has to be left out for the unit to stay as it is. */
  moves: Move[]
  /** The draft's tree, which took the old version. */
  taken: PlannedTree
  /** Set if there is nothing to choose. The unit stays, and the plan lists this among what it cannot take back. */
  limit?: Limit
}

/** A draft takes the old version at every conflict. The next one leaves out the units that are to stay as they are. */
export interface Draft {
  history: History
  tree: PlannedTree
  whereabouts: Whereabouts
  places: Places
  /** By unit. */
  retraces: Map<number, Retrace>
  /** Each unit gets the version that its last move leads to, whatever anyone has done to it since. */
  discardsLaterWork: boolean
  /** The moves are of single hunks, so taking the old version replaces only their lines. */
  isOfHunks: boolean
  /** Some old version is missing, so a new file with no copy may be all that is left of it. */
  sparesUncopied: boolean
  /** By their paths. */
  conflicts: Map<string, DraftConflict>
  limits: Limit[]
  /** Created by a step, and staying all the same. */
  staying: Set<string>
  /** What the draft has made or moved: which unit it is, and the moves that led to it. */
  placed: Map<Planned, { unit?: number; moves: Move[] }>
  /** All the moves of each repository and database, by its path. It stays or goes back as a whole. */
  wholes: Map<string, Move[]>
  /** What changes among the refs of each git folder. */
  refEdits: Map<string, RefEdits>
}

export function addConflict(
  { conflicts, wholes, tree }: Draft,
  conflict: Conflict & Pick<DraftConflict, 'limit'>,
  moves: Move[] = [],
): void {
  const known = conflicts.get(conflict.path) ?? { ...conflict, moves: [...(wholes.get(conflict.path) ?? [])], taken: tree }
  // No choice can settle what is missing, so that cause counts whatever else stands in the way.
  if (conflict.cause === 'missing') Object.assign(known, { detail: undefined, dropped: undefined }, conflict)
  for (const move of moves) known.moves.push(move)
  conflicts.set(conflict.path, known)
}

/** The repository at `path` cannot go back, which must not keep the files from it. */
export function giveUp(draft: Draft, path: string, kind: Limit['kind']): void {
  addConflict(draft, { path, cause: 'missing', limit: { kind, path } })
}

/** A unit of several files. It is planned before the plain files if it is there, and after them if they bring its folder back. */
export interface Whole {
  isPresent: boolean
  plan(): void
}
