/** Which script a finding comes from, so that the user can allow it until it changes, and whether they have. */
import { createHash } from 'node:crypto'
import { realPath } from '../../base/files.ts'
import { shortPath } from '../../base/paths.ts'
import { QUOTE } from '../../command/quoting.ts'
import { type Reading, type Script, type ShellName, type SimpleCommand, textsOf } from '../../command/reading.ts'
import { realOrUndefined } from '../../command/scripts/files.ts'
import { isStartedBy, scriptsRunBy } from '../../command/scripts/follow.ts'
import { AllowedScripts } from '../../settings/allowed-scripts.ts'
import type { ScriptLine } from '../../settings/guard.ts'
import type { Policy } from '../policy.ts'
import type { Finding } from './index.ts'

/** For one command. Each finding costs a search through its scripts. */
const MOST_ALLOWED = 200

const hashOf = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex')

/** Each file that has the finding's line. There are none if that line is also typed, or is in code that has no file. */
function linesOf(finding: Finding, reading: Reading, workspace: string, versionOf: (script: Script) => string): ScriptLine[] {
  const { rule, command, given, isByName } = finding
  const source = command?.source ?? finding.source
  const commandsIn = ({ commands, passedOver }: Reading): SimpleCommand[] =>
    [...commands, ...passedOver].filter((each) => each.source === source)
  const partsIn = (own: Reading): { file?: string }[] => [
    ...commandsIn(own),
    ...own.effects.filter((each) => each.source === source),
  ]
  const holders = reading.scripts.filter((script) => partsIn(script.reading).length > 0)
  // The same line is another matter once it is aimed at another database or cluster.
  const commands = [reading, ...holders.map((script) => script.reading)].flatMap(commandsIn)
  const aim = [
    rule,
    finding.source,
    source,
    commands.map(({ words, cwd, input }) => [textsOf(words), realOrUndefined(cwd), input]),
  ]
  const lineIn = (file: string, name: string | undefined, versions: unknown): ScriptLine => ({
    file: shortPath(workspace, file),
    name,
    hash: hashOf([file, aim, holders.map(versionOf), versions]),
  })

  const started = reading.scripts.filter((script) => commands.some((each) => isStartedBy(script, each)))
  if (given) return [lineIn(realPath(given.path), undefined, [given.versions, started.map(versionOf)])]
  if (isByName && started.length > 0) {
    return started.flatMap(({ file, name }) => (file === undefined ? [] : lineIn(file, name, started.map(versionOf))))
  }
  if (partsIn(reading).length > 0 || holders.some(({ file }) => file === undefined)) return []
  return holders.flatMap(({ file: own = '', name, reading: inner }) =>
    [...new Set(partsIn(inner).map(({ file = own }) => file))].map((file) => lineIn(file, file === own ? name : undefined, [])),
  )
}

const LONGEST_REPEATED = 200

function howToAllow(text: string | undefined, shell: ShellName): string {
  const isRepeated = text !== undefined && text.length <= LONGEST_REPEATED && !/\p{C}/u.test(text)
  const command = `safety-trash allow ${shell === 'bash' ? '' : `--shell ${shell} `}${QUOTE[shell](isRepeated ? text : '<the command>')}`
  return `The user can allow this script until it changes, with \`${command}\` in the same folder.`
}

/** Leaves out what the user has allowed, and says of the rest how they could. `text` is the whole command. */
export function withoutAllowed(
  findings: Finding[],
  reading: Reading,
  policy: Policy,
  shell: ShellName,
  text?: string,
): Finding[] {
  const {
    workspace,
    trash: [storeHome],
  } = policy
  const versions = new Map<Script, string>()
  const versionOf = (script: Script): string => {
    const all = (): Script[] => [script, ...scriptsRunBy(script.reading.commands, reading.scripts)]
    const version = versions.get(script) ?? hashOf(all().map((each) => [each.file, each.text, each.restsOn, each.variables]))
    versions.set(script, version)
    return version
  }
  let allowed: Set<string> | undefined
  return findings.flatMap((finding, at) => {
    const isInFile = finding.given !== undefined || reading.scripts.length > 0
    const lines = isInFile && at < MOST_ALLOWED ? linesOf(finding, reading, workspace, versionOf) : []
    if (lines.length === 0) return finding
    const hashes = (allowed ??= new AllowedScripts(storeHome, workspace).hashes())
    return lines.every(({ hash }) => hashes.has(hash)) ? [] : { ...finding, allowable: { lines, how: howToAllow(text, shell) } }
  })
}
