/**
 * Who runs the command line. It is the agent's only inside one of its open calls, and then has the authority of the
 * agent's tools in DSH. Otherwise it is the user's, also when it is typed within the agent as `!safety-trash undo`.
 */
import { TrashError } from '../../base/errors.ts'
import { clipped } from '../../base/text.ts'
import type { Caller } from '../../calls/caller.ts'
import { storeHome } from '../../store/home.ts'
import { type HookSession, type OpenCall, SessionFiles, turnOf } from '../../store/hook-sessions.ts'
import type { Agent } from '../agents/agent.ts'
import { AGENTS, progressOf } from '../agents/agents.ts'
import { callerOf } from '../agents/caller.ts'

interface AgentAtWork {
  session: HookSession
  files: SessionFiles
  /** False if the open call does not name the command line, so that this may also be the user, typing meanwhile. */
  isCertain: boolean
}

/** A command that runs on, such as a dev server, must not make everything that the user types the agent's. */
function mayRunCommandLine(agent: Agent, call: OpenCall): boolean {
  const { state } = progressOf(agent, call)
  return state === 'running' || ((state === 'runs-on' || state === 'left-running') && call.runsCommandLine === true)
}

function agentAtWork(): AgentAtWork | undefined {
  for (const agent of AGENTS) {
    const { sessionVariable, callVariable } = agent
    const files = new SessionFiles(storeHome(), process.env[sessionVariable] ?? '')
    const { session } = files
    if (!session) continue
    if (callVariable && process.env[callVariable]) return { session, files, isCertain: true }
    const calls = files.calls.filter((call) => mayRunCommandLine(agent, call))
    if (calls.length > 0) return { session, files, isCertain: calls.some((call) => call.runsCommandLine) }
  }
  return undefined
}

/** @throws TrashError if it is the agent that asks. */
export function assertUser(): void {
  if (agentAtWork()) throw new TrashError('users-only')
}

/** The agent has no terminal to be asked on, and its host has already let it run this very command. */
export const isSurelyAgent = (): boolean => agentAtWork()?.isCertain ?? false

/** The command line runs in the agent's own shell, so its real sandbox holds, and none is imitated here. */
export async function agentCaller(): Promise<Caller | undefined> {
  const agent = agentAtWork()
  if (!agent) return undefined
  const { session, files } = agent
  const label = clipped(['safety-trash', ...process.argv.slice(2)].join(' '), 500)
  const call = crypto.randomUUID()
  const origin = {
    tool: 'cli',
    label,
    session: session.id,
    agent: session.agent,
    call,
    turn: turnOf(session),
    message: files.message,
  }
  return { ...(await callerOf({ home: storeHome(), session })), origin }
}
