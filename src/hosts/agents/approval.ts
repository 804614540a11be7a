/** No hook runs between the user's approval and the command. So from the question until the call ends, this copies what they save. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Caller } from '../../calls/caller.ts'
import { CLOCK_LAG_MS } from '../../calls/evidence/time.ts'
import { SessionFiles } from '../../store/hook-sessions.ts'
import { agentNamed, progressOf } from './agents.ts'
import { callerOf } from './caller.ts'
import type { Ask } from './runner.ts'
import { type Context, leaseIdOf } from './session.ts'

const SHORTEST_PAUSE_MS = 500
/** Scanning takes at most a tenth of the time. */
const PAUSE_PER_SCAN_MS = 9
/** More changes in one scan, or more bytes in all, is no person saving files. The command is running, and needs no help. */
const MOST = { changes: 50, bytes: 256 << 20 }

export async function scanWhileWaiting(ask: Ask, caller: Caller, callId: string): Promise<void> {
  const files = new SessionFiles(caller.configuration.storeHome, caller.session)
  const agent = agentNamed(files.session?.agent ?? '')
  if (!agent) return
  const isOpen = (): boolean =>
    files.calls.some(
      (call) => call.id === callId && call.hasWaited && !call.isJob && /^(running|runs-on)$/.test(progressOf(agent, call).state),
    )
  let pause = SHORTEST_PAUSE_MS
  let bytes = 0
  for (await sleep(pause); isOpen(); await sleep(pause)) {
    const started = performance.now()
    const found = await ask('scanDuringWait', { caller, id: leaseIdOf(caller.session, callId) })
    bytes += found?.bytes ?? 0
    if (!found || found.changes > MOST.changes || bytes > MOST.bytes) break
    pause = Math.max(SHORTEST_PAUSE_MS, (performance.now() - started) * PAUSE_PER_SCAN_MS)
  }
}

/** For an agent that waits for us after the approval. All that the user has saved until then gets a copy, and stays theirs. */
export async function scanBeforeStart(context: Context, callId: string): Promise<undefined> {
  const caller = await callerOf(context)
  await context.runner.ask('scanDuringWait', { caller, id: leaseIdOf(caller.session, callId) })
  // The times of files are too coarse to tell this scan from a command that starts right after it.
  await sleep(2 * CLOCK_LAG_MS)
}
