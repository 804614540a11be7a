/** What the user is asked when the guard's action is to ask. */
import { execFile } from 'node:child_process'
import { homedir } from 'node:os'
import { basename, delimiter, isAbsolute } from 'node:path'
import { promisify } from 'node:util'
import { logFailure } from '../../base/debug-log.ts'
import { isWithin } from '../../base/paths.ts'
import { counted } from '../../base/text.ts'
import { parseOptions } from '../../command/options.ts'
import { textsOf } from '../../command/reading.ts'
import { labelOf, type ScriptLine } from '../../settings/guard.ts'
import type { Invoked } from './forms.ts'
import type { Finding } from './index.ts'

const MOST_ASKED = 3
const MOST_NAMED = 8

interface Concern extends Pick<Finding, 'rule' | 'source' | 'file' | 'message' | 'reason'> {
  /** What would go, where that could be found out. For a finding in a file, its line there. */
  doomed: string[]
}

export interface Question {
  concerns: Concern[]
  /** How many further findings there are. */
  more: number
  /** The scripts that the concerns come from, with all their lines that the guard would stop. */
  allowable?: { workspace: string; lines: ScriptLine[]; how: string }
}

/** `command` is the whole command. */
export async function questionOn(findings: Finding[], command: string, workspace: string): Promise<Question> {
  const concerns = findings.slice(0, MOST_ASKED).map(async ({ rule, source, file, message, reason, command: own }) => ({
    rule,
    source,
    ...(file !== undefined && { file }),
    message,
    ...(reason !== undefined && { reason }),
    doomed: file === undefined ? await doomedBy(own, command, workspace) : [`${file}: ${source}`],
  }))
  const allowableIn = (some: Finding[]): ScriptLine[] => some.flatMap(({ allowable }) => allowable?.lines ?? [])
  const shown = new Set(allowableIn(findings.slice(0, MOST_ASKED)).map(labelOf))
  const lines = allowableIn(findings).filter((line) => shown.has(labelOf(line)))
  const how = findings.slice(0, MOST_ASKED).find(({ allowable }) => allowable)?.allowable?.how
  return {
    concerns: await Promise.all(concerns),
    more: Math.max(0, findings.length - MOST_ASKED),
    ...(how !== undefined && { allowable: { workspace, lines, how } }),
  }
}

/** For a host that can show only text. */
export function questionText({ concerns, more, allowable }: Question): string {
  const sentences = concerns.map(({ message, file, doomed }) => {
    // The message has the line and its file already.
    if (file !== undefined) return message
    const others = doomed.length > MOST_NAMED ? `, and ${doomed.length - MOST_NAMED} more` : ''
    return doomed.length > 0 ? `${message} At stake: ${doomed.slice(0, MOST_NAMED).join(', ')}${others}.` : message
  })
  return [
    ...sentences,
    ...(more > 0 ? [`And ${counted(more, 'more command')}.`] : []),
    ...(allowable ? [allowable.how] : []),
  ].join(' ')
}

const LONGEST_MS = 3000
const NAME = /^\w[\w.,/:=!-]*$/
const CONTAINERS = ['ps', '--all', '--format', 'container {{.Names}} ({{.Image}}, {{.Status}})']
const STOPPED = [...CONTAINERS, '--filter', 'status=exited', '--filter', 'status=created']
const VOLUMES = ['volume', 'ls', '--format', 'volume {{.Name}}']
const UNUSED = [...VOLUMES, '--filter', 'dangling=true']

/** With any of these in the command, it may talk to another daemon or cluster than we would. */
const REDIRECTS = /KUBECONFIG|DOCKER_|CONTAINER_|COMPOSE_|(?<!--)context|kubectx|kubens|\b(sudo|doas|source|eval)\b/

/** So may a program that one of these starts, in an environment of their own. */
const PREPARES = /\b(aws-vault|direnv|doppler|dotenvx?|infisical|mise|nix|op|tmux)\b/

type Query = string[]

const named = (names: string[]): string[] => names.flatMap((name) => ['--filter', `name=^${name.replaceAll('.', '\\.')}$`])

function dockerQueries({ words, cwd, source }: Invoked): Query[] {
  const { options, operands, hasUnknownOption } = parseOptions(
    words.slice(1),
    'f|force v|volumes a|all p|project-name= remove-orphans',
  )
  const texts = textsOf(operands)
  const [verb, ...names] = texts[0] === 'container' ? texts.slice(1) : texts
  if (hasUnknownOption) return []
  if (verb === 'rm' && /\$\((docker|podman) ps (-aq|-qa|-a -q|-q -a)\)$/.test(source) && names.length === 1) return [CONTAINERS]
  if (!texts.every((text) => NAME.test(text))) return []
  if (verb === 'rm') return [[...CONTAINERS, ...named(names)]]
  if (verb === 'prune') return [STOPPED]
  if (verb === 'volume') return [names[0] === 'prune' ? UNUSED : [...VOLUMES, ...named(names.slice(1))]]
  if (verb === 'system' && names[0] === 'prune') return options.has('v') ? [STOPPED, UNUSED] : [STOPPED]
  if (verb !== 'compose' || names.join() !== 'down') return []
  const folder = basename(cwd).toLowerCase()
  const project = options.get('p')?.text ?? folder.replace(/[^\w-]/g, '')
  return [CONTAINERS, VOLUMES].map((query) => [...query, '--filter', `label=com.docker.compose.project=${project}`])
}

function kubectlQueries({ words }: Invoked): Query[] {
  const passedOn = ['namespace', 'context', 'selector', 'field-selector']
  const spec =
    'namespace|n= context= selector|l= field-selector= A|all-namespaces all force now wait ignore-not-found grace-period='
  const { options, operands, hasUnknownOption } = parseOptions(words.slice(1), spec)
  const [verb, ...names] = textsOf(operands)
  const given = [...options].filter(([name]) => passedOn.includes(name)).map(([name, { text }]) => [name, text])
  const isPlain = [...names, ...given.flat()].every((text) => NAME.test(text))
  if (verb !== 'delete' || hasUnknownOption || !isPlain) return []
  const flags = [...given.map(([name, value]) => `--${name}=${value}`), ...(options.has('A') ? ['--all-namespaces'] : [])]
  return [['get', ...names, ...flags, '--output=name', '--ignore-not-found']]
}

async function linesOf(program: string, query: Query, workspace: string): Promise<string[]> {
  // The agent could put a program of that name into its workspace.
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder) && !isWithin(workspace, folder))
  const env = { ...process.env, PATH: folders.join(delimiter) }
  const options = { cwd: homedir(), env, timeout: LONGEST_MS, killSignal: 'SIGKILL', windowsHide: true } as const
  const running = promisify(execFile)(program, query, options)
  running.child.stdin?.end()
  return (await running).stdout.split(/\r?\n/).filter(Boolean)
}

/**
 * The containers, volumes or objects that a docker or kubectl command would delete. `text` is the whole command. The list
 * is empty if there is no query for `command`, or if one fails. The query is our own and only reads. Of the agent's command
 * it takes names and a few options, and never the program, a file or a variable.
 */
async function doomedBy(command: Invoked | undefined, text: string, workspace: string): Promise<string[]> {
  if (!command || command.isLaunched || REDIRECTS.test(text)) return []
  const { name, source } = command
  if (PREPARES.test(source)) return []
  const queriesFor = /^(docker|podman)$/.test(name) ? dockerQueries : /^(kubectl|oc)$/.test(name) ? kubectlQueries : () => []
  const lists = Promise.all(queriesFor(command).map((query) => linesOf(name, query, workspace)))
  return (await lists.catch((error) => logFailure('asking what a command would delete', error)))?.flat() ?? []
}
