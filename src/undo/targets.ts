/** Which steps an undo or a rewind takes back. */
import { TrashError } from '../base/errors.ts'
import { changesWhere } from '../store/changes.ts'
import { type History, sqlText } from '../store/history.ts'
import type { Change, Step } from '../store/model.ts'
import { Reversals } from '../store/reversals.ts'
import { IDS } from '../store/space.ts'
import { stepOf, stepsWhere } from '../store/steps.ts'
import { inConversation } from '../store/turns.ts'
import type { Caller } from '../calls/caller.ts'

export type TakeBackTarget =
  /** With neither, the agent's newest step that is still in effect. What has been undone already stays undone. */
  | { kind: 'undo'; step?: number; steps?: number[] }
  /** From a step on, or from a turn of the caller's conversation on. `since` leaves out the steps before that time. */
  | { kind: 'rewind' | 'everything'; step?: number; turn?: string; since?: number }

/** The steps, newest first, and their changes, oldest first. A rewind to a turn may have none. */
export function stepsOf(history: History, caller: Caller, target: TakeBackTarget): { steps: Step[]; changes: Change[] } {
  const withIds = (ids: number[]): Step[] => stepsWhere(history, `s.id IN ${IDS} ORDER BY s.id DESC`, JSON.stringify(ids))
  const withChanges = (ids: number[]): { steps: Step[]; changes: Change[] } => ({
    steps: withIds(ids),
    changes: changesWhere(history, `c.step IN ${IDS} ORDER BY c.id`, JSON.stringify(ids)),
  })
  const reversals = new Reversals(history)
  if (target.kind === 'undo') {
    if (target.steps) {
      return withChanges(reversals.withUndos(target.steps.map((id) => existing(history, caller, id).id)))
    }
    const { id } = target.step === undefined ? newestInEffect(history, caller, reversals) : existing(history, caller, target.step)
    // Otherwise a merge could bring the same lines back twice.
    return withChanges(reversals.undosOf(id).length > 0 ? reversals.withUndos([id]) : [id])
  }
  const first = target.step === undefined ? firstFrom(history, caller, target) : existing(history, caller, target.step)
  if (!first) return withChanges([])
  if (target.kind === 'rewind') return withChanges(reversals.withUndos(conversationFrom(history, caller, first)))
  const start = history.db.value<number>('SELECT min(id) FROM changes WHERE step = ?', first.id)!
  const changes = changesWhere(history, 'c.id >= ? ORDER BY c.id', start)
  return { steps: withIds([...new Set(changes.map(({ step }) => step))]), changes }
}

function existing(history: History, { origin, session }: Caller, id: number): Step {
  const step = stepOf(history, id)
  if (!step) throw new TrashError('no-such-step', { step: id })
  if (origin && (step.session !== session || step.call === undefined)) throw new TrashError('not-own-step', { step: id })
  return step
}

function firstFrom(history: History, caller: Caller, { turn, since = 0 }: { turn?: string; since?: number }): Step | undefined {
  const condition = `${inConversation(caller)} AND s.call IS NOT NULL AND CAST(s.turn AS INTEGER) >= ? AND s.time >= ?`
  return stepsWhere(history, `${condition} ORDER BY s.id LIMIT 1`, Number(turn), since)[0]
}

function newestInEffect(history: History, { origin, session }: Caller, reversals: Reversals): Step {
  // One that only changed a dependency folder could never be undone, and would stand in the way for good.
  const condition = `s.id < ? AND (s.actor = 'agent' OR (s.actor = 'outside' AND s.call IS NOT NULL))
    AND EXISTS (SELECT 1 FROM changes c JOIN versions v ON v.id = coalesce(c.new_version, c.old_version)
      WHERE c.step = s.id AND (c.type != 'modified' OR v.kind != 'folder'))
    ${origin ? `AND s.session = ${sqlText(session)}` : ''} ORDER BY s.id DESC LIMIT 1`
  for (let limit = Number.MAX_SAFE_INTEGER; ;) {
    const [step] = stepsWhere(history, condition, limit)
    if (!step) throw new TrashError('nothing-to-undo')
    if (reversals.isInEffect(step.id)) return step
    limit = step.id
  }
}

/** `first`, and the later calls of its conversation. In a fork that goes on with the fork's calls, and not its parent's. */
function conversationFrom(history: History, caller: Caller, first: Step): number[] {
  const isCallers = history.db.one(`SELECT 1 FROM steps s WHERE s.id = ? AND ${inConversation(caller)}`, first.id)
  const conversation = isCallers ? inConversation(caller) : `s.session = ${sqlText(first.session ?? '')}`
  const sql = `SELECT s.id FROM steps s WHERE s.id > ? AND ${conversation} AND (s.actor = 'agent' OR s.call IS NOT NULL)`
  return [first.id, ...history.db.column<number>(sql, first.id)]
}
