/**
 * Damage shows only when its page is read. Whoever meets it leaves a file beside the history, so that `status` and the
 * panel can tell of it without reading everything. The history stays in use as far as it works.
 */
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { inspect } from '../base/files.ts'

const fileIn = (folder: string): string => join(folder, 'is-damaged')

/** `folder` is the history's. */
export const noteDamage = (folder: string): void =>
  attempt('noting damage', () => writeFileSync(fileIn(folder), '', { mode: 0o600 }))

export const hasKnownDamage = (folder: string): boolean => inspect(fileIn(folder)) !== undefined

export const forgetDamage = (folder: string): void => rmSync(fileIn(folder), { force: true })
