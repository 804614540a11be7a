/** The sessions of a workspace, for a page that has no host to list them. */
import type { Engines } from '../../calls/engine.ts'
import { type Agent, SessionFiles } from '../../store/hook-sessions.ts'
import { type Caller, CLI_SESSION } from '../../calls/caller.ts'
import { ownHistory } from '../../calls/sources.ts'

const MOST = 200

export interface Conversation {
  id: string
  /** Its first message, or else its first command. */
  title: string
  /** Of its newest step. */
  time: number
  /** Absent for a session of DSH. */
  agent?: Agent
}

/** The most recent first. */
export function conversations({ store }: Engines, { caller }: { caller: Caller }): Conversation[] {
  const sql = `SELECT session, max(time), coalesce(
      (SELECT message FROM turns WHERE turns.session = s.session ORDER BY rowid LIMIT 1),
      (SELECT label FROM steps WHERE steps.session = s.session ORDER BY id LIMIT 1))
    FROM steps s WHERE session IS NOT NULL AND session != ? AND call IS NOT NULL GROUP BY session ORDER BY 2 DESC LIMIT ${MOST}`
  const rows = ownHistory(store, caller)?.db.all<[string, number, string]>(sql, CLI_SESSION) ?? []
  return rows.map(([id, time, title]) => ({ id, title, time, agent: new SessionFiles(store.home, id).session?.agent }))
}
