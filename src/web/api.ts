/** The browser API. Both halves are checked against this one description, which holds no code that needs Node. */
import type { ShellName } from '../command/reading.ts'
import type {
  Action,
  CallLoss,
  Coverage,
  Filter as Search,
  Page,
  Preview,
  Range,
  Ref,
  Scope,
  Selection,
  TreeNode,
} from '../operations/view.ts'
import type { ReviewFilter, ReviewRow, ReviewState } from '../policy/review/view.ts'
import type { Verdict } from '../policy/verdict.ts'
import type { Field, LevelName, Values } from '../settings/schema.ts'
import type { GuardEvent } from '../store/guard-events.ts'

export { ACTIONS, REASONS, SCOPES, TYPES } from '../operations/view.ts'
export type {
  Action,
  CallLoss,
  EntryRow,
  GroupRow,
  Item,
  Preview,
  Range,
  Ref,
  Scope,
  Selection,
  TreeNode,
  Type,
} from '../operations/view.ts'
export * from '../policy/review/view.ts'
export type { Field, GuardEvent, ShellName, Values, Verdict }

/** The name of the channel, and of the route under `/api` on hosts that have routes. */
export const CHANNEL = 'safety-trash'
export const ENDPOINT = 'call'

export interface Api {
  /** Answers once something has changed since `revision`, or after a while. */
  watch(input: { revision: number }): { revision: number }
  status(input: InSession): Status
  usage(input: InSession): Record<Scope, number>
  list(input: Filter & Range): Page
  /** The refs of the entries in a range of the list's rows. */
  refs(input: Filter & Range): Ref[]
  /** One level of the folder view. With no `folder`, the top of the scope. */
  children(input: InScope & Range & { folder?: Ref }): { total: number; nodes: TreeNode[] }
  preview(input: { ref: Ref }): Preview
  act(input: InSession & Selection & { action: Action }): Report
  /** Undoes a call or, if it is undone, the undoing. */
  undo(input: InSession & { callId: string }): Report
  reviewRows(input: InReview & ReviewFilter & Range & { toggled: string[] }): { offset: number; total: number; rows: ReviewRow[] }
  /** Keeps, or no longer keeps, a path as shown or typed, or else everything with a name. */
  reviewKeep(input: InReview & { path?: string; name?: string; isKept: boolean }): null
  reviewAnswer(input: InReview & { isConfirmed: boolean }): null
  reveal(input: InSession): { folder: string; error?: string }
  workspaces(input: object): { id: string; path: string }[]
  settings(input: SettingsOwner): SettingsView
  /** A null resets the field to what is inherited. */
  saveSettings(input: SettingsOwner & { changes: SettingsChanges }): null
  /** What would become of a command. It is not run. */
  tryCommand(input: SettingsOwner & { command: string; shell: ShellName }): Verdict
  /** Moves the session's own settings to its workspace. */
  promoteSettings(input: InSession): null
}

export type Method = keyof Api
export type Input<Name extends Method> = Parameters<Api[Name]>[0]
export type Output<Name extends Method> = ReturnType<Api[Name]>

/** Failures travel inside the host's own success, since its clients reject error codes that they do not know. */
export type Reply = { output: unknown; error?: undefined } | { error: string }

export interface InSession {
  session: string
}

export interface InScope extends InSession {
  scope: Scope
}

export type Filter = InSession & Search

export interface Status {
  /** How many entries of the session can be restored. */
  count: number
  protection: 'on' | 'bypass' | 'remote'
  problems: string[]
  /** By the host's call id. */
  losses: Record<string, CallLoss>
  progress?: { done: number; total: number }
  /** Absent if the settings leave the workspace as a whole uncovered. */
  history?: HistoryStatus
  /** The deletions that wait for the user, and how many more do in other sessions. */
  reviews: ReviewState[]
  reviewsElsewhere: number
  /** The latest first. */
  guard: { total: number; events: GuardEvent[] }
}

export interface HistoryStatus {
  /** Paths are relative to the workspace. Absent before the first scan. */
  coverage?: Coverage
  /** Of the copying that is under way. */
  progress?: { done: number; total: number }
  failure?: string
}

export interface Outcome {
  name: string
  /** Set if it came back under another name. */
  as?: string
  error?: string
  isHandPlaced?: boolean
}

export interface Report {
  succeeded: number
  failed: number
  /** Failures first. A very long list is cut. */
  outcomes: Outcome[]
}

export interface InReview {
  review: string
}

/** With neither field, the plugin preset. */
export interface SettingsOwner {
  session?: string
  workspace?: string
}

export type SettingsChanges = { [Name in Field]?: Values[Name] | null }

export interface SettingsView {
  level: LevelName
  values: Values
  sources: Record<Field, LevelName | 'default'>
  /** The session folder now in effect. */
  folder?: string
  /** What the project's own policy adds. */
  team?: { mode?: 'strict' | 'review'; rules: number }
  problems: string[]
}
