/** The history as the browser shows it. Paths are relative to the workspace. Nothing here needs Node. */
import type { Kind } from '../../base/files.ts'
import type { Gap } from '../../base/sentences.ts'
import type { GitEvent } from '../../units/git/event-text.ts'
import type { ChangeType, StepKind } from '../../store/model.ts'
import type { DiffNote } from '../../units/file/diff-notes.ts'
import type { Choice, Limit } from '../../units/draft.ts'
import type { Hunk } from '../../undo/hunks.ts'
import type { PlanAction, PlanConflict } from '../../undo/plan.ts'

/** Whether some steps are in effect, and what their Undo or Redo reverses. */
export interface Standing {
  /** Oldest first. */
  steps: number[]
  state: 'in-effect' | 'partly-undone' | 'undone'
  /** Its button takes back just one call, or redoes these steps and no others. */
  isSimple: boolean
}

/** `forward` is a rewind that only brought changes back, and `point` one to a mark or a time. */
export type Cause = Exclude<StepKind, 'elsewhere'> | 'forward' | 'point'

/** Two points, as a person types them. */
export interface Between {
  from: string
  to: string
}

/** What is added up: some steps, or all that lies between two points. */
export type Extent = number[] | Between

/** Which children of a row are wanted. With neither steps nor points, the top of the view. */
export interface Branch {
  steps?: number[]
  between?: Between
  /** A turn's steps, and not the changes. */
  listsSteps?: boolean
  fold?: string
}

interface Row {
  /** Unique in the view, and the same for as long as the row stands for the same. */
  ref: string
  branch?: Branch
}

/** A turn, a step, or a run of outside steps. */
export interface StepsRow extends Row {
  /** `total` is all of a turn's steps together. */
  row: 'turn' | 'step' | 'total'
  cause: Cause
  /** The user's message or the command. For an undo, that of what it took back. */
  title: string
  time: number
  standing: Standing
  isUncertain: boolean
  /** The host's own number for a turn. */
  turn?: string
  /** Its number in the workspace, as in `t7`. */
  turnNumber?: number
  /** Set if it is not part of this conversation. */
  otherSession?: string
}

export interface MarkRow extends Row {
  row: 'mark'
  name: string
  time: number
  /** The number of the turn in the middle of which it was set. */
  during?: number
}

/** A point that a comparison offers. */
export type OfferedPoint =
  { kind: 'mark'; name: string } | ({ kind: 'turn' | 'step'; number: number } & Pick<StepsRow, 'cause' | 'title'>)

export interface Lines {
  added: number
  removed: number
}

/** A version, with where and when it was. That finds a database's journals, which may hold some of its rows. */
export interface VersionAt {
  version: number
  path: string
  /** The id of the next change. */
  moment: number
}

export interface FileRow extends Row {
  row: 'file'
  path: string
  from?: string
  change: ChangeType
  kind: Kind
  /** Those that it adds up. Absent in a comparison. */
  steps?: number[]
  /** How many files went along with a renamed folder. */
  files?: number
  before?: VersionAt
  after?: VersionAt
  lines?: Lines
  /** Git cannot give back what it lost. */
  isNotInGit: boolean
  /** Why its old version is not kept. */
  gap?: Gap
}

export interface FoldRow extends Row {
  row: 'fold'
  /** `git` is files that git itself rewrote, and `bulk` many like changes by one command. */
  fold: 'ignored' | 'git' | 'bulk' | 'folder'
  /** For a folder its path, and otherwise the folder that holds all of them. */
  path: string
  from?: string
  change?: ChangeType
  files: number
  lines?: Lines
  notInGit: number
}

export interface GitWork extends Pick<GitEvent, 'repository' | 'kind' | 'name' | 'commit'> {
  /** How many files the commit has, of which it lists only the first few. */
  files?: number
}

export interface GitRow extends Row, GitWork {
  row: 'git'
}

export type HistoryRow = StepsRow | MarkRow | FileRow | FoldRow | GitRow

/** What some steps add up to. */
export interface StepsSummary {
  /** Without those that git ignores or rewrote. */
  files: number
  /** Absent if there is too much to count. */
  lines?: Lines
  ignored: number
  byGit: number
  /** The most telling of what git did. */
  git?: GitWork
  /** The first few names of what git cannot give back. */
  notInGit: { count: number; names: string[] }
  /** Of the first step's turn. */
  turnNumber?: number
  /** It will not change any more. */
  isFinal: boolean
}

export interface VersionRow {
  /** Unique among the file's rows. Several can have the same version, if only a database's journal changed. */
  id: number
  /** Absent where the file did not exist. */
  at?: VersionAt
  /** The change that replaced it. Absent for the present one. */
  replacedBy?: number
  /** What made it. Absent for the one that the history began with. */
  madeBy?: Pick<StepsRow, 'cause' | 'title' | 'time' | 'otherSession'> & { step: number; change: ChangeType }
  path: string
  size?: number
  gap?: Gap
}

/** `turn` is one of the session's conversation, and `since` leaves out its steps before that time. */
export type BrowserTarget =
  /** With `hunks`, an undo takes back only these. */
  | { kind: 'undo' | 'redo'; steps: number[]; hunks?: string[] }
  /** `sent` is the time of the turn's message. It marks the point if the turn has no steps. */
  | { kind: 'rewind'; step?: number; turn?: string; since?: number; sent?: number; mark?: string }

/** The causes of conflict that are answered once for all their files. */
export type Doubt = 'uncertain' | 'job'

export const isDoubt = (cause: PlanConflict['cause']): cause is Doubt => cause === 'uncertain' || cause === 'job'

/** What the user wants, and all that they have decided about it so far. */
export interface PlanQuestion {
  target: BrowserTarget
  /** Whoever changed the files since loses that work. */
  discardsLaterWork?: boolean
  /** The paths that the user has unticked. */
  except?: string[]
  choices?: Record<string, Choice>
  doubts?: Partial<Record<Doubt, 'keep' | 'take'>>
  /** The `basis` of the plan that the dialog shows. Without one, the disk is scanned and planned anew. */
  basis?: string
}

/** A path can have several rows in a plan, so a row is also named by its action or by the cause of its conflict. */
export interface PlanRow {
  path: string
  row: string
}

export type DiffSource =
  | { of: 'versions'; path: string; before?: VersionAt; after?: VersionAt }
  /** From an entry to the file that is in its place now. */
  | { of: 'entry'; ref: string }
  /** From the present file to the planned one. */
  | ({ of: 'plan' } & PlanRow & PlanQuestion)

export type Colour = 'keyword' | 'string' | 'comment' | 'constant' | 'name' | 'key'

export interface Span {
  text: string
  colour?: Colour
}

export interface DiffLine {
  /** `@` starts a hunk, and `\` says that the line before has no newline. */
  mark: ' ' | '+' | '-' | '@' | '\\'
  text: string
  /** Its text again, with the colours of its syntax. */
  spans?: Span[]
  /** Its numbers in the two versions. */
  old?: number
  now?: number
  /** For a `@`: how many hunks come before it, on all pages. */
  hunk?: number
  /** How many characters are left out at its end. */
  cut?: number
}

/** A hunk of a file's diff over some steps, in the order of that diff. */
export type ShownHunk = Pick<Hunk, 'id' | 'isOut'>

export interface DiffPage {
  /** Its file's, which says what language the lines are in. */
  path: string
  notes: DiffNote[]
  lines: DiffLine[]
  /** The marks of the lines whose encoding is unknown. They have one Latin-1 character for each byte. */
  undecoded?: DiffLine['mark'][]
  page: number
  pages: number
  /** Data URLs. */
  images?: { before?: string; after?: string }
  isFinal: boolean
}

export interface ShownAction extends Omit<PlanAction, 'diff'> {
  isIgnored: boolean
  /** It brings back changes that had been undone. */
  isForward: boolean
}

export interface ShownConflict extends Omit<PlanConflict, 'diff'> {
  isRepository: boolean
}

/** A plan under the ticks and choices that it was asked with. What a choice at a conflict does is not listed again as an action. */
export interface ShownPlan {
  /** Of exactly what is shown, and of the files as they were found. */
  fingerprint: string
  /** Stays the same for as long as ticks only leave rows out, and change no other row. */
  basis: string
  /** The sessions whose steps go back. A rewind waits for them. */
  sessions: string[]
  steps: number
  actions: ShownAction[]
  repositories: { path: string; events: (GitWork & { isForward: boolean })[] }[]
  conflicts: ShownConflict[]
  staying: string[]
  limits: Limit[]
  /** What the user and other sessions have changed since. */
  laterWork: { count: number; paths: string[] }
}

export type TakenBackShown =
  | { status: 'done'; step?: number; files: number }
  /** Nothing has changed. `unclean` answers a request that was to go ahead only if there is nothing to decide. */
  | { status: 'nothing' | 'conflict' | 'stale' | 'unclean'; plan: ShownPlan }

/** What the chat shows under a turn, and under each call that lost files. */
export interface ChatLines {
  turns: { turn: string; standing: Standing }[]
  calls: CallLoss[]
}

export interface CallLoss {
  turn?: string
  call: string
  names: string[]
  deleted: number
  overwritten: number
  notKept: number
  /** All of it is back, through restores. */
  isRestored: boolean
  standing: Standing
}
