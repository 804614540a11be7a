/** What a hook had no time for: the first copy of a large workspace, and the upkeep that DSH does while it runs. */
import { prepareFully } from '../../calls/catch-up.ts'
import { Engines } from '../../calls/engine.ts'
import { retentionOf, sessions } from '../../retention/expire.ts'
import { upkeep } from '../../retention/upkeep.ts'
import { SettingsLevels } from '../../settings/levels.ts'
import { storeHome } from '../../store/home.ts'
import { forgetIdleSessions, SessionFiles } from '../../store/hook-sessions.ts'
import { callerOf } from './caller.ts'

export async function upkeepCommand(id: string): Promise<void> {
  const home = storeHome()
  const { session } = new SessionFiles(home, id)
  if (!session) return
  const [engines, levels] = [new Engines(home), new SettingsLevels(home, {})]
  try {
    prepareFully(engines, { caller: await callerOf(home, session) })
    for (const [workspace, own] of sessions(engines)) {
      // Only DSH knows the settings of its own sessions.
      const known = own.filter((each) => new SessionFiles(home, each).session)
      upkeep(engines, { workspace, days: retentionOf(levels, workspace, known) })
      engines.unload()
    }
    forgetIdleSessions(home)
  } finally {
    engines.close()
  }
}
