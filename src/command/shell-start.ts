import { accessSync, constants } from 'node:fs'
import { attempt } from '../base/errors.ts'
import { raw } from '../base/names.ts'
import type { ShellStart } from './reading.ts'

/** A shell on this machine that starts in `cwd`. */
export function shellStartIn(cwd: string | undefined, env: ShellStart['env']): ShellStart {
  // Missing, not a folder or forbidden: `cd` fails all the same.
  const canEnter = (folder: string): boolean => !attempt(() => accessSync(raw(`${folder}/.`), constants.X_OK))
  return { cwd, env, platform: process.platform, canEnter }
}
