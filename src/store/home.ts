import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { realPath } from '../base/files.ts'
import { expandHome } from '../base/paths.ts'

/** The real path of `$DSH_HOME/safety-trash`, found the way DSH finds its own home. */
export function storeHome(): string {
  const dshHome = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : '~/.dsh'
  return realPath(resolve(expandHome(dshHome, homedir()), 'safety-trash'))
}
