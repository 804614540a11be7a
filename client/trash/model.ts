/** The Trash view's state for one session, and what its buttons and keys do. */
import { failureOf } from '../../src/base/errors.ts'
import { onePer } from '../../src/base/one-per.ts'
import type { Action, Failure, Filter, Input, Method, Output, Ref, Report, Selection } from '../../src/service/api.ts'
import { call } from '../host/transport.ts'
import { Cell } from '../state/cell.ts'
import { reloadAll } from '../state/live.ts'
import { nodesSetTo, type Ticks } from '../state/ticks.ts'

/** More rows than any list has. */
export const ALL = { offset: 0, limit: 1_000_000 }

const NO_TICKS: Ticks = new Map()

type SessionFilter = Filter & { session: string }

export interface TrashState {
  filter: SessionFilter
  view: 'list' | 'folders'
  ticks: Ticks
  /** Some of the ticks come from Select all or a range, so the user may not have looked at their rows. */
  isBulk?: boolean
  /** The row whose preview is open. */
  previewed?: Ref
  /** The open folders of the folder view, and how many of its nodes each shows. */
  expanded: ReadonlyMap<Ref, number>
  /** The deletion that the user is being asked about. */
  question?: Output<'deletion'> & { isEmptying: boolean }
  isBusy: boolean
  result?: { action: Action; report: Report } | { failure: Failure } | { unopened: string }
}

/**
 * The Trash view of one session. It outlives the view, so that ticks and a running action survive a change of tab.
 * Components get it from `modelOf`, draw its `state`, and call its methods from their buttons.
 */
export class TrashModel {
  readonly state: Cell<TrashState>
  readonly session: string
  /** The actions that have been asked for and have not ended. */
  readonly #pending = new Set<string>()

  constructor(session: string) {
    this.session = session
    this.state = new Cell<TrashState>({
      filter: { session, scope: 'session', query: '' },
      view: 'list',
      ticks: NO_TICKS,
      expanded: new Map(),
      isBusy: false,
    })
  }

  /** Whatever changes what is shown drops the selection, so that no action reaches a hidden row. */
  show({ view, ...filter }: Partial<SessionFilter> & { view?: TrashState['view'] }): void {
    const state = this.state.get()
    this.state.update({
      view: view ?? state.view,
      filter: { ...state.filter, ...filter },
      ticks: NO_TICKS,
      isBulk: false,
      question: undefined,
      previewed: undefined,
    })
  }

  setGroupOpen(prefix: string, isOpen: boolean): void {
    const { filter } = this.state.get()
    const others = filter.opened?.filter((each) => each !== prefix) ?? []
    this.state.update({ filter: { ...filter, opened: isOpen ? [...others, prefix] : others } })
  }

  select(ticks: Ticks = NO_TICKS, isBulk: boolean = false): void {
    this.state.update({ ticks, isBulk: ticks.size > 0 && (isBulk || this.state.get().isBulk), question: undefined })
  }

  /** Unticks the rows that are no longer shown. Returns false if the host could not say which those are. */
  async dropHiddenTicks(): Promise<boolean> {
    const { view, filter } = this.state.get()
    const among = this.selection.refs
    if (among.length === 0) return true
    const shown = await this.#ask('stillShown', { ...this.shown, among, inFolders: view === 'folders' })
    // Another check may have unticked them meanwhile. Doing it again would withdraw a question that was asked since.
    const hidden = [...new Set(among).difference(new Set(shown ?? among)).intersection(this.state.get().ticks)]
    if (hidden.length > 0 && filter === this.state.get().filter) this.selectRefs(hidden, false)
    return shown !== undefined
  }

  /** Ticks or unticks rows of the list, which need not be loaded. */
  async selectRows(range: { offset: number; limit: number }, isTicked: boolean, isBulk: boolean): Promise<void> {
    const { filter } = this.state.get()
    const refs = await this.#ask('refs', { ...filter, ...range })
    if (refs && filter === this.state.get().filter) this.selectRefs(refs, isTicked, isBulk && isTicked)
  }

  selectRefs(refs: Ref[], isTicked: boolean, isBulk: boolean = false): void {
    const ticks = new Map(this.state.get().ticks)
    for (const ref of refs) {
      if (isTicked) ticks.set(ref, true)
      else ticks.delete(ref)
    }
    this.select(ticks, isBulk)
  }

  get isFiltered(): boolean {
    const { query, reason, type } = this.shown
    return Boolean(query.trim() || reason || type)
  }

  get selection(): Selection {
    const { ticks } = this.state.get()
    return { refs: nodesSetTo(ticks, true), except: nodesSetTo(ticks, false) }
  }

  async actOnTicked(action: Action): Promise<void> {
    if (await this.dropHiddenTicks()) await this.act(action, { ...this.selection, isBulk: this.state.get().isBulk })
  }

  /** It need not wait for an earlier action, since the host takes them in turn. */
  async act(action: Action, selection: Selection & { isBulk?: boolean }): Promise<void> {
    const key = JSON.stringify([action, selection])
    if (selection.refs.length === 0 || this.#pending.has(key)) return
    this.#pending.add(key)
    const { ticks } = this.state.get()
    this.state.update({ isBusy: true, question: undefined, result: undefined })
    const report = await this.#ask('act', { session: this.session, action, ...selection })
    await reloadAll()
    this.#pending.delete(key)
    // What was ticked meanwhile stays ticked.
    if (report) this.selectRefs([...ticks.keys()], false)
    const { result } = this.state.get()
    const hasUnseenFailure = result !== undefined && ('failure' in result || ('report' in result && result.report.failed > 0))
    this.state.update({ isBusy: this.#pending.size > 0, ...(report && !hasUnseenFailure && { result: { action, report } }) })
  }

  /** The first press only asks. */
  async deleteForGood(): Promise<void> {
    const { question } = this.state.get()
    if (question && !question.isEmptying) await this.act('delete', question.selection)
    else if ((await this.dropHiddenTicks()) && this.selection.refs.length > 0) await this.#askToDelete(this.selection, false)
  }

  /** It takes what the view shows, and nothing that a search or a filter hides. */
  async askToEmpty(): Promise<void> {
    const refs = await this.#ask('refs', { ...this.shown, ...ALL })
    if (refs?.length) await this.#askToDelete({ refs }, true)
  }

  /** Fixes what would go, so that entries which arrive before the second press are spared. */
  async #askToDelete(selection: Selection, isEmptying: boolean): Promise<void> {
    const { filter, ticks } = this.state.get()
    const deletion = await this.#ask('deletion', { ...this.shown, ...selection })
    const now = this.state.get()
    if (!deletion || filter !== now.filter || ticks !== now.ticks) return
    this.state.update({ question: { ...deletion, isEmptying }, result: undefined })
  }

  /** The folder view has the search, but not the list's other filters. */
  get shown(): SessionFilter {
    const { filter, view } = this.state.get()
    return view === 'list' ? filter : { session: this.session, scope: filter.scope, query: filter.query }
  }

  async reveal(): Promise<void> {
    const opened = await this.#ask('reveal', { session: this.session })
    if (opened?.isOpen === false) this.state.update({ result: { unopened: opened.folder } })
  }

  /** A failure is shown as the result, and gives no answer. */
  #ask<Name extends Method>(method: Name, input: Input<Name>): Promise<Output<Name> | undefined> {
    return call(method, input).catch((error) => void this.state.update({ result: { failure: failureOf(error) } }))
  }
}

export const modelOf = onePer((session: string) => new TrashModel(session))
