/** `safety-trash scan`: what a command would destroy, and the guard's verdict. */
import { UNCONFINED } from '../../policy/sandbox.ts'
import { PwshParser } from '../../command/pwsh/parser.ts'
import { DEFAULT_PWSH } from '../../command/read.ts'
import type { ShellName } from '../../command/reading.ts'
import { sentenceOf, TrashError } from '../../base/errors.ts'
import { placeOf, realPath } from '../../base/files.ts'
import { shortPath } from '../../base/paths.ts'
import { quoted } from '../../base/text.ts'
import { type TriedCommand, verdictOn } from '../../calls/verdict.ts'
import type { Configuration } from '../../settings/configuration.ts'
import { projectAt } from './project.ts'
import { print, printJson } from './terminal.ts'

interface ScanOptions {
  cmd: string
  shell: ShellName
  protect?: string[]
  json?: boolean
}

/** `command` as an agent would run it in the current folder. @throws TrashError if it could not be judged rightly. */
export async function triedHere(
  command: string,
  shell: ShellName,
): Promise<{ tried: TriedCommand; configuration: Configuration }> {
  const { cwd, configuration } = await projectAt(process.cwd())
  if (configuration.problems.length > 0) {
    throw new TrashError('settings-problems', { problems: configuration.problems.map(sentenceOf) })
  }
  const powerShell = { parser: new PwshParser(), executable: DEFAULT_PWSH }
  // Unread, the command would pass for harmless.
  if (shell === 'pwsh' && !(await powerShell.parser.parse('', DEFAULT_PWSH))) {
    throw new TrashError('no-powershell', { program: DEFAULT_PWSH })
  }
  return { tried: { command, shell, cwd, sandbox: UNCONFINED, powerShell }, configuration }
}

export async function scanCommand({ cmd, shell, protect = [], json }: ScanOptions): Promise<void> {
  const { tried, configuration } = await triedHere(cmd, shell)
  const { cwd } = tried
  const guarded = protect.flatMap((typed) => [placeOf(typed, cwd), realPath(placeOf(typed, cwd))])
  const result = await verdictOn({ ...tried, guarded }, configuration)
  if (result.verdict !== 'allow') process.exitCode = 1
  if (json) return printJson({ ...result, cause: undefined })
  print([
    ...result.targets.map(
      ({ path, action, partly }) => `${action.padEnd(9)} ${partly ? 'some of ' : ''}${quoted(shortPath(cwd, path))}`,
    ),
    ...result.unresolved.map((source) => `delete    unknown targets of ${quoted(source)}`),
    `verdict   ${result.verdict}${result.reason ? `: ${result.reason}` : ''}`,
  ])
}
