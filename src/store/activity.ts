/** Who has been at work where, as evidence for whose a change is. */
import { join } from 'node:path'
import { inspect } from '../base/files.ts'
import { Database } from './database.ts'
import { type History, HISTORY_FILE } from './history.ts'
import { type Call, leasesOf } from './leases.ts'
import type { Change } from './model.ts'

const LAST_CALLS = 'last-calls'
const MOST_SESSIONS = 4

type LastCall = [session: string, ended: number, lastRanGit?: number]

/** An undo writes to a repository as git does. */
const runsGit = ({ claims, reversal }: Call): boolean => claims?.git !== undefined || reversal !== undefined

/** A call can end with no step, and still have changed what another workspace covers, as a commit in a worktree does. */
export function noteCallEnded(history: History, call: Call): void {
  const { session = '' } = call.origin
  const all = history.getMeta<LastCall[]>(LAST_CALLS) ?? []
  const now = Date.now()
  const own: LastCall = [session, now, runsGit(call) ? now : (all.find(([each]) => each === session)?.[2] ?? 0)]
  history.setMeta(LAST_CALLS, [own, ...all.filter(([other]) => other !== session)].slice(0, MOST_SESSIONS))
}

export interface SessionAtWork {
  session: string
  runsGit: boolean
  /** Those of its calls, as far as they are known. */
  labels: string[]
}

/** The sessions that have had a call open since `time`, in the workspace whose history is in `folder`. It takes no lock. */
export function sessionsAtWork(folder: string, time: number): SessionAtWork[] {
  const file = join(folder, HISTORY_FILE)
  if (!inspect(file)) return []
  const db = new Database(file)
  try {
    db.exec('PRAGMA busy_timeout = 1000')
    const open = leasesOf({ db }).filter(({ state, isAbandoned }) => state !== 'ended' && !isAbandoned)
    const ended: LastCall[] = JSON.parse(db.value('SELECT value FROM meta WHERE key = ?', LAST_CALLS) ?? '[]')
    const labelsOf = (session: string): string[] =>
      db.column<string>('SELECT label FROM steps WHERE session = ? AND time >= ?', session, time)
    return [
      ...open.map(({ call }) => ({ session: call.origin.session ?? '', runsGit: runsGit(call), labels: [call.origin.label] })),
      ...ended.flatMap(([session, at, lastRanGit = 0]) =>
        at >= time ? { session, runsGit: lastRanGit >= time, labels: labelsOf(session) } : [],
      ),
    ]
  } finally {
    db.close()
  }
}

export interface EarlierWrite {
  /** No call and no undo made it. */
  isOutside: boolean
  /** The label of the call that made it, unless that is uncertain. */
  surelyBy?: string
  isNew: boolean
  /** It is new, or was made longer where it lay. */
  hasGrown: boolean
  isDeletion: boolean
  /** The file's modification time after it, or 0 for a deletion. */
  time: number
}

/** The last few changes to a file. Newest first. */
export function lastWritesTo(history: History, path: string): EarlierWrite[] {
  const sql = `SELECT s.kind IN ('outside', 'job'), c.type, c.is_in_place AND a.size > b.size, coalesce(a.mtime, 0),
      iif(s.kind = 'call' AND c.doubt IS NULL, s.label, NULL)
    FROM (SELECT * FROM changes WHERE path = ? ORDER BY id DESC LIMIT 6) c JOIN steps s ON s.id = c.step
    LEFT JOIN versions a ON a.id = c.new_version LEFT JOIN versions b ON b.id = c.old_version ORDER BY c.id DESC`
  return history.db
    .all<[number, Change['type'], number | null, number, string | null]>(sql, history.stored(path))
    .map(([outside, type, grown, time, label]) => ({
      isOutside: outside === 1,
      surelyBy: label ?? undefined,
      isNew: type === 'created',
      isDeletion: type === 'deleted',
      hasGrown: type === 'created' || grown === 1,
      time,
    }))
}
