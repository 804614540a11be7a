/** All that a decision depends on, apart from the command and the disk. */
import { homedir } from 'node:os'
import { join, type PlatformPath } from 'node:path'
import { inspect, realPath } from '../base/files.ts'
import { Trees } from '../base/paths.ts'
import { type Configuration, limitsOf, locationOf } from '../settings/configuration.ts'
import type { GuardSettings } from '../settings/guard.ts'
import { WORKSPACE_TRASH } from '../settings/location.ts'
import type { Sandbox } from './sandbox.ts'

/** All paths are real. */
export interface Policy {
  workspace: string
  home: string
  /** The store's home, and every other trash folder known to exist. */
  trash: [storeHome: string, ...others: string[]]
  unprotected: Trees
  sandbox: Sandbox
  /** Only deletions that can be moves may run. */
  isStrict: boolean
  /** The user confirms each recognised deletion. */
  isReviewed: boolean
  /** False if only moves and file tools are covered. */
  coversWorkspace: boolean
  /** False if, outside the workspace, only what a typed command deletes or overwrites is covered. */
  coversOutside: boolean
  guard: GuardSettings
  /** The rules for paths, where they are not this system's. */
  flavor?: PlatformPath
  /** The call runs in the background or waits for approval, so a stand-in would linger. */
  isDeferred?: boolean
  /** The sandbox is not known. A deletion whose targets cannot be known is then left to the scans, and is not refused. */
  allowsUnresolved?: boolean
}

export function policyOf(configuration: Configuration, sandbox: Sandbox, sessionFolders: string[] = []): Policy {
  const { settings, team, workspace, storeHome } = configuration
  const location = locationOf(settings)
  const custom = location.kind === 'custom' ? [realPath(location.folder)] : []
  return {
    workspace,
    home: realPath(homedir()),
    trash: [storeHome, ...[join(workspace, WORKSPACE_TRASH), ...custom, ...sessionFolders].filter((folder) => inspect(folder))],
    unprotected: new Trees(limitsOf(configuration).unprotected),
    sandbox,
    // Neither mode is the tighter one, so the user's and the team's both hold.
    isStrict: settings.mode === 'strict' || team.mode === 'strict',
    isReviewed: settings.mode === 'review' || team.mode === 'review',
    coversWorkspace: settings.net.enabled,
    coversOutside: settings.net.outside,
    guard: { ...settings.guard, rules: [...settings.guard.rules, ...team.rules] },
  }
}
