/** The trash as a list of rows, for the model's tool and for people at a command line. */
import { join, relative } from 'node:path'
import { shortPath } from '../base/paths.ts'
import { GAPS } from '../base/sentences.ts'
import { quoted } from '../base/text.ts'
import type { Engines } from '../engine/engines.ts'
import { ENTRY_TABLES, entriesWhere } from '../store/entries.ts'
import { findHandPlaced, type HandPlaced } from '../store/hand-placed.ts'
import type { History } from '../store/history.ts'
import type { Entry } from '../store/model.ts'
import { gapOnDisk } from '../store/versions.ts'
import { type Caller, catchUpIfPossible } from './caller.ts'
import { causeText, isoTime, type Listing, type Row } from './list-text.ts'
import { needleOf, searchCondition } from './search.ts'
import { ownHistory, sourcesIn, sourcesOf } from './sources.ts'

export interface List {
  caller: Caller
  query?: string
  limit: number
  /** What a typed path starts from. */
  base: string
  /** What the paths in the rows are relative to. With "" they are absolute. */
  shownFrom?: string
  /** The folder whose entries are wanted, if it is not the workspace. */
  folder?: string
  all?: boolean
}

/** The newest rows that match, after a scan. */
export function list(engines: Engines, { caller, query = '', limit, base, shownFrom = base, folder, all }: List): Listing {
  const { store } = engines
  const own = ownHistory(store, caller)
  if (own) catchUpIfPossible(engines.of(own), caller)
  const sources = all ? sourcesOf(store, caller, 'everything') : sourcesIn(store, folder ?? caller.configuration.workspace)
  const needle = needleOf(query).toLowerCase()
  let total = 0
  const rows = sources.flatMap(({ history, where }) => {
    const condition = `${where} AND ${searchCondition(history, { query }, base)}`
    const byHand = findHandPlaced(history)
      .map(handPlacedRow)
      .filter(({ id, name }) => id === needle || name!.toLowerCase().includes(needle))
    total += history.db.value<number>(`SELECT count(*) FROM ${ENTRY_TABLES} WHERE ${condition}`)! + byHand.length
    const entries = entriesWhere(
      history,
      `${condition} ORDER BY e.step DESC, e.number LIMIT ?`,
      Math.min(limit, Number.MAX_SAFE_INTEGER),
    )
    return [...entries.map((entry) => rowOf(history, entry, shownFrom)), ...byHand]
  })
  return { rows: rows.toSorted((a, b) => b.time.localeCompare(a.time)).slice(0, limit), total }
}

function rowOf(history: History, { id, path, version, reason, size, restoredTo, step }: Entry, shownFrom: string): Row {
  const gap = restoredTo === undefined ? gapOnDisk(history, version) : undefined
  const elsewhere = restoredTo !== undefined && restoredTo !== path ? `to ${quoted(shortPath(shownFrom, restoredTo))}` : undefined
  return {
    id,
    path: shortPath(shownFrom, path),
    kind: version.kind,
    reason,
    size: gap ? version.size : size,
    time: isoTime(step.time),
    state: gap ? 'not-kept' : restoredTo === undefined ? 'kept' : 'restored',
    detail: gap ? GAPS[gap] : elsewhere,
    step: step.id,
    actor: step.actor,
    command: causeText(step),
  }
}

function handPlacedRow({ id, folder, stored, kind, size, time }: HandPlaced): Row {
  const name = relative(join(folder.path, 'files'), stored)
  return { id, name, kind, reason: 'placed by hand', size, time: isoTime(time), state: 'kept' }
}
