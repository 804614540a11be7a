import { accessSync, constants } from 'node:fs'
import { sep } from 'node:path'
import { failureIn } from '../base/errors.ts'
import { raw } from '../base/names.ts'
import type { ShellStart } from './reading.ts'

/** A shell on this machine that starts in `cwd`. */
export function shellStartIn(cwd: string | undefined, env: ShellStart['env']): ShellStart {
  // Missing, not a folder or forbidden: `cd` fails all the same.
  const canEnter = (folder: string): boolean => !failureIn(() => accessSync(raw(`${folder}/.`), constants.X_OK))
  // The readers write every path with "/", since a backslash quotes in a glob.
  return { cwd: cwd?.replaceAll(sep, '/'), env, platform: process.platform, canEnter }
}
