/**
 * Who runs the command line. It is the agent's only inside one of its open calls, and then has the authority of the
 * agent's tools in DSH. Otherwise it is the user's, also when it is typed within the agent as `!safety-trash undo`.
 */
import { TrashError } from '../../base/errors.ts'
import { realPath } from '../../base/files.ts'
import { isWithin } from '../../base/paths.ts'
import { clipped } from '../../base/text.ts'
import type { Caller } from '../../calls/caller.ts'
import { storeHome } from '../../store/home.ts'
import {
  allHookSessions,
  hasHookSessions,
  type HookSession,
  type OpenCall,
  SessionFiles,
  turnOf,
} from '../../store/hook-sessions.ts'
import type { Agent } from '../agents/agent.ts'
import { AGENTS, progressOf } from '../agents/agents.ts'
import { madeAt } from '../agents/call-ids.ts'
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

function workIn(agent: Agent, id: string): AgentAtWork | undefined {
  const files = new SessionFiles(storeHome(), id)
  const { session } = files
  if (!session) return undefined
  if (agent.callVariable && process.env[agent.callVariable]) return { session, files, isCertain: true }
  const calls = files.calls.filter((call) => mayRunCommandLine(agent, call))
  return calls.length > 0 ? { session, files, isCertain: calls.some((call) => call.runsCommandLine) } : undefined
}

/** An agent that was killed leaves its call open. That must not make the commands in all its later sessions the agent's. */
const LONGEST_CALL_MS = 3_600_000

/**
 * For a command whose environment does not name its session. A call in another project that does not name the command line
 * has nothing to do with it.
 */
function workInAnySession(agent: Agent): AgentAtWork | undefined {
  const busy = allHookSessions(storeHome())
    .flatMap((session) => (session.agent === agent.id && workIn(agent, session.id)) || [])
    .filter(({ files }) => files.calls.some((call) => Date.now() - madeAt(call) < LONGEST_CALL_MS))
  const here = busy.filter(({ session }) => isWithin(session.workspace, realPath(process.cwd())))
  const naming = (here.length > 0 ? here : busy).filter(({ isCertain }) => isCertain)
  const likely = naming.length > 0 ? naming : here
  if (likely.length === 1) return likely[0]
  // Where it is not clear whose command it is, it may take back nobody's steps.
  const [work] = likely
  return work && { ...work, session: { ...work.session, id: `${agent.id}-unknown` } }
}

function agentAtWork(): AgentAtWork | undefined {
  for (const agent of AGENTS) {
    const id = process.env[agent.sessionVariable]
    if (!id) continue
    const isHidden = agent.hidesSession && !hasHookSessions(storeHome(), id)
    const work = isHidden ? workInAnySession(agent) : workIn(agent, id)
    if (work) return work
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
