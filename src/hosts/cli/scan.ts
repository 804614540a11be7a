/** `safety-trash scan`: what a command would destroy, and the guard's verdict. */
import { placeOf } from '../../actions.ts'
import { UNCONFINED } from '../../circumstances.ts'
import { PwshParser } from '../../command/pwsh/parser.ts'
import { DEFAULT_PWSH, type ShellName } from '../../command/read.ts'
import { TrashError } from '../../base/errors.ts'
import { realPath } from '../../base/files.ts'
import { shortPath } from '../../base/paths.ts'
import { quoted } from '../../base/text.ts'
import { verdictOn } from '../../policy/verdict.ts'
import { hereAt } from './here.ts'
import { print, printJson } from './terminal.ts'

interface ScanOptions {
  cmd: string
  shell: ShellName
  protect?: string[]
  json?: boolean
}

export async function scan({ cmd: command, shell, protect = [], json }: ScanOptions): Promise<void> {
  const here = await hereAt(process.cwd())
  if (here.problems.length > 0) throw new TrashError(here.problems.join(' '))
  const powerShell = { parser: new PwshParser(), executable: DEFAULT_PWSH }
  // Unread, the command would pass for harmless.
  if (shell === 'pwsh' && !(await powerShell.parser.parse('', DEFAULT_PWSH))) {
    throw new TrashError(`Reading PowerShell needs ${DEFAULT_PWSH} on the PATH.`)
  }
  const guarded = protect.flatMap((typed) => [placeOf(typed, here.cwd), realPath(placeOf(typed, here.cwd))])
  const result = await verdictOn({ command, shell, cwd: here.cwd, sandbox: UNCONFINED, powerShell, guarded }, here)
  if (result.verdict !== 'allow') process.exitCode = 1
  if (json) return printJson(result)
  print([
    ...result.targets.map(
      ({ path, action, partly }) => `${action.padEnd(9)} ${partly ? 'some of ' : ''}${quoted(shortPath(here.cwd, path))}`,
    ),
    ...result.unresolved.map((source) => `delete    unknown targets of ${quoted(source)}`),
    `verdict   ${result.verdict}${result.reason ? `: ${result.reason}` : ''}`,
  ])
}
