/** The work that a hook leaves to a process of its own. */
import { setTimeout as sleep } from 'node:timers/promises'
import { scanDuringWait } from '../../calls/approval.ts'
import { prepareFully } from '../../calls/catch-up.ts'
import { Engines } from '../../calls/engine.ts'
import { upkeep } from '../../retention/upkeep.ts'
import { storeHome } from '../../store/home.ts'
import { SessionFiles } from '../../store/hook-sessions.ts'
import { agentNamed, progressOf } from './agents.ts'
import { callerOf } from './caller.ts'
import { leaseIdOf } from './recording.ts'

const SHORTEST_PAUSE_MS = 500
/** Scanning takes at most a tenth of the time. */
const PAUSE_PER_SCAN_MS = 9
/** More changes in one scan, or more bytes in all, is no person saving files. The command is running, and needs no help. */
const MOST = { changes: 50, bytes: 256 << 20 }

/** No hook runs between the user's approval and the command. So from the question until the call ends, this copies what they save. */
export async function waitCommand(id: string, callId: string): Promise<void> {
  const home = storeHome()
  const files = new SessionFiles(home, id)
  const { session } = files
  const agent = session && agentNamed(session.agent)
  if (!agent) return
  const isOpen = (): boolean =>
    files.calls.some((call) => call.id === callId && !call.isJob && /^(running|runs-on)$/.test(progressOf(agent, call).state))
  const caller = await callerOf({ home, session })
  const engines = new Engines(home)
  let pause = SHORTEST_PAUSE_MS
  let bytes = 0
  for (await sleep(pause); isOpen(); await sleep(pause)) {
    const started = performance.now()
    const found = scanDuringWait(engines, { caller, id: leaseIdOf(session, callId) })
    bytes += found?.bytes ?? 0
    if (!found || found.changes > MOST.changes || bytes > MOST.bytes) break
    pause = Math.max(SHORTEST_PAUSE_MS, (performance.now() - started) * PAUSE_PER_SCAN_MS)
  }
  engines.close()
}

/** The first copy of a large workspace, and the upkeep that DSH does while it runs. */
export async function upkeepCommand(id: string): Promise<void> {
  const home = storeHome()
  const { session } = new SessionFiles(home, id)
  if (!session) return
  const engines = new Engines(home)
  try {
    prepareFully(engines, { caller: await callerOf({ home, session }) })
    upkeep(engines, {})
  } finally {
    engines.close()
  }
}
