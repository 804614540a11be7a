/** The settings in effect for one workspace, and the paths that follow from them. It reads the disk and changes nothing. */
import { homedir } from 'node:os'
import { dirname, resolve } from 'node:path'
import type { Failure } from '../base/errors.ts'
import { inspect, realPlace } from '../base/files.ts'
import { expandHome } from '../base/paths.ts'
import type { Owner, SettingsLevels } from './levels.ts'
import type { Location } from './location.ts'
import type { Settings } from './schema.ts'
import { type TeamPolicy, teamPolicyOf } from './team-policy.ts'

/**
 * All that the user and the team have set for one session in one workspace: the levels of settings merged, and the team
 * policy. A host makes a new one for each call, so that changed settings apply at once. It is plain data, which can go to
 * a thread. `limitsOf`, `locationOf` and `policyOf` work out from it what the history and the decision need.
 */
export interface Configuration {
  /** A real path. */
  workspace: string
  storeHome: string
  settings: Settings
  team: TeamPolicy
  /** What is wrong with the settings files. */
  problems: Failure[]
}

export async function configurationOf(workspace: string, levels: SettingsLevels, owner: Owner): Promise<Configuration> {
  const { settings, problems } = levels.resolve(owner)
  const team = await teamPolicyOf(workspace)
  const { storeHome } = levels
  return { workspace, storeHome, settings, team, problems: team.problem ? [...problems, team.problem] : problems }
}

export function locationOf({ location, folder }: Settings): Location {
  return location === 'custom' ? { kind: location, folder: resolve(expandHome(folder, homedir())) } : { kind: location }
}

/** A link at the end is not followed: the agent could point it at anything. A pasted no-break space counts as a plain one. */
function placeOfSetting(typed: string, workspace: string): string {
  const placeAt = (path: string): string => realPlace(resolve(workspace, expandHome(path, homedir())))
  const exact = placeAt(typed)
  const plain = placeAt(typed.replace(/\p{Zs}/gu, ' '))
  return exact === plain || inspect(exact) ? exact : plain
}

/** How much of a workspace its history covers. */
export interface Limits {
  /** False if only the paths that a call names are covered. */
  coversWorkspace: boolean
  /** Outside the workspace and its repository, only what a typed command deletes or overwrites is covered. */
  staysInside?: boolean
  /** In bytes. 0 leaves it to the free space. */
  budget: number
  /** Folder names, and absolute paths. */
  skip: string[]
  unprotected: string[]
}

export function limitsOf({ settings: { bypass, net, unprotectedPaths }, workspace, storeHome }: Configuration): Limits {
  const skip = net.skip
    .map((each) => each.replace(/(?<=.)[/\\]+$/, ''))
    .map((each) => (/[/\\]|^~$/.test(each) ? placeOfSetting(each, workspace) : each))
  return {
    coversWorkspace: net.enabled && !bypass,
    staysInside: !net.outside,
    budget: net.budgetMB * 2 ** 20,
    // DSH writes to its home all the time.
    skip: [...skip, dirname(storeHome)],
    unprotected: unprotectedPaths.map((path) => placeOfSetting(path, workspace)),
  }
}
