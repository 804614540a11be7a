/**
 * When an agent last worked in a workspace. It is the time of a file beside the history. That file also tells a history
 * that has been emptied from a new one.
 */
import { rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { inspect } from '../base/files.ts'

export const DAY_MS = 86_400_000

/** Noting every call would cost each a write. */
const PRECISION_MS = 60_000

const fileIn = (folder: string): string => join(folder, 'used')

/** `folder` is the history's. Undefined for one that an earlier release used last. */
export const notedUse = (folder: string): number | undefined => inspect(fileIn(folder))?.mtimeMs

export const wasUsed = (folder: string): boolean => notedUse(folder) !== undefined

export function noteUse(folder: string): void {
  const now = Date.now()
  if (Math.abs(now - (notedUse(folder) ?? 0)) < PRECISION_MS) return
  attempt('noting that a workspace is in use', () => {
    writeFileSync(fileIn(folder), '', { mode: 0o600 })
    utimesSync(fileIn(folder), now / 1000, now / 1000)
  })
}

export const forgetUse = (folder: string): void => rmSync(fileIn(folder), { force: true })
