/** What the test knows of a workspace without asking the product: a full copy of its state after every change. */
import assert from 'node:assert/strict'
import { relative } from 'node:path'
import { lastWritesTo } from '../../../../src/store/activity.ts'
import { findSteps } from '../../../../src/store/steps.ts'
import type { Project } from '../../../harness/project.ts'
import { portable } from '../../../harness/scratch.ts'
import { stateOf } from '../../../harness/state.ts'
import { applyEdit, type Edit } from './edits.ts'

/** Each node's mode and content by its relative path. Under `.git` is what git answers. */
export type State = Record<string, string>

/** One move's effect on the workspace. `undo` also stands for rewinds and restores. */
export interface Event {
  /** `other` is a second session. */
  actor: 'agent' | 'other' | 'user' | 'undo'
  before: State
  after: State
  /** It holds someone else's work or a choice of the user's, which no rewind of the session takes back. */
  isForeign: boolean
}

/** An event that the product has recorded as a step. */
export interface Step extends Event {
  id: number
  /** No scan had seen the user's last edit, so the history may have that edit after this step. */
  followsUnseenEdit: boolean
  /** Something has been asked that may have taken all or part of it back. */
  mayBeUndone?: boolean
}

export const changedPaths = ({ before, after }: Pick<Event, 'before' | 'after'>): string[] =>
  Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path])

/** Moves change the workspace only inside `step` or `asUser`, so that the model misses nothing. Checks then read from it. */
export class Model {
  readonly project: Project
  now: State
  /** Oldest first. */
  readonly events: Event[] = []
  readonly steps: Step[] = []
  /** The lines that the user, a program or a second session wrote, and that have been there ever since. */
  readonly othersLines = new Set<string>()
  hasUnseenEdit = false
  /** The user has been asked about a plan, and may have chosen to keep something. */
  hasKept = false
  /** What has happened so far that a test wants to be sure of having played, such as `killed`. */
  readonly played: string[] = []
  #lines = 0

  constructor(project: Project) {
    this.project = project
    this.now = stateOf(project.workspace)
  }

  newLine(): string {
    return `line ${++this.#lines};\n`
  }

  countOf(line: string): number {
    return Object.values(this.now).filter((node) => node.includes(line)).length
  }

  kindAt(path: string): 'file' | 'folder' | 'link' | undefined {
    const node = this.now[path]
    if (node === undefined) return undefined
    if (node.startsWith('40')) return 'folder'
    return node.startsWith('100') ? 'file' : 'link'
  }

  /** A real path as a key of the state. */
  nameOf(path: string): string {
    return portable(relative(this.project.workspace, path)).replace(/^(\.\.\/main\/)?\.git(\/.*)?$/, '.git')
  }

  /** With what someone else did during it. */
  eventsAfter(step: Step): Event[] {
    const at = this.events.findIndex(({ after }) => after === step.after)
    return this.events.slice(this.events[at] === step ? at + 1 : at)
  }

  /** Returns the line that it may have written. */
  edit([name, at, to]: Edit): string {
    const line = this.newLine()
    applyEdit(name, { at: this.project.path(at), to: this.project.path(to), line })
    return line
  }

  /**
   * An edit by a script that names no file. An append is left out if the file has just grown twice between calls, since it then
   * rightly counts as another program's. Here a call follows the user's saves much sooner than a real agent's could.
   */
  editInCall(edit: Edit): string {
    const [name, at] = edit
    const earlier = name === 'append' ? lastWritesTo(this.project.history, this.project.path(at)) : []
    const seemsBusy = earlier.filter(({ isOutside, hasGrown }) => isOutside && hasGrown).length >= 2
    return seemsBusy ? this.newLine() : this.edit(edit)
  }

  /** The start of a turn, which scans. */
  turn(): void {
    this.project.prepare()
    this.hasUnseenEdit = false
  }

  /** Work of the product's. If it changes anything, it has to give a step. */
  async step<Result extends { step?: number }>(
    actor: Exclude<Event['actor'], 'user'>,
    work: () => Result | Promise<Result>,
  ): Promise<Result> {
    const result = await work()
    const event = this.#observe(actor)
    if (result.step === undefined) assert.deepEqual(event.after, event.before, 'the workspace changed without a step')
    else this.steps.push(Object.assign(event, { id: result.step, followsUnseenEdit: this.hasUnseenEdit }))
    return result
  }

  async asUser(work: () => unknown): Promise<void> {
    this.hasUnseenEdit = true
    await work()
    this.#observe('user')
  }

  /** The agent and someone else at once. The model does not know which part the session's step holds, only that it may be asked for. */
  async together(what: string, work: () => Promise<void>): Promise<void> {
    const { history, session } = this.project
    const above = findSteps(history, { order: 'newest', limit: 1 })[0]?.id
    await work()
    this.turn()
    const event = this.#observe('user')
    const own = findSteps(history, { above, session, hasCall: true, order: 'newest' })[0]
    const isNew = own && own.id > (this.steps.at(-1)?.id ?? 0)
    if (isNew) this.steps.push({ ...event, actor: 'agent', id: own.id, followsUnseenEdit: true, mayBeUndone: true })
    this.played.push(what)
  }

  markNewest(isForeign: boolean): void {
    Object.assign(this.events.at(-1) ?? {}, { isForeign })
  }

  #observe(actor: Event['actor']): Event {
    const event = {
      actor,
      before: this.now,
      after: stateOf(this.project.workspace),
      isForeign: actor === 'user' || actor === 'other',
    }
    this.events.push(event)
    this.now = event.after
    return event
  }
}
