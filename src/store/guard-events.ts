/** Each time that the guard stopped or noted a command. */
import { clipped } from '../base/text.ts'
import type { Finding } from '../policy/guard/index.ts'
import type { History } from './history.ts'
import { labelOf } from './steps.ts'

export interface GuardEvent {
  time: number
  rule: string
  source: string
  outcome: 'denied' | 'approved' | 'rejected' | 'logged' | 'stopped'
}

const MOST_RECORDED = 10

/** `outcome` is that of the findings which do more than log. */
export function guardEventsFor(findings: Finding[], outcome: GuardEvent['outcome']): GuardEvent[] {
  return findings.slice(0, MOST_RECORDED).map(({ rule, source, action }) => ({
    time: Date.now(),
    rule,
    source: clipped(source, 500),
    outcome: action === 'log' ? 'logged' : outcome,
  }))
}

export function addGuardEvents({ db }: History, session: string, events: GuardEvent[]): void {
  for (const { time, rule, source, outcome } of events) {
    const values = [time, session, rule, labelOf(source), outcome]
    db.run('INSERT INTO guard_events SELECT ?, ?, ?, ?, ? EXCEPT SELECT * FROM guard_events', ...values)
  }
}

/** The latest first. */
export function guardEventsOf({ db }: History, session: string, most: number): { total: number; events: GuardEvent[] } {
  const sql = 'SELECT time, rule, source, outcome FROM guard_events WHERE session = ? ORDER BY rowid DESC'
  const rows = db.all<[number, string, string, GuardEvent['outcome']]>(sql, session)
  return {
    total: rows.length,
    events: rows.slice(0, most).map(([time, rule, source, outcome]) => ({ time, rule, source, outcome })),
  }
}
