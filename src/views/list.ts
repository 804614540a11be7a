/** The trash as a list of rows, for the model's tool and for people at a command line. */
import { unless } from '../base/errors.ts'
import { shortPath } from '../base/paths.ts'
import { GAPS } from '../base/sentences.ts'
import { quoted } from '../base/text.ts'
import type { Caller } from '../calls/caller.ts'
import { scannedHistory } from '../calls/catch-up.ts'
import type { Engines } from '../calls/engine.ts'
import { sourcesIn, sourcesOf } from '../calls/sources.ts'
import { pageOfEntries } from '../store/entries.ts'
import { countEntries } from '../store/listing.ts'
import { needleOf } from '../store/search.ts'
import type { Store } from '../store/store.ts'
import type { HandPlaced } from '../store/trash/hand-placed.ts'
import { idOf, type Selected, whole } from '../undo/select-entries.ts'
import { handPlacedIn, hitsIn, selectedBy, stateOf } from './entries.ts'
import { causeText, isoTime, type Listing, type Row } from './list-text.ts'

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
export function list(engines: Engines, request: List): Listing {
  unless(request.all ? ['history-damaged'] : [], () => scannedHistory(engines, request.caller))
  return engines.store.despiteDamage(() => listIn(engines.store, request))
}

function listIn(store: Store, { caller, query = '', limit, base, shownFrom = base, folder, all }: List): Listing {
  const sources = all ? sourcesOf(store, caller, 'everything') : sourcesIn(store, folder ?? caller.configuration.workspace)
  let total = 0
  const rows = sources.flatMap((source) => {
    const { history, filter } = source
    const byHand = handPlacedIn(source, query)
    const hits = needleOf(query) ? hitsIn(source, { query }, base) : undefined
    const newest = hits
      ? selectedBy(history, hits.slice(0, limit))
      : pageOfEntries(history, filter, limit).map((entry) => whole(history, entry))
    total += (hits?.length ?? countEntries(history, filter)) + byHand.length
    return [...newest.map((each) => rowOf(each, shownFrom)), ...byHand.map(handPlacedRow)]
  })
  return { rows: rows.toSorted((a, b) => Date.parse(b.time) - Date.parse(a.time)).slice(0, limit), total }
}

function rowOf(selected: Selected, shownFrom: string): Row {
  const { reason, step } = selected.entry
  const { version, state, gap, restoredAs, size } = stateOf(selected)
  return {
    id: idOf(selected),
    path: shortPath(shownFrom, selected.path),
    kind: version.kind,
    reason,
    size: gap ? version.size : size(),
    time: isoTime(step.time),
    state,
    detail: gap ? GAPS[gap] : restoredAs && `to ${quoted(shortPath(shownFrom, restoredAs))}`,
    step: step.id,
    actor: step.actor,
    command: causeText(step),
  }
}

function handPlacedRow({ id, name, kind, size, time }: HandPlaced): Row {
  return { id, name, kind, reason: 'placed by hand', size, time: isoTime(time), state: 'kept' }
}
