/** What the session's sandbox lets the agent change. The plugin's own file calls are not confined, so they ask here. */
import type { PlatformPath } from 'node:path'
import { isWithin } from '../base/paths.ts'

export type SandboxMode = 'read-only' | 'workspace-write' | 'danger-full-access'

/** All paths are real. */
export interface Sandbox {
  mode: SandboxMode
  /** Writable under `workspace-write`. */
  roots: string[]
  /** Writable under some sandboxes, while others give the command a private folder of the same name. */
  temporary: string[]
}

/** A person's own authority. */
export const UNCONFINED: Sandbox = { mode: 'danger-full-access', roots: [], temporary: [] }

/** Whether the agent may surely remove or create the real path `place`. */
export function mayChange({ mode, roots }: Sandbox, place: string, flavor?: PlatformPath): boolean {
  if (mode === 'workspace-write') return roots.some((root) => isWithin(root, place, flavor) && !isWithin(place, root, flavor))
  return mode === 'danger-full-access'
}

/** Whether a command might change anything at or under the real path `place`. */
export function mightReach({ mode, roots, temporary }: Sandbox, place: string, flavor?: PlatformPath): boolean {
  if (mode === 'workspace-write') {
    return [...roots, ...temporary].some((root) => isWithin(root, place, flavor) || isWithin(place, root, flavor))
  }
  return mode === 'danger-full-access'
}
