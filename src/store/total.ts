/** The bound on all histories together, and how much they take. It opens none of them, so that a call can ask. */
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { freeSpace, inspect, namesIn, readText } from '../base/files.ts'
import { sumOf } from '../base/lists.ts'
import { writeWhole } from '../base/writing.ts'
import { SettingsLevels } from '../settings/levels.ts'
import { HISTORY_FILE } from './history.ts'

const LARGEST_DEFAULT = 20 * 2 ** 30

/** A history's file and its log. `folder` is the history's. */
export const sizeOfFiles = (folder: string): number =>
  sumOf(['', '-wal'], (suffix) => inspect(join(folder, HISTORY_FILE + suffix))?.size ?? 0)

export function sizeOfHistories(home: string): number {
  const folder = join(home, 'workspaces')
  return sumOf(namesIn(folder), (name) => sizeOfFiles(join(folder, name)))
}

const profileFile = (home: string): string => join(home, 'settings', 'profile-total')

/** Hooks and the command line cannot see DSH's profile, and must not thin the store to another bound than DSH does. */
export function shareProfileTotal(home: string, totalMB: number): void {
  if (totalMB === 0) rmSync(profileFile(home), { force: true })
  else if (Number(readText(profileFile(home))) !== totalMB) writeWhole(profileFile(home), String(totalMB))
}

/** The most bytes that all histories may take. */
export function totalOf(home: string, used: number = sizeOfHistories(home)): number {
  const profile = { totalMB: Number(readText(profileFile(home))) || 0 }
  const { totalMB } = new SettingsLevels(home, profile).resolve({}).settings
  return totalMB * 2 ** 20 || Math.min(LARGEST_DEFAULT, Math.floor((freeSpace(home) + used) / 4))
}
