/** What the browser API needs from whatever carries it. */
import type { PowerShell } from '../command/read.ts'
import type { Caller } from '../calls/caller.ts'
import type { Service } from './service.ts'
import type { Sandbox } from '../policy/sandbox.ts'
import type { CommandOutput, Api, Input, Method, Output, TurnStart } from './api.ts'
import type { Questions } from './questions.ts'
import type { Reviews } from './reviews.ts'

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
  stop(session: string): void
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

export type Handlers<Names extends keyof Api = Method> = {
  [Name in Names]: (input: Input<Name>, signal: AbortSignal) => Promise<Output<Name>>
}
