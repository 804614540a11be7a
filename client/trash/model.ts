/** The panel's state for one session, and what its buttons and keys do. */
import type { Action, Filter, Ref, Report, Selection } from '../../src/web/api.ts'
import { call, messageOf } from '../host/transport.ts'
import { Cell } from '../state/cell.ts'
import { reloadAll } from '../state/live.ts'
import { markedAs, type Marks } from '../state/ticks.ts'

/** More rows than any list has. */
export const ALL = { offset: 0, limit: 1_000_000 }

const NO_MARKS: Marks = new Map()

export interface PanelState {
  filter: Filter
  view: 'list' | 'folders'
  marks: Marks
  /** The row whose preview is open. */
  previewed?: Ref
  /** The open folders of the folder view, and how many of its nodes each shows. */
  expanded: ReadonlyMap<Ref, number>
  /** What the next press deletes for good. */
  armed?: { selection: Selection; isEmptying: boolean }
  isBusy: boolean
  result?: { action: Action; report: Report } | { error: string } | { unopened: string }
}

export class PanelModel {
  readonly state: Cell<PanelState>
  readonly session: string

  constructor(session: string) {
    this.session = session
    this.state = new Cell<PanelState>({
      filter: { session, scope: 'session', query: '' },
      view: 'list',
      marks: NO_MARKS,
      expanded: new Map(),
      isBusy: false,
    })
  }

  update(changes: Partial<PanelState>): void {
    this.state.set({ ...this.state.get(), ...changes })
  }

  /** Whatever changes what is shown drops the selection, so that no action reaches a hidden row. */
  show({ view, ...filter }: Partial<Filter> & { view?: PanelState['view'] }): void {
    const state = this.state.get()
    this.update({
      view: view ?? state.view,
      filter: { ...state.filter, ...filter },
      marks: NO_MARKS,
      armed: undefined,
      previewed: undefined,
    })
  }

  select(marks: Marks = NO_MARKS): void {
    this.update({ marks, armed: undefined })
  }

  /** Ticks or unticks rows of the list, which need not be loaded. */
  async selectRows(range: { offset: number; limit: number }, isTicked: boolean): Promise<void> {
    const { filter } = this.state.get()
    const refs = await this.#attempt(() => call('refs', { ...filter, ...range }))
    if (refs && filter === this.state.get().filter) this.selectRefs(refs, isTicked)
  }

  selectRefs(refs: Ref[], isTicked: boolean): void {
    const marks = new Map(this.state.get().marks)
    for (const ref of refs) {
      if (isTicked) marks.set(ref, true)
      else marks.delete(ref)
    }
    this.select(marks)
  }

  get selection(): Selection {
    const { marks } = this.state.get()
    return { refs: markedAs(marks, true), except: markedAs(marks, false) }
  }

  async act(action: Action, selection: Selection = this.selection): Promise<void> {
    if (this.state.get().isBusy || selection.refs.length === 0) return
    this.update({ isBusy: true, armed: undefined, result: undefined })
    const report = await this.#attempt(() => call('act', { session: this.session, action, ...selection }))
    await reloadAll()
    this.update({ isBusy: false, ...(report && { result: { action, report }, marks: NO_MARKS }) })
  }

  /** The first press only arms it. */
  async deleteForGood(): Promise<void> {
    const { armed } = this.state.get()
    if (armed && !armed.isEmptying) await this.act('delete', armed.selection)
    else this.update({ armed: { selection: this.selection, isEmptying: false } })
  }

  /** Fixes what "empty" means now, so that entries which arrive before the second press are spared. */
  async armEmptying(): Promise<void> {
    const { session, scope } = this.state.get().filter
    const refs = await this.#attempt(() => call('refs', { session, scope, query: '', ...ALL }))
    if (refs?.length) this.update({ armed: { selection: { refs }, isEmptying: true }, result: undefined })
  }

  async reveal(): Promise<void> {
    const opened = await this.#attempt(() => call('reveal', { session: this.session }))
    if (opened?.error) this.update({ result: { unopened: opened.folder } })
  }

  async #attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work()
    } catch (error) {
      this.update({ result: { error: messageOf(error) } })
      return undefined
    }
  }
}

const models = new Map<string, PanelModel>()

export function modelOf(session: string): PanelModel {
  return models.get(session) ?? models.set(session, new PanelModel(session)).get(session)!
}
