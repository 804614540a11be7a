/** One event in, at most one answer out, in either kind of process. Each event loads only the code that it needs. */
import { attempt } from '../../base/debug-log.ts'
import { noteText, PREFIX } from '../../calls/notes.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { AfterCall, Agent, AgentEvent, Answer } from './agent.ts'
import type { Context } from './session.ts'

export async function answerTo(context: Context, event: AgentEvent): Promise<Answer | undefined> {
  const answer = isRepeat(context, event) ? undefined : await handle(context, event)
  return context.agent.hearsNothingBeforeCall ? withNotesAfterCall(context, event, answer) : answer
}

function isRepeat({ session }: Context, event: AgentEvent): boolean {
  return (
    event.kind === 'prompt' && event.mayBeRepeat === true && !session.isBetweenTurns && session.turnIds?.at(-1) === event.turnId
  )
}

/** For an agent that drops a note which comes before a call: keeps that note, and adds it to the answer after the call. */
async function withNotesAfterCall(context: Context, { kind }: AgentEvent, answer?: Answer): Promise<Answer | undefined> {
  const { home, session } = context
  const isEarly = kind === 'before-call' && answer?.forModel !== undefined
  if (!isEarly && kind !== 'after-call') return answer
  const { leaveNotice, takeNotices } = await import('../../store/notices.ts')
  // Notices usually wait for the next prompt. A notice under this made-up session id has them sent after the call instead.
  const due = `${session.id} after-call`
  if (isEarly) {
    attempt('leaving a notice', () => {
      for (const line of answer?.forModel?.split('\n') ?? []) leaveNotice(home, session.id, line.slice(PREFIX.length + 1))
      leaveNotice(home, due, 'due')
    })
    return { ...answer, forModel: undefined }
  }
  const waiting = attempt('reading the notices', () => (takeNotices(home, due).length > 0 ? takeNotices(home, session.id) : []))
  return waiting?.length ? { ...answer, forModel: [noteText(waiting), answer?.forModel ?? []].flat().join('\n') } : answer
}

function takeCall({ files }: Context, { id, isStartOfId }: AfterCall): OpenCall | undefined {
  if (!isStartOfId) return files.take(id)
  const ids = files.calls.flatMap((call) => (!call.isJob && call.id.startsWith(id) ? call.id : []))
  // The hook of a call that does the same may take one first.
  return ids
    .toSorted()
    .toReversed()
    .values()
    .map((each) => files.take(each))
    .find(Boolean)
}

async function handle(context: Context, event: AgentEvent): Promise<Answer | undefined> {
  switch (event.kind) {
    case 'before-call':
      return (await import('./before-call.ts')).beforeCall(context, event)
    case 'approval':
      return (await import('./between-calls.ts')).onApproval(context, event)
    case 'approved':
      return (await import('./approval.ts')).scanBeforeStart(context, event.id)
    case 'after-call': {
      const call = takeCall(context, event)
      return call && (await import('./recording.ts')).afterCall(context, call, event)
    }
    case 'other':
      return undefined
    default:
      return (await import('./between-calls.ts')).betweenCalls(context, event)
  }
}

/** Tells an event from the others of its turn. Two hooks that get the same event make the same key. */
export const keyOf = (event: AgentEvent): string => JSON.stringify([event.kind, 'id' in event ? event.id : event.turnId])

const wellFormed = (_key: string, value: unknown): unknown => (typeof value === 'string' ? value.toWellFormed() : value)

/** What the agent is sent. `raw` is the event as it sent that. */
export const textOf = (agent: Agent, answer: Answer | undefined, raw: unknown): string =>
  (answer ? [agent.write(answer, raw)].flat() : []).map((each) => JSON.stringify(each, wellFormed)).join('\n')
