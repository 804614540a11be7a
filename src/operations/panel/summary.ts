/** The figures around the panel, and the line under each call in the chat. */
import { basename, join } from 'node:path'
import type { Engines } from '../../engine/engines.ts'
import { ENTRY_PATH, ENTRY_TABLES, IS_KEPT } from '../../store/entries.ts'
import { type GuardEvent, guardEventsOf } from '../../store/guard-events.ts'
import { findHandPlaced } from '../../store/hand-placed.ts'
import type { History } from '../../store/history.ts'
import { prepareFolder, sessionFolderPath } from '../../store/session-folders.ts'
import { isInEffect } from '../../store/steps.ts'
import { type Caller, limitsFor, locationFor } from '../caller.ts'
import { engineOf } from '../calls.ts'
import { coverageOf } from '../coverage.ts'
import { ownHistory, sourcesOf } from '../sources.ts'
import { type CallLoss, type Coverage, type Scope, SCOPES } from '../view.ts'

const MOST_EVENTS = 100
/** Older calls of a longer session are reached through the panel. */
const MOST_CALLS = 2000

export interface Summary {
  /** How many entries of the session can be restored. */
  count: number
  /** By the host's call id. */
  losses: Record<string, CallLoss>
  /** The latest first. */
  guard: { total: number; events: GuardEvent[] }
  coverage?: Coverage
}

/** Each is worked out again only after the history has changed. */
const known = new WeakMap<History, Map<string, { version: number; value: unknown }>>()

function remembered<Value>(history: History, key: string, compute: () => Value): Value {
  const version = history.db.value<number>('PRAGMA data_version')! + history.db.value<number>('SELECT total_changes()')!
  const values = known.get(history) ?? known.set(history, new Map()).get(history)!
  if (values.get(key)?.version !== version) values.set(key, { version, value: compute() })
  return values.get(key)!.value as Value
}

/** How many entries can be restored and their size, by session. */
function totalsOf(history: History, where: string): [session: string | null, count: number, size: number][] {
  const sql = `SELECT s.session, count(*), total(e.size) FROM ${ENTRY_TABLES} WHERE ${where} AND ${IS_KEPT} GROUP BY s.session`
  return remembered(history, where, () => history.db.all(sql))
}

export function summary(engines: Engines, { caller }: { caller: Caller }): Summary {
  const history = ownHistory(engines.store, caller)
  if (!history) return { count: 0, losses: {}, guard: { total: 0, events: [] } }
  const { session } = caller
  const { budget } = limitsFor(history, caller)
  return remembered(history, `${budget} ${session}`, () => ({
    count: totalsOf(history, '1').find(([own]) => own === session)?.[1] ?? 0,
    losses: lossesOf(history, session),
    guard: guardEventsOf(history, session, MOST_EVENTS),
    coverage: coverageOf(engines.of(history), budget),
  }))
}

function lossesOf(history: History, session: string): Record<string, CallLoss> {
  const recent = `SELECT id FROM steps WHERE session = ? AND call IS NOT NULL AND actor != 'undo' ORDER BY id DESC LIMIT ${MOST_CALLS}`
  const rows = history.db.all<[string, number, number, number, number, number, string]>(
    `SELECT s.call, max(s.id), total(e.reason = 'deleted'), count(*), total(e.restored_to IS NOT NULL), total(${IS_KEPT}),
       json_group_array(${ENTRY_PATH}) FILTER (WHERE e.number <= 3)
     FROM ${ENTRY_TABLES} WHERE e.step IN (${recent}) GROUP BY s.call`,
    session,
  )
  const lossOf = ([call, step, deleted, count, restored, kept, paths]: (typeof rows)[number]): [string, CallLoss] => {
    const names = (JSON.parse(paths) as string[]).slice(0, 3).map((path) => basename(history.pathOf(path)))
    const state = !isInEffect(history, step) ? 'undone' : kept > 0 ? 'undoable' : restored > 0 ? 'restored' : 'gone'
    return [call, { names, deleted, overwritten: count - deleted, notKept: count - restored - kept, state }]
  }
  return Object.fromEntries(rows.map(lossOf))
}

export function usage({ store }: Engines, { caller }: { caller: Caller }): Record<Scope, number> {
  const byHand = new Map<History, ReturnType<typeof findHandPlaced>>()
  const sizeOf = (scope: Scope): number =>
    sourcesOf(store, caller, scope).reduce((sum, { history, where, session }) => {
      if (!byHand.has(history)) byHand.set(history, findHandPlaced(history))
      const sizes = [
        ...totalsOf(history, session === undefined ? where : '1').map(([own, , size]) => [own, size] as const),
        ...byHand.get(history)!.map(({ folder, size }) => [folder.session, size] as const),
      ]
      return sizes.reduce((total, [own, size]) => total + (session === undefined || own === session ? size : 0), sum)
    }, 0)
  return Object.fromEntries(SCOPES.map((scope) => [scope, sizeOf(scope)])) as Record<Scope, number>
}

/** Changes when any process changes a history, or when a file is placed in the trash of `shown` by hand. */
export function stamp({ store }: Engines, { shown }: { shown?: { caller: Caller; scope: Scope } }): string {
  const sources = shown ? sourcesOf(store, shown.caller, shown.scope) : []
  const byHand = sources.flatMap(({ history, session }) =>
    findHandPlaced(history, session).map(({ id, size }) => `${id}:${size}`),
  )
  return [...store.all().map(({ db }) => db.value('PRAGMA data_version')), ...byHand].join()
}

/** The session folder now in effect. With `creates`, its `files/`, which then exists. */
export function sessionFolder(engines: Engines, { caller, creates }: { caller: Caller; creates?: boolean }): string {
  const { history } = engineOf(engines, caller)
  const location = locationFor(history, caller)
  if (!creates) return sessionFolderPath(history, caller.session, location)
  return join(history.exclusively(() => prepareFolder(history, caller.session, location)).path, 'files')
}
