/** The hook that is a process for each event. It reads the event from standard input, and prints the answer. */
import { readFileSync, writeSync } from 'node:fs'
import { attempt, logFailure, openDebugLog } from '../../base/debug-log.ts'
import { causeOf } from '../../base/errors.ts'
import { printable } from '../../base/text.ts'
import { storeHome } from '../../store/home.ts'
import { setStamp } from '../../store/hook-sessions.ts'
import type { Agent, AgentEvent } from './agent.ts'
import { senderOf } from './agents.ts'
import { answerTo, keyOf, textOf } from './events.ts'
import { HookRunner } from './hook-runner.ts'
import { contextOf, sessionIdOf } from './session.ts'

export { agentNamed } from './agents.ts'

/** `status` knows a hook that works by this answer to an empty input. */
export const NO_EVENT = 'the event could not be read'

/** Returns the exit code. The agents take 2 for a denial, and show any other failure to the user. */
export async function hook(named?: Agent, input?: string): Promise<number> {
  let event: AgentEvent | undefined
  try {
    const raw: object = { ...JSON.parse((input ?? readFileSync(0, 'utf8')).replace(/^\uFEFF/, '')) }
    const agent = senderOf(raw, named)
    if (!agent) {
      // This decides nothing. Some programs take no answer at all for a failure.
      writeSync(1, '{}\n')
      return 0
    }
    event = agent.read(raw)
    if (event.kind === 'other') return 0
    const home = storeHome()
    openDebugLog(home)
    attempt('noting that a hook has run', () => setStamp(home, agent.id))
    const runner = new HookRunner(home, sessionIdOf(event, agent))
    const context = contextOf(event, { agent, home, runner, time: performance.timeOrigin })
    const key = keyOf(event)
    // Where the plugin is installed too, its process has had the event by the time this one has started.
    if (attempt('looking for the plugin', () => context.files.isServed(key))) return 0
    const text = textOf(agent, await answerTo(context, event), raw)
    if (text) writeSync(1, `${text}\n`)
    return 0
  } catch (error) {
    logFailure('answering a hook', error)
    const what = event ? `${event.kind} failed` : NO_EVENT
    writeSync(2, `safety-trash hook: ${what}: ${printable(causeOf(error))}\n`)
    return event ? 1 : 2
  }
}
