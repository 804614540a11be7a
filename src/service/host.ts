/** What the browser API needs from whatever carries it. */
import type { PowerShell } from '../command/read.ts'
import type { Caller } from '../calls/caller.ts'
import type { Service } from './service.ts'
import type { Sandbox } from '../policy/sandbox.ts'
import type { Questions } from './questions.ts'
import type { Reviews } from './reviews.ts'
import type { Watcher } from './watcher.ts'

/**
 * A program that shows the panel: DSH, or `safety-trash ui`. The methods know sessions only by their ids, and ask the
 * host about everything else, so that the same methods serve both. A host passes itself to `browserApi`.
 */
export interface WebHost {
  service: Service
  reviews: Reviews
  questions: Questions
  /** Aborted when the host stops. */
  signal: AbortSignal
  /** The user, in the root session of the session with this id. */
  userIn(session: string): Promise<Caller>
  /** The root sessions in which an agent is at work. */
  running(): string[]
  /** Afterwards the session's turn no longer counts as running. */
  stop(session: string): void
  /** For a host that gets no word of its sessions: text that changes when they do. */
  stamp?(): string
  turnStart(session: string, turn: string): Promise<TurnStart>
  /**
   * Gives a rewind's new session the host's own settings of `parent`, and never more authority than that has.
   * Absent where conversations cannot be rewound. @throws if the new session must not be used.
   */
  carryOver?(session: string, parent: string): Promise<void>
  answerIn(session: string): CommandOutput | undefined
  isRemote(session: string): boolean
  sandboxOf(session: string | undefined): Sandbox
  /** The folders that the user has added as workspaces. */
  folders(): string[]
  powerShell(): PowerShell
}

/** What a method that runs in the host is given, beside its input. */
export interface Context {
  host: WebHost
  watcher: Watcher
  /** Whether an action of this session runs or waits. */
  isActing(session: string): boolean
  /** Aborted when the browser no longer waits for the answer. */
  signal: AbortSignal
}

/** The latest answer to `/trash`. */
export interface CommandOutput {
  text: string
  time: number
}

export interface TurnStart {
  message: string
  /** Where to fork the session for it to end before this turn. Absent for the first turn. */
  forkAt?: number
}
