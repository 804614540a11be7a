/** What a history is made of. docs/store.md has the tables. Paths here are absolute and real. */
import type { Gap } from '../base/sentences.ts'
import type { Metadata } from '../base/writing.ts'

/** A place under the `files/` of a session folder. */
export interface Slot {
  folder: number
  /** With "/" on every platform. */
  path: string
}

/**
 * A path's content and metadata at one point. The snapshot has one for each covered path, and changes refer to the ones
 * that they displaced and made. Its bytes are in the history, in a plain copy, in both, or nowhere, and then `gap` says why.
 */
export interface Version extends Metadata {
  /** 0 until it is stored. */
  id: number
  size: number
  /** A file's bytes in the history. Equal bytes have equal ids. */
  content?: number
  /** A link's text. */
  target?: string
  /** Where its plain copy is. */
  slot?: Slot
  /** Why a file has no content, or why what is in a folder is not known. */
  gap?: Gap
}

/** Why `version` cannot be brought back, if that is so. */
export function gapOf({ kind, size, content, target, slot, gap }: Version): Gap | undefined {
  if (slot || (kind === 'file' && content !== undefined)) return undefined
  if (kind === 'special') return 'special'
  if (kind === 'file') return size === 0 && gap !== 'unrecorded' && gap !== 'purged' ? undefined : (gap ?? 'changed')
  return gap ?? (kind === 'link' && target === undefined ? 'unreadable' : undefined)
}

export type Actor = 'agent' | 'outside' | 'undo'

/**
 * What made a step. A `job` step is what changed while only a background job ran, and that the job does not name. An
 * `elsewhere` step is what git did in a covered repository for another worktree or workspace. It is never listed or taken
 * back, and is recorded only because the refs and objects of other steps cannot be read without it.
 */
export type StepKind = 'call' | 'outside' | 'elsewhere' | 'job' | 'undo' | 'redo' | 'rewind' | 'restore'

/** What was known about a step at the time, and its changes do not show. */
export interface StepFacts {
  /** The commands in it that reached another machine, as written. */
  remote?: string[]
  /** For an outside step: a process that a call had left behind was running, and may have made it. */
  besideDetached?: boolean
  /**
   * Refs that someone in another worktree changed, in a file that also holds the step's own. Each is the path that a file
   * of its own would have, as the history stores paths.
   */
  othersRefs?: string[]
  /** Projects that it worked in, and that were too large to cover. */
  notCovered?: string[]
}

/** Which call a step belongs to. */
export interface Origin {
  tool: string
  /** The command, or whatever else tells a person which call this was. */
  label: string
  session?: string
  /** The host's own number for the turn. Within a session, a later turn has a larger one. */
  turn?: string
  /** The id of the agent whose turn it is. */
  agent?: string
  facts?: StepFacts
  /** What the user wrote to begin the turn. */
  message?: string
  /** The host's id for the call that the chat shows. */
  call?: string
}

/**
 * What one call, one undo, or the outside world between two calls changed. It is what people see in the log and take
 * back. A step exists only once it has a change, and is never deleted.
 */
export interface Step extends Omit<Origin, 'message' | 'agent'> {
  id: number
  time: number
  kind: StepKind
  actor: Actor
  /** At least one of its changes is uncertain. */
  isUncertain: boolean
}

export type ChangeType = 'created' | 'deleted' | 'modified' | 'renamed' | 'mode'

export interface NewChange {
  type: ChangeType
  path: string
  /** The path before a rename. */
  from?: string
  before?: Version
  after?: Version
  /** The same for all changes to one file or folder, whatever it was called. It is the id of the first of them. */
  unit?: number
  /** Set where an undo has put `unit` in the place of another. */
  oldUnit?: number
  /** The file was written where it lay, and not replaced by another. */
  isInPlace?: boolean
}

/**
 * Why a change may not be its step's doing:
 * - `save`: it looks like a person's save during a long call.
 * - `call`: another call was open too.
 * - `job`: only a background job was running.
 */
export type Doubt = 'save' | 'call' | 'job'

/**
 * Whether a change is in effect. A `kept` one is too: the user was asked about it in an undo, and chose to leave it. Once
 * hunks of its file are undone, the word is followed by an extent, which `store/flips.ts` reads and writes.
 */
export type ChangeEffect = 'out' | 'in' | 'kept' | `${'in' | 'kept'} ${string}`

/**
 * What happened to one path in one step, with the versions before and after. Undoing a step reverses its changes. Their
 * ids rise with time, so an id also names a moment in the history.
 */
export interface Change extends NewChange {
  id: number
  step: number
  /** The id of the first change that the same scan found for this step. Changes of one scan have no order. */
  scan: number
  unit: number
  /** Set if it is uncertain. */
  doubt?: Doubt
  effect: ChangeEffect
}

export type ChangeWithOld = Change & { before: Version }

export const hasOldVersion = (change: Change): change is ChangeWithOld => change.before !== undefined

export const pathBefore = ({ from, path }: NewChange): string => from ?? path

export type Reason = 'deleted' | 'overwritten'

/** One change or, for a deleted folder, that change followed by those of all that was in it. */
export interface ChangeGroup {
  changes: NewChange[]
  /** Set if it makes an entry. */
  reason?: Reason
  doubt?: Doubt
}

/**
 * A loss that the trash lists: a version that a step deleted or replaced. It is a view of changes and holds no bytes
 * of its own. A deleted folder is one entry, which spans the changes of all that was in it.
 */
export interface Entry {
  /** As people see and type it: `w1-12-3` is the third entry of step 12 in workspace w1. */
  id: string
  step: Step
  /** The ids of its first and last change. */
  first: number
  last: number
  path: string
  version: Version
  reason: Reason
  /** Of all its files that have a copy. */
  size: number
  restoredTo?: string
}
