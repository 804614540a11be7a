/** The hook of the terminal agents: one event in, at most one answer out. Each event loads only the code that it needs. */
import { readFileSync, writeSync } from 'node:fs'
import { attempt, logFailure, openDebugLog } from '../../base/debug-log.ts'
import { causeOf } from '../../base/errors.ts'
import { printable } from '../../base/text.ts'
import { storeHome } from '../../store/home.ts'
import { setStamp } from '../../store/hook-sessions.ts'
import type { Agent, AgentEvent, Answer } from './agent.ts'
import { AGENTS } from './agents.ts'
import { type Context, contextOf } from './session.ts'

export { agentNamed } from './agents.ts'

/** `status` knows a hook that works by this answer to an empty input. */
export const NO_EVENT = 'the event could not be read'

async function answerTo(context: Context, event: AgentEvent): Promise<Answer | undefined> {
  switch (event.kind) {
    case 'before-call':
      return (await import('./before-call.ts')).beforeCall(context, event)
    case 'approval':
      return (await import('./turns.ts')).onApproval(context, event.subagent)
    case 'after-call': {
      const call = context.files.take(event.id)
      return call && (await import('./recording.ts')).afterCall(context, call, event)
    }
    case 'other':
      return undefined
    default:
      return (await import('./turns.ts')).betweenCalls(context, event)
  }
}

const wellFormed = (_key: string, value: unknown): unknown => (typeof value === 'string' ? value.toWellFormed() : value)

/** Returns the exit code. The agents take 2 for a denial, and show any other failure to the user. */
export async function hook(named?: Agent): Promise<number> {
  let event: AgentEvent | undefined
  try {
    const raw: object = { ...JSON.parse(new TextDecoder().decode(readFileSync(0))) }
    const agent = named ?? AGENTS.find((each) => each.isSenderOf(raw)) ?? AGENTS[0]
    event = agent.read(raw)
    const home = storeHome()
    openDebugLog(home)
    attempt('noting that a hook has run', () => setStamp(home, agent.id))
    const answer = await answerTo(contextOf(event, agent, home), event)
    if (answer) writeSync(1, `${JSON.stringify(agent.write(answer, raw), wellFormed)}\n`)
    return 0
  } catch (error) {
    logFailure('answering a hook', error)
    const what = event ? `${event.kind} failed` : NO_EVENT
    writeSync(2, `safety-trash hook: ${what}: ${printable(causeOf(error))}\n`)
    return event ? 1 : 2
  }
}
