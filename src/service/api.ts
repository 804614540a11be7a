/** The browser API. Both halves are checked against this one description, which holds no code that needs Node. */
import type { Failure } from '../base/errors.ts'
import type { Progress } from '../base/progress.ts'
import type { Scope } from '../calls/sources.ts'
import type { ShellName } from '../command/reading.ts'
import type { Question } from '../policy/guard/question.ts'
import type { ReviewFilter, ReviewRow, ReviewState } from '../policy/review/view.ts'
import type { Verdict } from '../calls/verdict.ts'
import type { Amount, Holder } from '../retention/purge.ts'
import type { Field, LevelName, Values } from '../settings/schema.ts'
import type { GuardEvent } from '../store/guard-events.ts'
import type { Conversation } from '../views/history/conversations.ts'
import type { Agreement } from '../views/history/plans.ts'
import type { HistoryLevel } from '../views/history/rows.ts'
import type {
  Branch,
  ChatLines,
  DiffPage,
  DiffSource,
  PlanQuestion,
  ShownPlan,
  StepsSummary,
  TakenBackShown,
  VersionRow,
} from '../views/history/types.ts'
import type {
  Action,
  Coverage,
  EntryRow,
  Filter,
  ActionResult,
  Page,
  Preview,
  Range,
  Ref,
  Selection,
  TreeNode,
  WorkspaceSpace,
} from '../views/trash/types.ts'

export { ACTIONS, REASONS, SCOPES, TYPES } from '../views/trash/types.ts'
export type {
  Action,
  EntryRow,
  GroupRow,
  Item,
  ActionResult,
  Preview,
  Range,
  Ref,
  Selection,
  TreeNode,
  Type,
} from '../views/trash/types.ts'
export type * from '../views/history/types.ts'
export * from '../policy/review/view.ts'
export type { Agreement, Amount, Failure, Field, GuardEvent, Scope, ShellName, Values, Verdict }

/** The name of the channel, and of the route under `/api` on hosts that have routes. */
export const CHANNEL = 'safety-trash'
export const ENDPOINT = 'call'

export interface Api {
  /** Answers once something has changed since `revision`, or after a while. */
  watch(input: { revision: number }): { revision: number }
  status(input: InSession): Status
  /** Records what the user has changed meanwhile. */
  scan(input: InSession): null
  /** One level of the History view. */
  history(input: InSession & Branch & { query: string; limit: number }): HistoryLevel
  summary(input: InSession & { steps: number[] }): StepsSummary
  versions(input: InSession & { path: string; limit: number }): { versions: VersionRow[]; hasMore: boolean }
  /** Puts back the version that `change` replaced. */
  restoreVersion(input: InSession & { path: string; change: number }): { step?: number; failure?: Failure }
  diff(input: InSession & { source: DiffSource; page: number }): DiffPage
  plan(input: InSession & PlanQuestion): ShownPlan
  takeBack(input: InSession & Agreement): TakenBackShown
  /** Stops the session's running turn. */
  stop(input: InSession): null
  turnStart(input: InSession & { turn: string }): TurnStart
  space(input: InScope): WorkspaceSpace[]
  list(input: SessionFilter & Range): Page
  older(input: SessionFilter & { ref: Ref; limit: number }): (EntryRow & { label: string })[]
  /** The refs of the entries in a range of the list's rows. */
  refs(input: SessionFilter & Range): Ref[]
  /** Those of `among` that the list, or else the folder view, has a row for. */
  stillShown(input: SessionFilter & { among: Ref[]; inFolders: boolean }): Ref[]
  /** One level of the folder view. With no `folder`, the top of the scope. */
  children(input: InScope & Range & { folder?: Ref }): { total: number; nodes: TreeNode[] }
  preview(input: { ref: Ref }): Preview
  /** What deleting a selection would take. That is also the older entries beneath its rows. */
  stake(input: SessionFilter & Selection): Stake
  /** `isSweep` says that the selection was made with Select all or a range. */
  act(input: InSession & Selection & { action: Action; isSweep?: boolean }): Report
  reviewRows(input: InReview & ReviewFilter & Range & { toggled: string[] }): { offset: number; total: number; rows: ReviewRow[] }
  /** Keeps, or no longer keeps, the row of `path`. Or keeps a path as typed, or everything with a name. */
  reviewKeep(input: InReview & { path?: string; typed?: string; name?: string; isKept: boolean }): null
  reviewAnswer(input: InReview & { isConfirmed: boolean }): null
  guardAnswer(input: { question: string; answer: GuardAnswer }): null
  reveal(input: InSession): { folder: string; isOpen: boolean }
  /** The sessions that have steps in the workspace of `session`, the most recent first. */
  conversations(input: InSession): Conversation[]
  workspaces(input: Partial<InSession>): { id: string; path: string; isCurrent: boolean }[]
  settings(input: SettingsOwner): SettingsView
  /** `changes` are by field, as typed. A null resets the field to what is inherited. */
  saveSettings(input: SettingsOwner & { changes: object; isConfirmed?: boolean }): Saved
  /** What would become of a command. It is not run. */
  tryCommand(input: SettingsOwner & { command: string; shell: ShellName }): Verdict
  /** Moves the session's own settings to its workspace. */
  promoteSettings(input: InSession & { isConfirmed?: boolean }): Saved
  /** For a new session that takes the place of `parent`. */
  inheritSettings(input: InSession & { parent: string }): null
}

export type Method = keyof Api
export type Input<Name extends Method> = Parameters<Api[Name]>[0]
export type Output<Name extends Method> = ReturnType<Api[Name]>

/** Failures travel inside the host's own success, since its clients reject error codes that they do not know. */
export type Reply = { output: unknown; failure?: undefined } | { failure: Failure }

export interface InSession {
  session: string
}

export interface InScope extends InSession {
  scope: Scope
}

export type SessionFilter = InSession & Filter

export interface Status {
  /** How many paths of the session can be restored. */
  count: number
  protection: 'on' | 'bypass' | 'remote' | 'unprotected'
  problems: Failure[]
  chat: ChatLines
  /** False for a subagent, whose turns are not those of `chat`. */
  isRoot: boolean
  /** The root sessions in which an agent is at work. */
  running: string[]
  answer?: CommandOutput
  progress?: { done: number; total: number }
  /** Absent if the settings leave the workspace as a whole uncovered. */
  history?: HistoryStatus
  /** The deletions and the guard's questions that wait for the user, and how many more do in other sessions. */
  reviews: ReviewState[]
  questions: GuardQuestion[]
  reviewsElsewhere: number
  /** The latest first. */
  guard: { total: number; events: GuardEvent[] }
}

export interface HistoryStatus {
  /** Paths are relative to the workspace. Absent before the first scan. */
  coverage?: Coverage
  /** Of the first scan. */
  progress?: Progress
  failure?: Failure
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

export interface Stake extends Amount {
  /** How many of them are beneath other rows. */
  older: number
  selection: Selection
}

export interface Report {
  succeeded: number
  failed: number
  /** How many of a sweep were not restored, since an earlier restore or undo has settled them. */
  left: number
  /** How many took the place of something. */
  replaced: number
  /** Undoing these takes a restore back. */
  steps: number[]
  /** Failures first. A very long list is cut. */
  outcomes: ActionResult[]
  /** Cut in the same way. */
  holders: Holder[]
  holderCount: number
}

export const GUARD_ANSWERS = ['once', 'session', 'no'] as const
export type GuardAnswer = (typeof GUARD_ANSWERS)[number]

export interface GuardQuestion extends Question {
  id: string
  command: string
}

export interface InReview {
  review: string
}

/** With neither field, the plugin preset. */
export interface SettingsOwner {
  session?: string
  workspace?: string
}

export interface Saved {
  /** If this is set, nothing was saved: the user has to confirm. */
  wouldPurge?: Amount
}

export interface SettingsView {
  level: LevelName
  values: Values
  sources: Record<Field, LevelName | 'default'>
  /** The session folder now in effect. */
  folder?: string
  /** What the project's own policy adds. */
  team?: { mode?: 'strict' | 'review'; rules: number }
  problems: Failure[]
}

/** What the page of `safety-trash ui` starts with. `session` serves until the workspace has one of an agent. */
export interface PageData extends InSession {
  /** It may have no history yet. The page then offers the workspaces below it. */
  workspace: string
}
