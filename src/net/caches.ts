/**
 * The folders that hold the copies: `net/<workspace id>/<owner>`. A process takes over an unowned one by renaming it,
 * so two hosts on one workspace each have their own.
 */
import { renameSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { unless } from '../base/errors.ts'
import { inspect, makePrivateFolder, namesIn } from '../base/files.ts'
import { removeTree } from '../base/tree.ts'
import { isAlive, newToken } from '../store/owner.ts'
import type { Workspace } from '../store/workspaces.ts'
import { readWatches } from './watch-files.ts'

const STALE_MS = 14 * 86_400_000

export interface Unowned {
  cache: string
  lastUsed: number
  /** A call was running when its process died. */
  isInterrupted: boolean
}

/** Most recently used first. */
export async function unownedCaches(home: string, { id }: Workspace): Promise<Unowned[]> {
  const folder = join(home, 'net', id)
  const caches = (await namesIn(folder)).filter((name) => !isAlive(name)).map((name) => join(folder, name))
  const described = caches.map((cache) => ({
    cache,
    lastUsed: inspect(cache)?.mtimeMs ?? 0,
    isInterrupted: readWatches(cache).length > 0,
  }))
  return described.toSorted((a, b) => b.lastUsed - a.lastUsed)
}

/** The cache's new path, or undefined if another process was quicker. */
export function takeOver(cache: string): string | undefined {
  const ours = join(dirname(cache), newToken())
  return unless(['ENOENT'], () => renameSync(cache, ours) ?? ours)
}

export async function claimCache(home: string, workspace: Workspace): Promise<string> {
  for (const { cache } of await unownedCaches(home, workspace)) {
    const ours = takeOver(cache)
    if (ours) return ours
  }
  const fresh = join(home, 'net', workspace.id, newToken())
  makePrivateFolder(fresh)
  return fresh
}

export function giveUpCache(cache: string): void {
  unless(['ENOENT'], () => renameSync(cache, join(dirname(cache), `0-0-${crypto.randomUUID()}`)))
}

/** Leaves each workspace at most one spare copy, and none that has long been unused. */
export async function removeStaleCaches(home: string, workspace: Workspace): Promise<void> {
  const spare = (await unownedCaches(home, workspace)).filter(({ isInterrupted }) => !isInterrupted)
  for (const [at, { cache, lastUsed }] of spare.entries()) {
    const ours = at > 0 || Date.now() - lastUsed > STALE_MS ? takeOver(cache) : undefined
    if (ours) await removeTree(ours)
  }
}
