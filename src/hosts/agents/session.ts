/** The session that an event belongs to. */
import { hash } from 'node:crypto'
import { attempt } from '../../base/debug-log.ts'
import { realPath, repositoryTop } from '../../base/files.ts'
import { ancestors, isWithin } from '../../base/paths.ts'
import { type HookSession, SessionFiles } from '../../store/hook-sessions.ts'
import { Workspaces } from '../../store/workspaces.ts'
import type { Agent, AgentEvent } from './agent.ts'
import type { Runner } from './runner.ts'

/** What the handling of every event starts from. */
export interface Context {
  agent: Agent
  runner: Runner
  /** When the agent sent the event. */
  time: number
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

export const sessionIdOf = ({ session, cwd }: AgentEvent, agent: Agent): string => session || `${agent.id}-${hash('sha1', cwd)}`

export const leaseIdOf = (session: string, call: string): string => `${session} ${call}`

/** It works without a store too, so that a broken one blocks nothing harmless. */
export function contextOf(event: AgentEvent, given: Pick<Context, 'agent' | 'home' | 'runner' | 'time'>): Context {
  const { kind, cwd, project, turnId } = event
  const { agent, home } = given
  const id = sessionIdOf(event, agent)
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
  return { ...given, session, files, cwd, turnId }
}

export function saveSession(context: Context, changes: Partial<HookSession>): void {
  context.session = { ...context.session, ...changes }
  context.files.save(context.session)
}
