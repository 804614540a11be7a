/**
 * The containers, volumes or objects that a docker or kubectl command would delete. The query is our own and only reads.
 * Of the agent's command it takes names and a few options, and never the program, a file or a variable.
 */
import { execFile } from 'node:child_process'
import { homedir } from 'node:os'
import { basename, delimiter, isAbsolute } from 'node:path'
import { isWithin } from '../../base/paths.ts'
import { parseOptions } from '../../command/options.ts'
import type { Invoked } from './invoked.ts'

const LONGEST_MS = 3000
const NAME = /^\w[\w.,/:=!-]*$/
const CONTAINERS = ['ps', '--all', '--format', 'container {{.Names}} ({{.Image}}, {{.Status}})']
const STOPPED = [...CONTAINERS, '--filter', 'status=exited', '--filter', 'status=created']
const VOLUMES = ['volume', 'ls', '--format', 'volume {{.Name}}']
const UNUSED = [...VOLUMES, '--filter', 'dangling=true']

/** With any of these in the command, it may talk to another daemon or cluster than we would. */
const REDIRECTS = /KUBECONFIG|DOCKER_|CONTAINER_|COMPOSE_|(?<!--)context|kubectx|kubens|\b(sudo|doas|source|eval)\b/

type Query = string[]

const named = (names: string[]): string[] => names.flatMap((name) => ['--filter', `name=^${name.replaceAll('.', '\\.')}$`])

function dockerQueries({ words, cwd, source }: Invoked): Query[] {
  const { options, operands, hasUnknownOption } = parseOptions(
    words.slice(1),
    'f|force v|volumes a|all p|project-name= remove-orphans',
  )
  const texts = operands.map(({ text }) => text)
  const [verb, ...names] = texts[0] === 'container' ? texts.slice(1) : texts
  if (hasUnknownOption) return []
  if (verb === 'rm' && /\$\((docker|podman) ps (-aq|-qa|-a -q|-q -a)\)$/.test(source) && names.length === 1) return [CONTAINERS]
  if (!texts.every((text) => NAME.test(text))) return []
  if (verb === 'rm') return [[...CONTAINERS, ...named(names)]]
  if (verb === 'prune') return [STOPPED]
  if (verb === 'volume') return [names[0] === 'prune' ? UNUSED : [...VOLUMES, ...named(names.slice(1))]]
  if (verb === 'system' && names[0] === 'prune') return options.has('v') ? [STOPPED, UNUSED] : [STOPPED]
  if (verb !== 'compose' || names.join() !== 'down') return []
  const project =
    options.get('p')?.text ??
    basename(cwd)
      .toLowerCase()
      .replace(/[^\w-]/g, '')
  return [CONTAINERS, VOLUMES].map((query) => [...query, '--filter', `label=com.docker.compose.project=${project}`])
}

function kubectlQueries({ words }: Invoked): Query[] {
  const passedOn = ['namespace', 'context', 'selector', 'field-selector']
  const spec =
    'namespace|n= context= selector|l= field-selector= A|all-namespaces all force now wait ignore-not-found grace-period='
  const { options, operands, hasUnknownOption } = parseOptions(words.slice(1), spec)
  const [verb, ...names] = operands.map(({ text }) => text)
  const given = passedOn.flatMap((name) => (options.has(name) ? [[name, options.get(name)!.text]] : []))
  const isPlain = [...names, ...given.flat()].every((text) => NAME.test(text))
  if (verb !== 'delete' || hasUnknownOption || !isPlain) return []
  const flags = [...given.map(([name, value]) => `--${name}=${value}`), ...(options.has('A') ? ['--all-namespaces'] : [])]
  return [['get', ...names, ...flags, '--output=name', '--ignore-not-found']]
}

function linesOf(program: string, query: Query, workspace: string): Promise<string[]> {
  // The agent could put a program of that name into its workspace.
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder) && !isWithin(workspace, folder))
  const options = {
    cwd: homedir(),
    env: { ...process.env, PATH: folders.join(delimiter) },
    timeout: LONGEST_MS,
    windowsHide: true,
  }
  return new Promise((resolve, reject) => {
    execFile(program, query, { ...options, killSignal: 'SIGKILL' }, (error, stdout) =>
      error ? reject(error) : resolve(stdout.split(/\r?\n/).filter(Boolean)),
    ).stdin?.end()
  })
}

/** `text` is the whole command. The list is empty if there is no query for `command`, or if one fails. */
export async function doomedBy(command: Invoked | undefined, text: string, workspace: string): Promise<string[]> {
  if (!command || command.isLaunched || REDIRECTS.test(text)) return []
  const { name } = command
  const queries = /^(docker|podman)$/.test(name)
    ? dockerQueries(command)
    : /^(kubectl|oc)$/.test(name)
      ? kubectlQueries(command)
      : []
  return Promise.all(queries.map((query) => linesOf(name, query, workspace))).then(
    (lists) => lists.flat(),
    () => [],
  )
}
