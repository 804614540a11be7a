/** Writing steps, and reading them back. */
import { TrashError } from '../base/errors.ts'
import { clipped } from '../base/text.ts'
import { type ConversationFilter, inConversation, orderBy, type Ordered, Where, within } from './conditions.ts'
import { LIST, type Value } from './database.ts'
import type { History } from './history.ts'
import type { Actor, Origin, Step, StepKind } from './model.ts'
import { stepMatches } from './search.ts'

const LONGEST_LABEL = 2000

export const STEP_COLUMNS = `s.id, s.time, s.kind, s.actor, s.tool, s.label, s.session, s.turn, s.call, s.facts,
  EXISTS (SELECT 1 FROM changes WHERE step = s.id AND doubt IS NOT NULL)`

type Row = [number, number, StepKind, Actor, string, string, string | null, string | null, string | null, string | null, number]

export function stepAt(row: unknown[], start: number): Step {
  const [id, time, kind, actor, tool, label, session, turn, call, facts, isUncertain] = row.slice(start) as Row
  const origin = { tool, label, session: session ?? undefined, turn: turn ?? undefined, call: call ?? undefined }
  return {
    id,
    time,
    kind,
    actor,
    ...origin,
    facts: facts === null ? undefined : JSON.parse(facts),
    isUncertain: isUncertain === 1,
  }
}

export const labelOf = (text: string): string => clipped(text, LONGEST_LABEL).toWellFormed().replaceAll('\0', '\uFFFD')

/** A call's step is an outside one until the call has ended. A turn gets its number with its first step. */
export function addStep({ db }: History, kind: StepKind, origin: Origin, time: number = Date.now()): number {
  const { tool, label, session, turn, call, facts, agent = '', message = '' } = origin
  if (session && turn) db.run('INSERT OR IGNORE INTO turns VALUES (NULL, ?, ?, ?, ?)', session, turn, agent, labelOf(message))
  const actor: Actor = ['call', 'outside', 'elsewhere', 'job'].includes(kind) ? 'outside' : 'undo'
  const sql = 'INSERT INTO steps VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)'
  return db.run(sql, time, kind, actor, tool, labelOf(label), session, turn, call, facts && JSON.stringify(facts))
}

export function addOthersRefs(history: History, step: number, paths: string[]): void {
  const { facts } = stepBehind(history, { step })
  const othersRefs = [...new Set([...(facts?.othersRefs ?? []), ...paths.map((path) => history.stored(path))])]
  history.db.run('UPDATE steps SET facts = ? WHERE id = ?', JSON.stringify({ ...facts, othersRefs }), step)
}

/** Until its call has ended, a step is an outside one. */
export function markAsAgents({ db }: History, step: number): void {
  db.run(`UPDATE steps SET actor = 'agent' WHERE id = ?`, step)
}

/** The steps for which an SQL condition on `s` holds. It may go on with an order and a limit. */
function stepsWhere({ db }: History, condition: string, ...values: Value[]): Step[] {
  return db.all(`SELECT ${STEP_COLUMNS} FROM steps s WHERE ${condition}`, ...values).map((row) => stepAt(row, 0))
}

/** Steps that have all that is given. */
export interface StepFilter extends Ordered {
  ids?: number[]
  /** Ids, which are not included. */
  above?: number
  below?: number
  conversation?: ConversationFilter
  session?: string
  turn?: string
  /** This turn and the later ones. */
  fromTurn?: number
  since?: number
  hasCall?: true
  /** A call's, with a change that no undo has dealt with. One in a dependency folder does not count, since it cannot be undone. */
  canBeUndone?: true
  /** An undo or a rewind that has not been taken back itself. */
  canBeRedone?: true
  /** It changed something at or under this path. */
  touching?: string
  /** What a person searches for. */
  query?: string
}

const CAN_BE_UNDONE = `s.kind = 'call'
  AND EXISTS (SELECT 1 FROM changes c JOIN versions v ON v.id = coalesce(c.new_version, c.old_version)
    WHERE c.step = s.id AND (c.effect IS NULL OR c.effect LIKE 'in %') AND (c.type != 'modified' OR v.kind != 'folder'))`

const CAN_BE_REDONE = `s.kind IN ('undo', 'rewind') AND EXISTS (SELECT 1 FROM changes c WHERE c.step = s.id AND c.effect IS NULL)`

export function findSteps(history: History, filter: StepFilter): Step[] {
  const { conversation, touching, query } = filter
  const changing = (column: string, path: string): string =>
    `SELECT step FROM changes WHERE ${column} IS NOT NULL AND ${within(history, column, path)}`
  const { text, values } = new Where()
    .and(`s.kind != 'elsewhere'`)
    .given(`s.id IN ${LIST}`, filter.ids)
    .given('s.id > ?', filter.above)
    .given('s.id < ?', filter.below)
    .and(conversation && inConversation(conversation))
    .given('s.session = ?', filter.session)
    .given('s.turn = ?', filter.turn)
    .given('CAST(s.turn AS INTEGER) >= ?', filter.fromTurn)
    .given('s.time >= ?', filter.since)
    .and(filter.hasCall && 's.call IS NOT NULL')
    .and(filter.canBeUndone && CAN_BE_UNDONE)
    .and(filter.canBeRedone && CAN_BE_REDONE)
    .and(touching && `s.id IN (${changing('path', touching)} UNION ${changing('old_path', touching)})`)
    .and(query && stepMatches(history, query))
  return stepsWhere(history, text + orderBy('s.id', filter), ...values)
}

/** The step that made a change or an entry. Steps are never deleted, so it is there. */
export function stepBehind(history: History, { step: id }: { step: number }): Step {
  const step = stepOf(history, id)
  if (!step) throw new TrashError('no-such-step', { step: id })
  return step
}

export const lastStep = ({ db }: History): number => db.number('SELECT max(id) FROM steps')

/** The id of the last step from before `time`, or 0. It reads from the end, so a recent time is quick in any history. */
export const lastStepBefore = ({ db }: History, time: number): number =>
  db.value('SELECT id FROM steps WHERE time < ? ORDER BY id DESC LIMIT 1', time) ?? 0

/** The steps that have a change with an id from `first` on. */
export const stepsWithChangesFrom = ({ db }: History, first: number): number[] =>
  db.column('SELECT DISTINCT +step FROM changes WHERE id >= ?', first)

/** The sessions that have steps, with "" for steps that have none. */
export const sessionsIn = ({ db }: History): string[] => [
  '',
  ...db.column<string>('SELECT DISTINCT session FROM steps WHERE session IS NOT NULL'),
]

export const stepOf = (history: History, id: number): Step | undefined => stepsWhere(history, 's.id = ?', id)[0]
