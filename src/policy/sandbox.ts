/** What the session's sandbox lets the agent change. The plugin's own file calls are not confined, so they ask here. */
import type { PlatformPath } from 'node:path'
import { isWithin } from '../base/paths.ts'
import { PathPatterns } from './path-patterns.ts'

export type SandboxMode = 'read-only' | 'workspace-write' | 'danger-full-access'

/** All paths are real. */
export interface Sandbox {
  mode: SandboxMode
  /** Writable under `workspace-write`. */
  roots: string[]
  /** Writable under some sandboxes, while others give the command a private folder of the same name. */
  temporary: string[]
  /** Patterns for what the agent may not change in any mode, and for what it may not read. */
  readOnly?: string[]
  unreadable?: string[]
}

/** A person's own authority. */
export const UNCONFINED: Sandbox = { mode: 'danger-full-access', roots: [], temporary: [] }

export const isReadOnly = ({ readOnly }: Sandbox, place: string): boolean =>
  readOnly !== undefined && new PathPatterns(readOnly).reach(place)

/** Whether the agent may surely remove or create the real path `place`. */
export function mayChange(sandbox: Sandbox, place: string, flavor?: PlatformPath): boolean {
  const { mode, roots } = sandbox
  if (isReadOnly(sandbox, place)) return false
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
