/**
 * No hook runs between the user's approval and the command. So from the agent's question until the call ends, a process
 * of its own copies what the user saves.
 */
import { setTimeout as sleep } from 'node:timers/promises'
import { scanDuringWait } from '../../calls/approval.ts'
import { storeHome } from '../../store/home.ts'
import { SessionFiles } from '../../store/hook-sessions.ts'
import { callerOf } from './caller.ts'
import { startInBackground } from './patience.ts'
import { enginesFor, leaseIdOf } from './recording.ts'
import type { Context } from './session.ts'
import { stateOf } from './transcript.ts'

const SHORTEST_PAUSE_MS = 500
/** Scanning takes at most a tenth of the time. */
const PAUSE_PER_SCAN_MS = 9
/** More than this in one scan, or in all, is no person saving files. The command is running, and needs no help. */
const [MOST_CHANGES, MOST_BYTES] = [50, 256 << 20]

export function onApprovalRequest({ event, session, files }: Context): undefined {
  // The event does not say which call it is about.
  for (const call of files.calls) {
    if (call.isJob || call.subagent !== event.agent_id) continue
    files.open({ ...call, hasWaited: true })
    startInBackground('wait', session.id, call.id)
  }
}

export async function waitCommand(id: string, callId: string): Promise<void> {
  const home = storeHome()
  const files = new SessionFiles(home, id)
  const isOpen = (): boolean => files.calls.some((call) => call.id === callId && !call.isJob && stateOf(call) !== 'over')
  const { session } = files
  if (!session) return
  const caller = await callerOf(home, session)
  let [pause, bytes] = [SHORTEST_PAUSE_MS, 0]
  for (await sleep(pause); isOpen(); await sleep(pause)) {
    const started = performance.now()
    const found = scanDuringWait(enginesFor(caller), { caller, id: leaseIdOf(session, callId) })
    if (!found || found.changes > MOST_CHANGES || (bytes += found.bytes) > MOST_BYTES) break
    pause = Math.max(SHORTEST_PAUSE_MS, (performance.now() - started) * PAUSE_PER_SCAN_MS)
  }
  enginesFor(caller).close()
}
