import type { Caller } from '../../calls/caller.ts'
import { UNCONFINED } from '../../policy/sandbox.ts'
import { configurationOf } from '../../settings/configuration.ts'
import { SettingsLevels } from '../../settings/levels.ts'
import type { HookSession } from '../../store/hook-sessions.ts'
import { Workspaces } from '../../store/workspaces.ts'

/** A hook is not told of the agent's sandbox, so a command is taken to reach anything. */
export async function callerOf(home: string, { id, workspace }: Pick<HookSession, 'id' | 'workspace'>): Promise<Caller> {
  const owner = { workspace: new Workspaces(home).find(workspace)?.id, session: id }
  return {
    configuration: await configurationOf(workspace, new SettingsLevels(home, {}), owner),
    session: id,
    sandbox: UNCONFINED,
  }
}
