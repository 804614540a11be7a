/** Passes command text to the decision function. It executes nothing, so any text is safe here. */
import { join } from 'node:path'
import { Trees } from '../../src/base/paths.ts'
import { PwshParser } from '../../src/command/pwsh/parser.ts'
import { DEFAULT_PWSH, readCommand, shellStartIn } from '../../src/command/read.ts'
import type { ShellName } from '../../src/command/reading.ts'
import { decide, type Decision } from '../../src/policy/decide.ts'
import type { Policy } from '../../src/policy/policy.ts'
import { mergeLevels } from '../../src/settings/schema.ts'
import { onPath } from './programs.ts'
import { type Files, scratch, writeFiles } from './scratch.ts'

/** A workspace at `home/code/project`, under the default sandbox. */
export function newPolicy(files: Files = {}): Policy {
  const home = join(scratch(), 'home')
  const workspace = writeFiles(join(home, 'code', 'project'), files)
  const store = writeFiles(join(home, '.dsh', 'safety-trash'), { 'workspaces/': '' })
  const sandbox = { mode: 'workspace-write' as const, roots: [workspace], temporary: [] }
  return {
    workspace,
    home,
    trash: [store],
    unprotected: new Trees(),
    sandbox,
    isStrict: true,
    isReviewed: false,
    coversWorkspace: true,
    coversOutside: true,
    guard: mergeLevels([]).guard,
  }
}

export const POWERSHELL = { parser: new PwshParser(), executable: DEFAULT_PWSH }

/** Options for a test that needs PowerShell. Under CI a missing one fails it. */
export const NEEDS_PWSH = { skip: process.env.CI !== 'true' && !onPath(DEFAULT_PWSH) && 'no pwsh on PATH; install PowerShell' }

export async function decideOn(command: string, policy: Policy, shell: ShellName = 'bash'): Promise<Decision> {
  const reading = await readCommand(command, shell, shellStartIn(policy.workspace, { HOME: policy.home }), POWERSHELL)
  return decide(reading, policy, shell === 'pwsh')
}
