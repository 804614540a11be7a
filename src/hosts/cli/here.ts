/** Which workspace a folder belongs to, and what is set for it. Nothing is created. */
import type { Circumstances } from '../../circumstances.ts'
import { realPath, repositoryTop } from '../../base/files.ts'
import { ancestors } from '../../base/paths.ts'
import { SettingsLevels } from '../../settings/levels.ts'
import { teamPolicyOf } from '../../settings/team-policy.ts'
import { storeHome } from '../../store/home.ts'
import { type Workspace, Workspaces } from '../../store/workspaces.ts'

export interface Here extends Circumstances {
  cwd: string
  /** Undefined if the store has never seen it. */
  known: Workspace | undefined
  levels: SettingsLevels
  problems: string[]
}

/** The workspace is the nearest one that the store knows, or else the repository, or else the folder itself. */
export async function hereAt(folder: string): Promise<Here> {
  const [cwd, home] = [realPath(folder), storeHome()]
  const folders = [cwd, ...ancestors(cwd)]
  const workspaces = new Workspaces(home)
  const known = folders
    .values()
    .map((path) => workspaces.find(path))
    .find(Boolean)
  const workspace = known?.path ?? repositoryTop(cwd) ?? cwd
  // What is set in cordis.patch.yml is known only inside DSH.
  const levels = new SettingsLevels(home, {})
  const { settings, problems } = levels.resolve({ workspace: known?.id })
  const team = await teamPolicyOf(workspace)
  return {
    cwd,
    workspace,
    known,
    storeHome: home,
    levels,
    settings,
    team,
    problems: [...problems, ...(team.problem ? [team.problem] : [])],
  }
}
