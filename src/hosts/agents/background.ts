/** The work that a hook leaves to a process of its own. */
import { prepareFully } from '../../calls/catch-up.ts'
import { Engines } from '../../calls/engine.ts'
import { upkeep } from '../../retention/upkeep.ts'
import { storeHome } from '../../store/home.ts'
import { SessionFiles } from '../../store/hook-sessions.ts'
import { scanWhileWaiting } from './approval.ts'
import { callerOf } from './caller.ts'
import { DirectWork } from './direct-work.ts'
import { endJobWhenOver } from './jobs.ts'

/** Waits for the end of a job, or for the user's answer about any other call. */
export async function waitCommand(id: string, call: string): Promise<void> {
  const home = storeHome()
  const { session, calls } = new SessionFiles(home, id)
  if (!session) return
  const { ask, engines } = new DirectWork(home)
  const caller = await callerOf({ home, session })
  const job = calls.find((each) => each.id === call && each.isJob)
  await (job ? endJobWhenOver(ask, caller, job) : scanWhileWaiting(ask, caller, call))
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
