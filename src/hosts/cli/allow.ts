/** `safety-trash allow`: allows the scripts of a command until they change, lists them, and removes them. */
import { placeOf, realPath } from '../../base/files.ts'
import { shortPath } from '../../base/paths.ts'
import { localTime, quoted } from '../../base/text.ts'
import { admissionOf } from '../../calls/verdict.ts'
import type { ShellName } from '../../command/reading.ts'
import { AllowedScripts } from '../../settings/allowed-scripts.ts'
import { labelOf } from '../../settings/guard.ts'
import { storeHome } from '../../store/home.ts'
import { allowStopped } from '../../store/hook-sessions.ts'
import { leaveNotice } from '../../store/notices.ts'
import { assertUser } from './agent.ts'
import { triedHere } from './scan.ts'
import { projectAt } from './project.ts'
import { confirm, print, printJson, warn } from './terminal.ts'

interface AllowOptions {
  shell: ShellName
  remove?: string
  once?: string
  yes?: boolean
  json?: boolean
}

function fail(lines: string[]): void {
  warn(lines)
  process.exitCode = 1
}

function allowOnce(typed: string): void {
  const home = storeHome()
  const code = typed.trim().toLowerCase()
  const session = allowStopped(home, code)
  if (session === undefined) return fail([`No stopped call is waiting under the code ${quoted(typed)}.`])
  leaveNotice(
    home,
    session,
    `The user has allowed the call that was stopped with the code ${code}, once. Make it again unchanged.`,
  )
  print(['Allowed once, within the next hour. Tell the agent to go on.'])
}

export async function allowCommand(command: string | undefined, options: AllowOptions): Promise<void> {
  assertUser()
  if (options.once !== undefined) return allowOnce(options.once)
  const { cwd, configuration } = await projectAt(process.cwd())
  const { workspace } = configuration
  const allowed = new AllowedScripts(configuration.storeHome, workspace)
  const { remove: typed, json } = options
  if (typed !== undefined) {
    const file = shortPath(workspace, realPath(placeOf(typed, cwd)))
    const scripts = allowed.list().filter((script) => script.file === file || labelOf(script) === typed)
    if (scripts.length === 0) return fail([`${quoted(typed)} is not among the allowed scripts. "safety-trash allow" lists them.`])
    allowed.remove(scripts)
    if (!json) print(scripts.map((script) => `The guard asks about ${quoted(labelOf(script))} again.`))
  }
  if (command !== undefined) await allowScriptsOf(command, allowed, options)
  if (json) return printJson(allowed.list())
  if (command !== undefined || typed !== undefined) return
  const rows = allowed.list().map((script) => `${localTime(script.time)}  ${labelOf(script)}`)
  print(
    rows.length > 0 ? ['Each script is allowed as it was at this time:', ...rows] : ['No script is allowed in this workspace.'],
  )
}

/** What is saved is what was shown, also if a script changes while the user reads. */
async function allowScriptsOf(command: string, allowed: AllowedScripts, { shell, yes, json }: AllowOptions): Promise<void> {
  const { tried, configuration } = await triedHere(command, shell)
  const findings = (await admissionOf(tried, configuration)).decision?.findings ?? []
  const lines = findings.flatMap(({ allowable }) => allowable?.lines ?? [])
  const others = findings.flatMap(({ allowable, message }) => (allowable ? [] : `This cannot be allowed as a script: ${message}`))
  if (lines.length === 0) {
    return fail(others.length > 0 ? others : ['The guard stops nothing in this command, so there is nothing to allow.'])
  }
  const names = [...new Set(lines.map(labelOf))].map(quoted).join(', ')
  const show = json ? warn : print
  show([...findings.flatMap(({ allowable, message }) => (allowable ? message : [])), ...others])
  if (!yes) await confirm(`Let agents run ${names} in ${quoted(configuration.workspace)} without a question?`)
  allowed.allow(lines)
  show([`Allowed until changed: ${names}.`])
}
