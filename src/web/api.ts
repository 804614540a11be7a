/** The browser API. Both halves are checked against this one description, which holds no code that needs Node. */
import type { ShellName } from '../command/read.ts'
import type { NetStatus } from '../net/protocol.ts'
import type { Field, LevelName, Values } from '../settings/schema.ts'
import type { GuardRecord, Reason } from '../store/records.ts'
import type { Verdict } from '../policy/verdict.ts'

export type { Field, GuardRecord, NetStatus, ShellName, Values, Verdict }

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
  /** What is in one real folder of the trash. With no `folder`, the top of the scope. */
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

export const SCOPES = ['session', 'workspace', 'everything'] as const
export type Scope = (typeof SCOPES)[number]

export interface InScope extends InSession {
  scope: Scope
}

export const REASONS = ['deleted', 'overwritten', 'hand-placed'] as const satisfies (Reason | 'hand-placed')[]
export const TYPES = ['folder', 'file', 'image', 'link'] as const
export type Type = (typeof TYPES)[number]

export interface Filter extends InScope {
  query: string
  reason?: (typeof REASONS)[number]
  type?: Type
}

export interface Range {
  offset: number
  limit: number
}

/** An entry's id, or an absolute path under a `files/` folder of the trash. */
export type Ref = string

export interface Selection {
  refs: Ref[]
  /** Paths under those of `refs` that are left out. */
  except?: Ref[]
}

export const ACTIONS = ['restore', 'replace', 'system-trash', 'delete'] as const
export type Action = (typeof ACTIONS)[number]

export interface Status {
  /** How many entries of the session can be restored. */
  count: number
  protection: 'on' | 'bypass' | 'remote'
  problems: string[]
  /** By the host's call id. */
  losses: Record<string, CallLoss>
  progress?: { done: number; total: number }
  /** Absent if the net is turned off. Paths are relative to the workspace. */
  net?: NetStatus
  /** The deletions that wait for the user, and how many more do in other sessions. */
  reviews: ReviewState[]
  reviewsElsewhere: number
  /** The latest first. */
  guard: { total: number; events: GuardRecord[] }
}

/** What one call lost. */
export interface CallLoss {
  names: string[]
  deleted: number
  overwritten: number
  notKept: number
  state: 'undoable' | 'undone' | 'restored' | 'gone'
}

export interface Page {
  offset: number
  total: number
  entries: number
  rows: (GroupRow | EntryRow)[]
}

export interface GroupRow {
  row: 'group'
  /** The refs of its entries start with this. */
  prefix: string
  cause: 'call' | 'undo' | 'replace' | 'hand-placed'
  label: string
  time: number
  count: number
  /** Set outside the session's own workspace. */
  workspace?: string
}

/** What rows of the list and of the folder view have in common. */
export interface Item {
  ref: Ref
  name: string
  type: Type
  size?: number
  /** Its path in the trash, if it is there. */
  stored?: string
  canRestore: boolean
  /** Something else has its original name now. */
  isTaken: boolean
}

export interface EntryRow extends Item {
  row: 'entry'
  /** Where it was. */
  path?: string
  reason: (typeof REASONS)[number]
  time: number
  state: 'kept' | 'restored' | 'not-kept' | 'busy'
  /** It is replaced build output, which is kept only up to a budget. */
  isOutput?: boolean
  /** The other name under which it was restored, or why it was not kept. */
  detail?: string
}

export interface TreeNode extends Item {
  /** The command, for a call's folder. */
  note?: string
  isHandPlaced: boolean
}

export type Preview =
  | { type: 'text'; text: string; isCut: boolean; current?: string }
  | { type: 'image'; url: string }
  | { type: 'folder'; names: string[]; total: number }
  | { type: 'link'; target: string }
  | { type: 'binary'; start: number[]; size: number }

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

/** Of what would go, but for `kept`. */
export interface ReviewTotals {
  files: number
  bytes: number
  /** Files that git could not bring back. */
  unsaved: number
  kept: number
}

export interface ReviewState {
  id: string
  command: string
  scan: 'running' | 'complete' | 'incomplete'
  /** The parts of the command whose targets cannot be known. */
  unknown: string[]
  totals: ReviewTotals
}

export const REVIEW_FILTERS = ['file', 'folder', 'link', 'large', 'recent'] as const

export interface ReviewFilter {
  query: string
  only?: (typeof REVIEW_FILTERS)[number]
}

export interface ReviewRow {
  path: string
  name: string
  depth: number
  kind: 'file' | 'folder' | 'link' | 'special' | 'missing'
  /** Absent if there is nothing in it. */
  isOpen?: boolean
  goes: boolean | 'mixed'
  /** Of a folder: what would go from it. */
  size: number
  files: number
  mtime?: number
  links?: number
  target?: string
  isLarge: boolean
  isRecent: boolean
  isUnsaved: boolean
  /** What is in it was not looked at. */
  isClosed?: boolean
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
