/** The list view: rows in order, filtered here so that the browser holds only what it shows. */
import { basename } from 'node:path'
import type { EntryRow, Filter, GroupRow, Page, Range, Ref, Scope } from './api.ts'
import { mapYielding } from '../base/files.ts'
import { shortPath } from '../base/paths.ts'
import { type Call, type Entry, isUnfinished, type Journal, storedPath } from '../store/journal.ts'
import { isListed, newestCalls } from '../store/select.ts'
import { findHandPlaced, type HandPlaced } from '../store/survey.ts'
import { UNDO_TOOL } from '../store/undo.ts'
import type { SessionTrash } from '../trash.ts'
import { REPLACE_TOOL } from '../user-restore.ts'
import type { Runtime } from '../hosts/dsh/runtime.ts'
import { describeEntry, Finder, typeOf } from './things.ts'

/** Entries are turned into rows only when they are about to be shown. */
type Line = GroupRow | Entry | HandPlaced

/** Looking for hand-placed files takes at most this share of the time while the panel is open. */
const SURVEY_SHARE = 1 / 20
const SURVEY_EVERY_MS = 2000

export class Catalog {
  readonly #runtime: Runtime
  readonly #handPlaced = new Map<Journal, HandPlaced[]>()
  #shown: Journal[] = []
  #nextSurvey = 0
  #lines: { key: string; lines: Promise<Line[]> } | undefined
  #finder: { revision: number; finder: Finder } | undefined

  constructor(runtime: Runtime) {
    this.#runtime = runtime
  }

  async journalsOf(trash: SessionTrash, scope: Scope): Promise<Journal[]> {
    return scope === 'session'
      ? [trash.journal]
      : trash.store.journals(scope === 'workspace' ? trash.journal.workspace : undefined)
  }

  async finder(): Promise<Finder> {
    const journals = await this.#runtime.store.journals()
    const { revision } = this.#runtime.changes
    if (this.#finder?.revision !== revision) this.#finder = { revision, finder: new Finder(journals) }
    return this.#finder.finder
  }

  async page(trash: SessionTrash, { offset, limit, ...filter }: Filter & Range): Promise<Page> {
    const lines = await this.#linesOf(trash, filter)
    const shown = lines.slice(offset, offset + limit)
    this.#runtime.measureLater(shown.filter((line) => 'call' in line))
    const entries = lines.reduce((sum, line) => sum + ('row' in line ? line.count : 0), 0)
    return { offset, total: lines.length, entries, rows: shown.map((line) => ('row' in line ? line : rowOf(line))) }
  }

  async refs(trash: SessionTrash, { offset, limit, ...filter }: Filter & Range): Promise<Ref[]> {
    const lines = (await this.#linesOf(trash, filter)).slice(offset, offset + limit)
    return lines.flatMap((line) => ('row' in line ? [] : 'call' in line ? line.id : line.stored))
  }

  async usage(trash: SessionTrash): Promise<Record<Scope, number>> {
    const usage = { session: 0, workspace: 0, everything: 0 }
    await mapYielding(await trash.store.journals(), (journal) => {
      let bytes = (this.#handPlaced.get(journal) ?? []).reduce((sum, { size = 0 }) => sum + size, 0)
      for (const { state, size = 0 } of journal.entries()) if (state === 'kept') bytes += size
      usage.everything += bytes
      if (journal.workspace === trash.journal.workspace) usage.workspace += bytes
      if (journal === trash.journal) usage.session += bytes
    })
    return usage
  }

  /** Notes which journals the panel shows, so that changes by other programs are noticed there. */
  show(journals: Journal[]): void {
    this.#shown = journals
    if (journals.some((journal) => !this.#handPlaced.has(journal))) this.#nextSurvey = 0
    this.lookAround()
  }

  /** Looks for files that were placed or removed by hand, if that is due. */
  lookAround(isUrgent: boolean = false): void {
    this.#runtime.inBackground('looking through the trash', () => this.#survey(this.#shown, isUrgent))
  }

  async #survey(journals: Journal[], isUrgent: boolean): Promise<void> {
    const started = performance.now()
    if (started < this.#nextSurvey && !isUrgent) return
    this.#nextSurvey = Infinity
    try {
      for (const journal of journals) {
        const describe = (found: HandPlaced[] = []): string => found.map(({ id, size }) => `${id}:${size}`).join()
        const [before, now] = [this.#handPlaced.get(journal), await findHandPlaced(journal)]
        this.#handPlaced.set(journal, now)
        if (describe(before) !== describe(now)) this.#runtime.changes.announce()
      }
    } finally {
      this.#nextSurvey = performance.now() + Math.max(SURVEY_EVERY_MS, (performance.now() - started) / SURVEY_SHARE)
    }
  }

  async #linesOf(trash: SessionTrash, filter: Filter): Promise<Line[]> {
    const journals = await this.journalsOf(trash, filter.scope)
    const key = JSON.stringify([
      this.#runtime.changes.revision,
      filter.session,
      filter.scope,
      filter.query,
      filter.reason,
      filter.type,
    ])
    if (this.#lines?.key !== key) this.#lines = { key, lines: this.#filter(trash, journals, filter) }
    const lines = await this.#lines.lines
    this.show(journals)
    return lines
  }

  async #filter(trash: SessionTrash, journals: Journal[], { query, reason, type }: Filter): Promise<Line[]> {
    const needle = query.trim().toLowerCase()
    const has = (text: string): boolean => text.toLowerCase().includes(needle)
    const elsewhere = ({ workspace }: Journal): string | undefined =>
      workspace === trash.journal.workspace ? undefined : workspace.path

    const linesOfCall = (call: Call): Line[] => {
      const isShown = (entry: Entry): boolean =>
        isListed(entry) &&
        (!reason || entry.reason === reason) &&
        (!type || typeOf(entry.path, entry.kind) === type) &&
        (!needle || has(entry.slot))
      const entries = [...call.entries.values()].filter(isShown)
      const cause = call.tool === UNDO_TOOL ? 'undo' : call.tool === REPLACE_TOOL ? 'replace' : 'call'
      const { journal, n, label, time } = call
      const group: GroupRow = {
        row: 'group',
        prefix: `${journal.tag}-${n}-`,
        cause,
        label,
        time,
        count: entries.length,
        workspace: elsewhere(journal),
      }
      return entries.length > 0 ? [group, ...entries] : []
    }
    const linesByHand = (journal: Journal): Line[] => {
      const found = reason && reason !== 'hand-placed' ? [] : (this.#handPlaced.get(journal) ?? [])
      return [...journal.folders].flatMap((prefix) => {
        const files = found.filter(
          ({ stored, kind }) => stored.startsWith(prefix) && has(basename(stored)) && (!type || typeOf(stored, kind) === type),
        )
        const time = files.reduce((latest, file) => Math.max(latest, file.time), 0)
        const group: GroupRow = {
          row: 'group',
          prefix,
          cause: 'hand-placed',
          label: '',
          time,
          count: files.length,
          workspace: elsewhere(journal),
        }
        return files.length > 0 ? [group, ...files] : []
      })
    }
    const groups = [...(await mapYielding(newestCalls(journals), linesOfCall)), ...journals.map(linesByHand)].filter(
      (lines) => lines.length > 0,
    )
    return groups.toSorted(([a], [b]) => (b as GroupRow).time - (a as GroupRow).time).flat()
  }
}

function rowOf(line: Entry | HandPlaced): EntryRow {
  if (!('call' in line)) {
    const { stored, kind, size, time } = line
    const thing = {
      ref: stored,
      name: basename(stored),
      type: typeOf(stored, kind),
      size,
      stored,
      canRestore: false,
      isTaken: false,
    }
    return { row: 'entry', ...thing, reason: 'hand-placed', time, state: 'kept' }
  }
  const { id, path, kind, size, reason, state, to, why, isOutput, call } = line
  const shown = (place: string): string => shortPath(call.journal.workspace.path, place)
  return {
    row: 'entry',
    ref: id,
    ...describeEntry(line),
    type: typeOf(path, kind),
    size,
    stored: state === 'kept' ? storedPath(line) : undefined,
    path: shown(path),
    reason,
    isOutput,
    time: call.time,
    state: isUnfinished(line) ? 'busy' : state === 'restored' || state === 'not-kept' ? state : 'kept',
    detail: state === 'restored' && to !== undefined && to !== path ? shown(to) : why,
  }
}
