/** Which workspace a folder belongs to, and what is set for it. Nothing is created. */
import { homedir } from 'node:os'
import { realPath, repositoryTop } from '../../base/files.ts'
import { ancestors, isWithin } from '../../base/paths.ts'
import { type Configuration, configurationOf } from '../../settings/configuration.ts'
import { SettingsLevels } from '../../settings/levels.ts'
import { storeHome } from '../../store/home.ts'
import { Workspaces } from '../../store/workspaces.ts'

export interface Project {
  cwd: string
  configuration: Configuration
  /** The folder that `list` is about. A repository inside a workspace is a project of its own. */
  listed: string
  /** The folder that `purge` is about. Where no repository says how far the project goes, it is only the current one. */
  purged: string
}

/** The workspace is the nearest one that the store knows, or else the repository, or else the folder itself. */
export async function projectAt(folder: string): Promise<Project> {
  const [cwd, home] = [realPath(folder), storeHome()]
  const known = new Workspaces(home).find(cwd, ...ancestors(cwd))
  const repository = repositoryTop(cwd)
  const workspace = known?.path ?? repository ?? cwd
  // What is set in cordis.patch.yml is known only inside DSH.
  const configuration = await configurationOf(workspace, new SettingsLevels(home, {}), { workspace: known?.id })
  const purged = repository === undefined ? cwd : isWithin(workspace, repository) ? repository : workspace
  const isOneProject = repository === undefined && !isWithin(workspace, realPath(homedir()))
  return { cwd, configuration, listed: isOneProject ? workspace : purged, purged }
}
