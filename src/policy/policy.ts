/** All that a decision depends on, apart from the command and the disk. */
import type { PlatformPath } from 'node:path'
import type { Trees } from '../base/paths.ts'
import type { GuardSettings } from '../settings/guard.ts'
import type { Sandbox } from './sandbox.ts'

/** All paths are real. */
export interface Policy {
  workspace: string
  home: string
  /** The store's home, and every other trash folder known to exist. */
  trash: string[]
  /** Whether a path is in a trash folder by its name alone. */
  looksLikeTrash(path: string): boolean
  unprotected: Trees
  sandbox: Sandbox
  /** Only deletions that can be moves may run. */
  isStrict: boolean
  /** The user confirms each recognised deletion. */
  isReviewed: boolean
  hasNet: boolean
  guard: GuardSettings
  /** The rules for paths, where they are not this system's. */
  flavor?: PlatformPath
  /** The call runs in the background or waits for approval, so a stand-in would linger. */
  isDeferred?: boolean
}
