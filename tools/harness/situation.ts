/** Passes command text to the decision function. It executes nothing, so any text is safe here. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { readBash } from '../../src/command/bash/reader.ts'
import { Trees } from '../../src/files/paths.ts'
import { decide, type Plan, type Refusal } from '../../src/policy/decide.ts'
import type { Situation } from '../../src/policy/situation.ts'
import { isTrashByName } from '../../src/store/locations.ts'
import { type Files, scratch, writeFiles } from './scratch.ts'

/** A workspace at `home/code/project`, under the default sandbox. */
export function newSituation(files: Files = {}): Situation {
  const home = join(scratch(), 'home')
  const workspace = writeFiles(join(home, 'code', 'project'), files)
  const store = writeFiles(join(home, '.dsh', 'safety-trash'), { 'journals/': '' })
  const sandbox = { mode: 'workspace-write' as const, roots: [workspace], temporary: [] }
  return { workspace, home, trash: [store], looksLikeTrash: isTrashByName, unprotected: new Trees(), sandbox, mode: 'strict', hasNet: true }
}

export function decideOn(command: string, situation: Situation): Promise<Plan | Refusal> {
  const surroundings = { cwd: situation.workspace, env: { HOME: situation.home }, platform: process.platform, canEnter: existsSync }
  return decide(readBash(command, surroundings), situation)
}
