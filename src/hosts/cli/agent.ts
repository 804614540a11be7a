/** When it is Codex or Claude Code that runs the command line, it has the authority of the agent's tools in DSH. */
import { TrashError } from '../../base/errors.ts'
import { clipped } from '../../base/text.ts'
import type { Caller } from '../../operations/caller.ts'
import { storeHome } from '../../store/home.ts'
import { SessionFiles, turnOf } from '../../store/hook-sessions.ts'
import { FACTS, REQUEST_VARIABLE } from '../hooks/agents.ts'
import { callerOf } from '../hooks/caller.ts'

const VARIABLES = [REQUEST_VARIABLE, ...Object.values(FACTS).map(({ sessionVariable }) => sessionVariable)]

function agentFiles(): SessionFiles | undefined {
  const ids = VARIABLES.flatMap((name) => process.env[name] || [])
  return ids.map((id) => new SessionFiles(storeHome(), id)).find(({ session }) => session)
}

/** @throws TrashError if it is the agent that asks. */
export function assertUser(): void {
  if (agentFiles()) throw new TrashError('users-only')
}

export async function agentCaller(): Promise<Caller | undefined> {
  const files = agentFiles()
  const session = files?.session
  if (!session) return undefined
  const caller = await callerOf(storeHome(), session)
  const label = clipped(['safety-trash', ...process.argv.slice(2)].join(' '), 500)
  const turn = turnOf(session)
  const origin = { tool: 'cli', label, session: session.id, call: crypto.randomUUID(), turn, message: files.message }
  // In the agent's own shell its real sandbox holds. A hook has none.
  if (!process.env[REQUEST_VARIABLE]) return { ...caller, origin }
  return { ...caller, origin, sandbox: { mode: 'workspace-write', roots: [session.start], temporary: [] } }
}
