/** What follows from the settings for one workspace. It reads the disk and changes nothing. */
import { accessSync, constants } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { ShellStart } from './command/reading.ts'
import { inspect, realPath, realPlace } from './base/files.ts'
import { raw } from './base/names.ts'
import { expandHome, Trees } from './base/paths.ts'
import type { Limits } from './net/protocol.ts'
import type { Sandbox } from './policy/sandbox.ts'
import type { Policy } from './policy/policy.ts'
import type { Settings } from './settings/schema.ts'
import type { TeamPolicy } from './settings/team-policy.ts'
import { isTrashByName, type Location, WORKSPACE_TRASH } from './store/locations.ts'

/** A person's own authority. */
export const UNCONFINED: Sandbox = { mode: 'danger-full-access', roots: [], temporary: [] }

export interface Circumstances {
  settings: Settings
  team: TeamPolicy
  workspace: string
  storeHome: string
}

export function locationOf({ location, folder }: Settings): Location {
  return location === 'custom' ? { kind: location, folder: resolve(expandHome(folder, homedir())) } : { kind: location }
}

/** A link at the end is not followed: the agent could point it at anything. */
const placeOfSetting = (path: string, workspace: string): string => realPlace(resolve(workspace, expandHome(path, homedir())))

export function unprotectedOf({ settings, workspace }: Circumstances): string[] {
  return settings.unprotectedPaths.map((path) => placeOfSetting(path, workspace))
}

export function limitsOf(circumstances: Circumstances): Limits {
  const {
    settings: { net },
    workspace,
    storeHome,
  } = circumstances
  const folders = net.skip
    .map((each) => each.replace(/(?<=.)[/\\]+$/, ''))
    .map((each) => (/[/\\]|^~$/.test(each) ? placeOfSetting(each, workspace) : each))
  // DSH writes to its home all the time.
  return { budget: net.budgetMB * 2 ** 20, skip: [...folders, ...unprotectedOf(circumstances), dirname(storeHome)] }
}

export function policyOf(circumstances: Circumstances, sandbox: Sandbox, sessionFolders: Iterable<string> = []): Policy {
  const { settings, team, workspace, storeHome } = circumstances
  const location = locationOf(settings)
  const folders = [
    join(workspace, WORKSPACE_TRASH),
    ...(location.kind === 'custom' ? [realPath(location.folder)] : []),
    ...sessionFolders,
  ]
  return {
    workspace,
    home: realPath(homedir()),
    trash: [storeHome, ...folders.filter((folder) => inspect(folder))],
    looksLikeTrash: isTrashByName,
    unprotected: new Trees(unprotectedOf(circumstances)),
    sandbox,
    // Neither mode is the tighter one, so the user's and the team's both hold.
    isStrict: settings.mode === 'strict' || team.mode === 'strict',
    isReviewed: settings.mode === 'review' || team.mode === 'review',
    hasNet: settings.net.enabled,
    guard: { ...settings.guard, rules: [...settings.guard.rules, ...team.rules] },
  }
}

/** A shell on this machine that starts in `cwd`. */
export function shellStartIn(cwd: string | undefined, env: ShellStart['env']): ShellStart {
  const canEnter = (folder: string): boolean => {
    try {
      accessSync(raw(`${folder}/.`), constants.X_OK)
      return true
    } catch {
      // Missing, not a folder or forbidden: `cd` fails all the same.
      return false
    }
  }
  return { cwd, env, platform: process.platform, canEnter }
}
