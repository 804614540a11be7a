/**
 * The containers, databases and clusters that a session has created, and may remove without a question. Each is known by
 * a key: one line that says where it is, what it is and what it is called.
 *
 * A command counts as creating something only if it fails where that exists. One that does not, such as
 * `docker compose up`, may have met the user's own, and counts only with a name that says it is to be thrown away.
 */
import { hash } from 'node:crypto'
import { parseOptions } from '../../command/options.ts'
import { isKnown, textsOf } from '../../command/reading.ts'
import { connectionOf, isForTests } from './databases.ts'
import { assignedFor, type Invoked, isDryRun, optionValue } from './forms.ts'
import { EXEC_OPTIONS } from './launchers.ts'

/** In the place of a key: names may mean other things from here on, since another daemon or cluster was chosen. */
export const SWITCHED = 'switched'
const SWITCHES =
  /\b(use-context|set-context|context use|get-credentials|update-kubeconfig|kubectx|kubens|oc (login|project)|minikube start|(create|delete) cluster|cluster (create|delete))\b|^export .*\b(KUBECONFIG|DOCKER_HOST|DOCKER_CONTEXT|PGHOST)\b/
const LOCAL_CLUSTER = 'cluster '

const isTestName = (name: string): boolean => isForTests(name) || (isKnown(name) && /(^|[_-])e2e([_-]|$)/i.test(name))
const isThrowaway = (name: string): boolean =>
  isForTests(name) || /(^|[_-])(tmp|temp|probe|scratch|e2e|ci)\d*([_-]|$)/i.test(name)

/** Keys are stored, so they are hashed. One with an unknown part is empty, and matches nothing. */
function keyOf(command: Invoked, ...parts: string[]): string {
  const variables = ['DOCKER_HOST', 'DOCKER_CONTEXT', 'KUBECONFIG'].map((variable) => assignedFor(command, variable) ?? '')
  const all = [command.site ?? '', ...variables, ...parts]
  return all.every(isKnown) ? hash('sha1', all.join('\0')) : ''
}

export const databaseKey = (command: Invoked, name: string): string =>
  keyOf(command, 'database', connectionOf(command).server, name)

interface Dealings {
  creates?: string[]
  /** All that it removes. */
  removes?: string[]
  /** What it works inside of, and so may do anything to. */
  worksIn?: string
  /** It removes only containers or a local cluster whose names say that they are for tests, whoever made them. */
  isForTests?: boolean
}

const ENGINE_OPTIONS =
  'host|H= context|c= project|p|project-name= file= env-file= profile= project-directory= t|timeout= d|driver= o|opt= label='

function withEngine(command: Invoked): Dealings {
  const { name, args, words } = command
  const isCompose = name.endsWith('-compose') || args.includes('compose')
  // Only the part before the verb says which daemon is meant.
  const daemon = parseOptions(words.slice(1), ENGINE_OPTIONS, true).options
  const engine = [name.replace('-compose', ''), daemon.get('host')?.text ?? '', daemon.get('context')?.text ?? '']
  const key = (kind: string, called: string): string => keyOf(command, ...engine, kind, called)
  const { options, operands } = parseOptions(words.slice(1), isCompose ? `${ENGINE_OPTIONS} f=` : ENGINE_OPTIONS)
  const [verb, ...names] = textsOf(operands).filter((text, at) => at > 0 || !/^(container|compose)$/.test(text))
  if (isCompose) {
    const project = options.get('project')?.text ?? assignedFor(command, 'COMPOSE_PROJECT_NAME') ?? ''
    if (!isThrowaway(project)) return {}
    return verb === 'up' ? { creates: [key('project', project)] } : { worksIn: key('project', project) }
  }
  const [first = '', ...volumes] = names
  if (verb === 'volume' && first === 'create') return { creates: volumes.filter(isThrowaway).map((each) => key('volume', each)) }
  if (verb === 'volume') return first === 'prune' ? {} : { removes: volumes.map((each) => key('volume', each)) }
  if (verb === 'rm') {
    if (args.some((arg) => /^(-\w*a|--all)/.test(arg))) return {}
    return { removes: names.map((each) => key('container', each)), isForTests: names.length > 0 && names.every(isTestName) }
  }
  if (verb === 'exec') {
    const [container] = parseOptions(words.slice(args.indexOf('exec') + 2), EXEC_OPTIONS, true).operands
    return { worksIn: key('contents', container?.text ?? '') }
  }
  const called = optionValue(args, ['--name'])
  if (!called || (verb !== 'run' && verb !== 'create') || args.includes('--replace')) return {}
  // What is mounted in it was there before.
  const hasMounts = args.some((arg) => /^(-[dit]*v|--volume|--mount)/.test(arg))
  return { creates: [key('container', called), ...(hasMounts ? [] : [key('contents', called)])] }
}

const CLUSTER_OPTIONS =
  'namespace|n= context|kube-context= kubeconfig= server|s= image= grace-period= timeout= o|output= f|filename|values= set= version= restart= l|selector= all'
const SHORT_KINDS: Record<string, string> = { po: 'pod', ns: 'namespace', deploy: 'deployment', cm: 'configmap', svc: 'service' }

function withCluster(command: Invoked): Dealings {
  const { name, words } = command
  const { options, operands } = parseOptions(words.slice(1), CLUSTER_OPTIONS)
  const valueOf = (option: string): string => options.get(option)?.text ?? ''
  const key = (kind: string, called: string): string => {
    const whole = SHORT_KINDS[kind] ?? kind.replace(/s$/, '')
    const namespace = whole === 'namespace' ? '' : valueOf('namespace')
    return keyOf(command, valueOf('context'), valueOf('kubeconfig'), valueOf('server'), namespace, whole, called)
  }
  const [verb = '', kind = '', ...names] = textsOf(operands)
  const worksIn = clusterKey(command, valueOf('context'))
  if (name === 'helm') {
    if (verb === 'install') return { creates: [key('release', kind)] }
    return { worksIn, removes: [kind, ...names].map((each) => key('release', each)) }
  }
  if (verb === 'run') return { creates: [key('pod', kind)] }
  if (verb === 'create') return { creates: [key(kind, names[kind === 'secret' || kind === 'service' ? 1 : 0] ?? '')] }
  if (verb !== 'delete' || ['all', 'l', 'f'].some((option) => options.has(option))) return { worksIn }
  const objects = kind.includes('/') ? [kind, ...names] : names.map((each) => `${kind}/${each}`)
  return { worksIn, removes: objects.map((object) => key(object.replace(/\/.*/, ''), object.replace(/.*\//, ''))) }
}

/** A local cluster has the name of its context, whichever context is chosen. */
const clusterKey = (command: Invoked, context: string): string => keyOf(command, context).replace(/^./, `${LOCAL_CLUSTER}$&`)

function withLocalCluster(command: Invoked): Dealings {
  const { name, args } = command
  const named = name === 'kind' ? (optionValue(args, ['--name', '-n']) ?? 'kind') : args[2]
  const verbs = args.slice(0, 2).toSorted().join(' ')
  if (!named || named.startsWith('-') || args.includes('--config')) return {}
  const keys = [clusterKey(command, `${name}-${named}`)]
  if (verbs === 'cluster create') return { creates: keys }
  return verbs === 'cluster delete' && (name === 'kind' || args.length === 3)
    ? { removes: keys, isForTests: isTestName(named) }
    : {}
}

function withDatabase(command: Invoked): Dealings {
  const { database } = connectionOf(command)
  if (database === undefined) return {}
  const keys = [databaseKey(command, database)]
  return command.name === 'createdb' || command.args.includes('create') ? { creates: keys } : { removes: keys }
}

function dealingsOf(command: Invoked): Dealings {
  const { name } = command
  if (/^(docker|podman|nerdctl)(-compose)?$/.test(name)) return withEngine(command)
  if (/^(kubectl|oc|helm)$/.test(name)) return withCluster(command)
  if (/^(kind|k3d)$/.test(name)) return withLocalCluster(command)
  return /^(createdb|dropdb|pg_restore|mysqladmin|mariadb-admin)$/.test(name) ? withDatabase(command) : {}
}

/** Whoever hides a command's error, or has a plan for it, expects that the thing may be there already. */
function expectsFailure({ source }: Invoked, text: string): boolean {
  const at = text.indexOf(source)
  const isAlternative =
    at >= 0 && (/(\|\||!|\bif)$/.test(text.slice(0, at).trimEnd()) || /^\s*\|\|/.test(text.slice(at + source.length)))
  return isAlternative || /(2>|&>)\s*\/dev\/null|\/dev\/null 2>&1/.test(source)
}

/** The keys of what it creates. `databases` are those that its SQL creates, and `text` is the whole command. */
export function creationsOf(command: Invoked, databases: string[], text: string): string[] {
  if (isDryRun(command)) return []
  const keys = [...(dealingsOf(command).creates ?? []), ...databases.map((name) => databaseKey(command, name))]
  const switches = SWITCHES.test([command.name, ...command.args].join(' ')) || SWITCHES.test(command.source)
  return [...(switches ? [SWITCHED] : []), ...(keys.length > 0 && expectsFailure(command, text) ? [] : keys.filter(Boolean))]
}

/** Of a call's creations, those that hold even if it failed. */
export const despiteFailure = (keys: string[]): string[] => keys.filter((key) => key === SWITCHED)

/** `created` has the keys in the order in which they came. */
export const isAmong = (created: readonly string[], key: string): boolean =>
  created.lastIndexOf(key) > (key.startsWith(LOCAL_CLUSTER) ? -1 : created.lastIndexOf(SWITCHED))

const NAMES_SERVER = /^(-h|--host|\w+:\/\/)/

/** Whether all that `command` could destroy is among what was created, or is for tests. */
export function touchesOnly(created: readonly string[], command: Invoked): boolean {
  const { removes = [], worksIn, isForTests: isDisposable } = dealingsOf(command)
  if (isDisposable && !command.place) return true
  if (created.length === 0) return false
  if (worksIn !== undefined && isAmong(created, worksIn)) return true
  if (removes.length > 0 && removes.every((key) => isAmong(created, key))) return true
  // A client in a container can still reach other servers.
  const { outer, place, args } = command
  return outer !== undefined && place === 'remote' && !args.some((arg) => NAMES_SERVER.test(arg)) && touchesOnly(created, outer)
}
