/** The folder that the whole store lies in. */
import { rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { failureIn, type Failure } from '../base/errors.ts'
import { realPath } from '../base/files.ts'
import { expandHome } from '../base/paths.ts'

/** The real path of `$DSH_HOME/safety-trash`, found the way DSH finds its own home. */
export function storeHome(): string {
  const dshHome = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : '~/.dsh'
  return realPath(resolve(expandHome(dshHome, homedir()), 'safety-trash'))
}

/** Why this process has no right to write to the store, if so. Only a real write tells, since `access` knows no sandbox. */
export function whyNotWritable(home: string): Failure | undefined {
  const trial = join(home, `.${crypto.randomUUID()}`)
  const failure = failureIn(() => {
    writeFileSync(trial, '')
    rmSync(trial)
  })
  return failure && ['EROFS', 'EACCES', 'EPERM'].includes(failure.code) ? failure : undefined
}
