/** The sessions of a workspace, for a page that has no host to list them. */
import { type Caller, CLI_SESSION } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { ownHistory } from '../../calls/sources.ts'
import { SessionFiles } from '../../store/hook-sessions.ts'
import { recentSessions } from '../../store/listing.ts'

const MOST = 200

export interface Conversation {
  id: string
  /** Its first message, or else its first command. */
  title: string
  /** Of its newest step. */
  time: number
  /** Absent for a session of DSH. */
  agent?: string
}

/** The most recent first. */
export function conversations({ store }: Engines, { caller }: { caller: Caller }): Conversation[] {
  const history = ownHistory(store, caller)
  const recent = history ? recentSessions(history, CLI_SESSION, MOST) : []
  return recent.map((each) => ({ ...each, agent: new SessionFiles(store.home, each.id).session?.agent }))
}
