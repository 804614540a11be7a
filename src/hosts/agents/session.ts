/** The session that an event belongs to. */
import { hash } from 'node:crypto'
import { attempt } from '../../base/debug-log.ts'
import { realPath, repositoryTop } from '../../base/files.ts'
import { ancestors, isWithin } from '../../base/paths.ts'
import { type HookSession, SessionFiles } from '../../store/hook-sessions.ts'
import { Workspaces } from '../../store/workspaces.ts'
import type { Agent, AgentEvent } from './agent.ts'

/** What the handling of every event starts from. */
export interface Context {
  agent: Agent
  /** The store's. */
  home: string
  session: HookSession
  files: SessionFiles
  /** Where a call starts. */
  cwd: string
  /** The agent's own id for the event's turn. */
  turnId?: string
}

/** The repository, unless a workspace nearer than that has a history already. */
function workspaceFor(start: string, home: string): string {
  const top = repositoryTop(start) ?? start
  const known = new Workspaces(home).find(...[start, ...ancestors(start)].filter((folder) => isWithin(top, folder)))
  return known?.path ?? top
}

/** It works without a store too, so that a broken one blocks nothing harmless. */
export function contextOf({ kind, session: named, cwd, project, turnId }: AgentEvent, agent: Agent, home: string): Context {
  const id = named || `${agent.id}-${hash('sha1', cwd)}`
  const files = new SessionFiles(home, id)
  const start = realPath(project || cwd)
  const hasAllEvents = kind !== 'before-call'
  let session: HookSession = { id, agent: agent.id, workspace: start, start, turn: 0, hasAllEvents }
  attempt('saving a session', () => {
    const known = files.session
    session = known
      ? { ...known, hasAllEvents: known.hasAllEvents || hasAllEvents }
      : { ...session, workspace: workspaceFor(start, home) }
    if (session.hasAllEvents !== known?.hasAllEvents) files.save(session)
  })
  return { agent, home, session, files, cwd, turnId }
}
