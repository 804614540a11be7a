/** The trash as a list of rows, for the model's tool and for people at a command line. */
import { join, relative } from 'node:path'
import { shortPath } from '../base/paths.ts'
import { GAPS } from '../base/sentences.ts'
import { quoted } from '../base/text.ts'
import type { Caller } from '../calls/caller.ts'
import { catchUpIfPossible } from '../calls/catch-up.ts'
import type { Engines } from '../calls/engine.ts'
import { ownHistory, type Source, sourcesIn, sourcesOf } from '../calls/sources.ts'
import { needleOf } from '../store/conditions.ts'
import { pageOfEntries } from '../store/entries.ts'
import { countEntries } from '../store/listing.ts'
import { findHandPlaced, type HandPlaced } from '../store/trash/hand-placed.ts'
import { gapOnDisk } from '../store/versions.ts'
import { changeAt, idOf, restoredPlaceOf, type Selected, sizeOfSelected, whole } from '../undo/select-entries.ts'
import { causeText, isoTime, type Listing, type Row } from './list-text.ts'
import { hitsIn, selectedBy } from './entries.ts'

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
  const rows = sources.flatMap((source) => {
    const byHand = findHandPlaced(source.history)
      .map(handPlacedRow)
      .filter(({ id, name }) => id === needle || name!.toLowerCase().includes(needle))
    const { count, newest } = needle ? matching(source, query, base, limit) : everything(source, limit)
    total += count + byHand.length
    return [...newest.map((each) => rowOf(each, shownFrom)), ...byHand]
  })
  return { rows: rows.toSorted((a, b) => b.time.localeCompare(a.time)).slice(0, limit), total }
}

interface Listed {
  count: number
  newest: Selected[]
}

function matching(source: Source, query: string, base: string, limit: number): Listed {
  const hits = hitsIn(source, { query }, base)
  return { count: hits.length, newest: selectedBy(source.history, hits.slice(0, limit)) }
}

function everything({ history, filter }: Source, limit: number): Listed {
  return {
    count: countEntries(history, filter),
    newest: pageOfEntries(history, filter, limit).map((entry) => whole(history, entry)),
  }
}

function rowOf(selected: Selected, shownFrom: string): Row {
  const { history, entry, path } = selected
  const { reason, step } = entry
  const isWhole = path === entry.path
  const version = isWhole ? entry.version : changeAt(selected).before!
  const size = isWhole ? entry.size : sizeOfSelected(selected)
  const restoredTo = restoredPlaceOf(selected)
  const gap = restoredTo === undefined ? gapOnDisk(history, version) : undefined
  const elsewhere = restoredTo !== undefined && restoredTo !== path ? `to ${quoted(shortPath(shownFrom, restoredTo))}` : undefined
  return {
    id: idOf(selected),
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
