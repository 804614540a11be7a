/** What the browser and its host share: the route, the form of a reply, and types. It holds no code that needs Node. */
import type { Failure } from '../base/errors.ts'

export type { Scope } from '../calls/sources.ts'
export type { ShellName } from '../command/reading.ts'
export * from '../policy/review/view.ts'
export type { Amount } from '../retention/purge.ts'
export type { Owner } from '../settings/levels.ts'
export type { Field, Values } from '../settings/schema.ts'
export type { Agreement } from '../views/history/plans.ts'
export type * from '../views/history/types.ts'
export * from '../views/trash/types.ts'
export type { CommandOutput, TurnStart } from './host.ts'
export type { Input, Method, Output } from './methods.ts'
export type { GuardAnswer, GuardQuestion } from './questions.ts'
export type { Saved, SettingsView } from './settings.ts'
export type { HistoryStatus, Status } from './status.ts'
export type { Report } from './trash-actions.ts'
export type { Failure }

/** The name of the channel, and of the route under `/api` on hosts that have routes. */
export const CHANNEL = 'safety-trash'
export const ENDPOINT = 'call'

/** Failures travel inside the host's own success, since its clients reject error codes that they do not know. */
export type Reply = { output: unknown; failure?: undefined } | { failure: Failure }

/** What the page of `safety-trash ui` starts with. */
export interface PageData {
  /** It serves until the workspace has a session of an agent. */
  session: string
  /** It may have no history yet. The page then offers the workspaces below it. */
  workspace: string
  /** The names of the terminal agents, by their ids. */
  agents: Record<string, string>
}
