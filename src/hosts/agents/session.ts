/** The session that an event belongs to. */
import { hash } from 'node:crypto'
import { failureIn } from '../../base/errors.ts'
import { realPath, repositoryTop } from '../../base/files.ts'
import { ancestors, isWithin } from '../../base/paths.ts'
import { fromGitBash } from '../../command/reading.ts'
import { type Agent, type HookSession, SessionFiles } from '../../store/hook-sessions.ts'
import { Workspaces } from '../../store/workspaces.ts'
import type { HookEvent } from './event.ts'

export interface Context {
  event: HookEvent
  /** The store's. */
  home: string
  session: HookSession
  files: SessionFiles
  /** Where the call starts. */
  cwd: string
}

const folderOf = (path: string): string => (process.platform === 'win32' ? fromGitBash(path) : path)

/** The repository, unless a workspace nearer than that has a history already. */
function workspaceFor(start: string, home: string): string {
  const top = repositoryTop(start) ?? start
  const known = new Workspaces(home).find(...[start, ...ancestors(start)].filter((folder) => isWithin(top, folder)))
  return known?.path ?? top
}

/** It works without a store too, so that a broken one blocks nothing harmless. */
export function contextOf(event: HookEvent, agent: Agent, home: string): Context {
  const cwd = folderOf(event.cwd || process.cwd())
  const id = event.session_id || `${agent}-${hash('sha1', cwd)}`
  const files = new SessionFiles(home, id)
  const start = realPath(folderOf((agent === 'claude' && process.env.CLAUDE_PROJECT_DIR) || cwd))
  const hasAllEvents = event.hook_event_name !== 'PreToolUse'
  let session: HookSession = { id, agent, workspace: start, start, turn: 0, hasAllEvents }
  failureIn(() => {
    const known = files.session
    session = known
      ? { ...known, hasAllEvents: known.hasAllEvents || hasAllEvents }
      : { ...session, workspace: workspaceFor(start, home) }
    if (session.hasAllEvents !== known?.hasAllEvents) files.save(session)
  })
  return { event, home, session, files, cwd }
}
