/**
 * A throwaway repository, in which git reads and writes the formats that we do not parse. It has the real repository's
 * objects and none of its settings, so git runs no hook, filter or fsmonitor there, and the real one is never written.
 */
import { mkdirSync, readFileSync } from 'node:fs'
import { devNull } from 'node:os'
import { dirname, join } from 'node:path'
import { writeBlocks } from '../../base/descriptors.ts'
import { readText } from '../../base/files.ts'
import { askRepository } from '../../base/git.ts'
import { toBytes } from '../../base/names.ts'
import { commonOf } from '../../base/worktrees.ts'
import { inTemporaryFolder } from '../temporary-folder.ts'

const OWN_SETTINGS_ONLY = {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_COUNT: '0',
  GIT_CONFIG_PARAMETERS: undefined,
}

/** The repository that a scratch one stands for. */
export interface Source {
  gitDir: string
  /** Where its objects are, if that is not the usual place. */
  objects?: string
}

export class Scratch {
  readonly folder: string

  constructor(folder: string) {
    this.folder = folder
  }

  write(name: string, blocks: Iterable<Buffer>): void {
    const path = join(this.folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeBlocks(path, blocks)
  }

  read(name: string): Buffer {
    return readFileSync(join(this.folder, name))
  }

  git(args: string[], input?: Buffer, env?: NodeJS.ProcessEnv): Buffer {
    return askRepository(this.folder, args, input, { ...OWN_SETTINGS_ONLY, ...env })
  }
}

/** With `reftable`, the caller has to write the tables. */
export function inScratch<Result>(
  { gitDir, objects }: Source,
  storage: 'files' | 'reftable',
  work: (scratch: Scratch) => Result,
): Result {
  const common = commonOf(gitDir)
  const hash = /objectformat\s*=\s*sha256/i.test(readText(join(common, 'config'))) ? 'sha256' : 'sha1'
  const config = [
    '[core]\nrepositoryformatversion = 1\nlogAllRefUpdates = true',
    `[extensions]\nobjectformat = ${hash}`,
    // A git from before reftable refuses the setting altogether.
    storage === 'reftable' ? 'refstorage = reftable\n' : '',
  ]
  return inTemporaryFolder('git', (folder) => {
    const scratch = new Scratch(folder)
    mkdirSync(join(scratch.folder, 'refs'))
    scratch.write('HEAD', [toBytes('ref: refs/heads/main\n')])
    scratch.write('config', [toBytes(config.join('\n'))])
    scratch.write('objects/info/alternates', [toBytes(`${objects ?? join(common, 'objects')}\n`)])
    return work(scratch)
  })
}
