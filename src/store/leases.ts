/** Open calls. They are rows, since a call may end in another process than it began in, or never. */
import { isAlive, OWNER } from '../base/owner.ts'
import type { Claims, Named } from '../command/reading.ts'
import type { Limits } from '../settings/configuration.ts'
import type { Location } from '../settings/location.ts'
import { LIST } from './database.ts'
import type { Reversal } from './flips.ts'
import type { History } from './history.ts'
import type { Origin } from './model.ts'

/**
 * How far a call has got, by its agent's transcript:
 * - `runs-on`: the model has its answer, but the command has not ended.
 * - `left-running`: the user interrupted the call, and the agent let the command go on.
 * - `rejected`: the command never started.
 */
export type CallState = 'running' | 'runs-on' | 'left-running' | 'rejected' | 'over'

/** Where an agent logs a call's result, in lines of JSON that have a `timestamp`. */
export interface Transcript {
  files: string[]
  /** Text that the lines about this call have. */
  mark: string
  /** Regular expressions for such a line. The first that any of them matches says how far the call has got. */
  results: [pattern: string, state: CallState][]
  /** The same for the line that is written as the command starts. */
  start?: string
}

/** What was known about a call when it began. It is stored with the lease, as JSON. */
export interface Call {
  origin: Origin
  limits: Limits
  /** The paths that are covered for it. */
  named: Named[]
  /** What its command says it will write. Without them, that is `named`. */
  claims?: Claims
  /** The folders outside the workspace that are covered for it as a whole. */
  outerRoots?: string[]
  /** The user's settings are covered for it. */
  coversSettings?: boolean
  /** For the home folder and the folder above the workspace, the names that were in it. */
  neighbours?: Record<string, string[]>
  /** False if it can change nothing but what it names. */
  isUnbounded: boolean
  /** The files whose old versions also get a plain copy, if the call replaces them. */
  backups?: { paths: string[]; location: Location }
  /** It is a file tool's call, and the model knows what it replaces. */
  isEdit?: boolean
  /** Set for an undo. */
  reversal?: Reversal
  /** Its sandbox may keep these paths empty while it runs. That is nobody's change. */
  placeholders?: string[]
  /** When it began. */
  time?: number
  /** Set if its first scan was a quick one. A write with no event from before then may have yet to be found. */
  quickScanAt?: number
  /** It waited for approval at least until then. */
  notRunBefore?: number
  /** It is dropped once it has told how the call ended. */
  transcript?: Transcript
  /** Its command never started. */
  isRejected?: boolean
  /** When it was interrupted, or ended with no event. */
  stoppedAt?: number
  /** Its command went on after `stoppedAt`. */
  runsOn?: boolean
  /** The user has been asked about it. */
  hasWaited?: boolean
  /** The scans that found something while it may still have been waiting. */
  scans?: { time: number; lastChange: number }[]
}

/**
 * A call between its beginning and its end. Scans give what they find to the open leases, and recovery finishes those
 * whose process has died. It is removed once the call's step is complete.
 */
export interface Lease {
  id: string
  /** A `job` has returned, but its command runs on. An `ended` call has yet to be recorded. */
  state: 'open' | 'job' | 'ended'
  /** Its step, once it has changed something. */
  step?: number
  call: Call
  /** Set if it outlives the process that opened it, as a hook's does. */
  expires?: number
  /** Its process has died, or its time is up. */
  isAbandoned?: boolean
}

/**
 * The undo that this process is carrying out in each database. Its call names every path that it changes, so it is written
 * once and not read back. Nobody else changes it, since an undo holds the lock.
 */
const undos = new WeakMap<History['db'], Pick<Lease, 'id' | 'call'>>()

export function saveLease({ db }: History, { id, state, step, call, expires }: Lease): void {
  if (undos.get(db)?.call === call) return void db.run('UPDATE leases SET state = ?, step = ? WHERE id = ?', state, step, id)
  const sql = `INSERT INTO leases VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET state = excluded.state, step = excluded.step, call = excluded.call`
  db.run(sql, id, expires === undefined ? OWNER : null, expires, state, step, JSON.stringify(call))
  if (call.reversal) undos.set(db, { id, call })
}

/** Oldest first. */
export function leasesOf({ db }: Pick<History, 'db'>): Lease[] {
  const undo = undos.get(db)
  const sql = 'SELECT id, owner, expires, state, step, iif(id = ?, NULL, call) FROM leases ORDER BY rowid'
  return db
    .all<[string, string | null, number | null, Lease['state'], number | null, string]>(sql, undo?.id)
    .map(([id, owner, expires, state, step, call]) => ({
      id,
      state,
      step: step ?? undefined,
      call: id === undo?.id ? undo.call : JSON.parse(call),
      isAbandoned: (owner !== null && !isAlive(owner)) || (expires ?? Infinity) < Date.now(),
    }))
}

/** Whoever next works on the history closes it. */
export function expireLease({ db }: History, id: string): void {
  db.run('UPDATE leases SET expires = 0 WHERE id = ?', id)
}

export function removeLease({ db }: History, id: string): void {
  if (undos.get(db)?.id === id) undos.delete(db)
  db.run('DELETE FROM leases WHERE id = ?', id)
  db.run('DELETE FROM intents WHERE lease = ?', id)
}

export const leaseOf = (history: History, id: string): Lease | undefined => leasesOf(history).find((lease) => lease.id === id)

/** Whether a call that is still open may add to one of `steps`. */
export const isAnyOpen = ({ db }: History, steps: number[]): boolean =>
  db.has(`SELECT 1 FROM leases WHERE step IN ${LIST}`, steps)
