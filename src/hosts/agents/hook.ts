/** The hook for Codex and Claude Code: one event in, at most one answer out. Each event loads only what it needs. */
import { readFileSync, writeSync } from 'node:fs'
import { failureIn, causeOf } from '../../base/errors.ts'
import { printable } from '../../base/text.ts'
import { storeHome } from '../../store/home.ts'
import { AGENTS, setStamp } from '../../store/hook-sessions.ts'
import { agentOf, type Answer, type HookEvent, NO_EVENT, parseEvent } from './event.ts'
import { type Context, contextOf } from './session.ts'

async function answerTo(context: Context): Promise<Answer | undefined> {
  const { event, files } = context
  switch (event.hook_event_name) {
    case 'PreToolUse':
      return (await import('./before-tool.ts')).beforeTool(context)
    case 'PermissionRequest':
      return (await import('./approval.ts')).onApprovalRequest(context)
    case 'PostToolUse':
    case 'PostToolUseFailure': {
      const call = files.take(event.tool_use_id ?? '')
      return call && (await import('./after-tool.ts')).afterTool(context, call)
    }
    default:
      return (await import('./turns.ts')).betweenCalls(context)
  }
}

const complain = (what: string, error: unknown): void =>
  void writeSync(2, `safety-trash hook: ${what}: ${printable(causeOf(error))}\n`)

const wellFormed = (_key: string, value: unknown): unknown => (typeof value === 'string' ? value.toWellFormed() : value)

/** Returns the exit code. Both agents take 2 for a denial, and show any other failure to the user. */
export async function hook(named?: string): Promise<number> {
  let event: HookEvent
  try {
    event = parseEvent(new TextDecoder().decode(readFileSync(0)))
  } catch (error) {
    complain(NO_EVENT, error)
    return 2
  }
  try {
    const [agent, home] = [AGENTS.find((each) => each === named) ?? agentOf(event), storeHome()]
    failureIn(() => setStamp(home, agent))
    const answer = await answerTo(contextOf(event, agent, home))
    const { systemMessage, ...specific } = answer ?? {}
    const output = { systemMessage, hookSpecificOutput: { hookEventName: event.hook_event_name, ...specific } }
    if (answer) writeSync(1, `${JSON.stringify(output, wellFormed)}\n`)
    return 0
  } catch (error) {
    complain(`${event.hook_event_name} failed`, error)
    return 1
  }
}
