/** One event in, at most one answer out, in either kind of process. Each event loads only the code that it needs. */
import type { Agent, AgentEvent, Answer } from './agent.ts'
import type { Context } from './session.ts'

export async function answerTo(context: Context, event: AgentEvent): Promise<Answer | undefined> {
  switch (event.kind) {
    case 'before-call':
      return (await import('./before-call.ts')).beforeCall(context, event)
    case 'approval':
      return (await import('./turns.ts')).onApproval(context, event)
    case 'approved':
      return (await import('./approval.ts')).scanBeforeStart(context, event.id)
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

/** Tells an event from the others of its turn. Two hooks that get the same event make the same key. */
export const keyOf = (event: AgentEvent): string => JSON.stringify([event.kind, 'id' in event ? event.id : event.turnId])

const wellFormed = (_key: string, value: unknown): unknown => (typeof value === 'string' ? value.toWellFormed() : value)

/** What the agent is sent. `raw` is the event as it sent that. */
export const textOf = (agent: Agent, answer: Answer | undefined, raw: unknown): string =>
  answer ? JSON.stringify(agent.write(answer, raw), wellFormed) : ''
