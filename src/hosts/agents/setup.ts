/** Our entries in an agent's configuration. All else in that file stays as the user has it. */
import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { TrashError } from '../../base/errors.ts'
import { inspect, realPath } from '../../base/files.ts'
import { expandHome } from '../../base/paths.ts'
import { setMetadata, writeWhole } from '../../base/writing.ts'
import { isObject } from '../../settings/typed.ts'
import type { Agent, HookEntry, HookPlace } from './agent.ts'
import { AGENTS } from './agents.ts'
import { QUOTE } from './quoting.ts'

interface Group {
  matcher?: string
  hooks?: (HookEntry & { type?: string; timeout?: number })[]
}

interface Configuration {
  hooks?: Record<string, Group[]>
}

/** For the first copy of a large workspace. */
const TIMEOUT_SECONDS = 600
const IDS = AGENTS.map(({ id }) => id).join('|')
const OURS = new RegExp(String.raw`safety-trash(\.cmd|[/\\]lib[/\\]bin\.cjs)? hook( (${IDS}))?$|bin\.cjs hook (${IDS})$`)

/** In any of the forms that `setup` writes or that a user may have written by hand. */
function isOurs(hook: HookEntry | null): boolean {
  const words = [hook?.command, hook?.args ?? []].flat().join(' ')
  return OURS.test(words.replace(/['"]|; exit \$LASTEXITCODE$/g, '').trimEnd())
}

export function configurationFile(agent: Agent): string {
  const { variable, folder, file } = agent.setup
  return resolve(expandHome(process.env[variable]?.trim() || join('~', folder), homedir()), file)
}

/** JavaScript would round a long number, and drop the zero of 1.0. */
const keepingNumbers = (_key: string, value: unknown, context?: { source: string }): unknown =>
  typeof value === 'number' && context ? (JSON as JSON & { rawJSON(text: string): unknown }).rawJSON(context.source) : value

/** @throws TrashError if the file is not what the agent could read. */
function read(path: string): { text: string; configuration: Configuration } {
  try {
    const text = inspect(realPath(path))
      ? new TextDecoder('utf8', { fatal: true, ignoreBOM: true }).decode(readFileSync(path))
      : ''
    const configuration = JSON.parse(text.trim() || '{}', keepingNumbers)
    const { hooks = {} } = configuration ?? {}
    const isGroups = (groups: unknown): boolean =>
      Array.isArray(groups) && groups.every((group) => isObject(group) && Array.isArray(group.hooks ?? []))
    if (isObject(configuration) && isObject(hooks) && Object.values(hooks).every(isGroups)) return { text, configuration }
    throw new TrashError('hooks-misshapen')
  } catch (error) {
    throw new TrashError('configuration-unreadable', { path }, error)
  }
}

/** It names Node and this package by their paths, since an agent may run its hooks with another PATH. */
export function hookEntry(
  agent: Agent,
  { platform, execPath, argv: [, script = ''] }: Pick<NodeJS.Process, 'platform' | 'execPath' | 'argv'> = process,
): HookEntry {
  const args = [script, 'hook', agent.id]
  return platform === 'win32'
    ? agent.setup.windowsEntry(execPath, args)
    : { command: [execPath, ...args].map(QUOTE.bash).join(' ') }
}

function wantedGroups(agent: Agent): Record<string, Group> {
  const { matcher, toolEvents, otherEvents } = agent.setup
  const hooks = [{ type: 'command', ...hookEntry(agent), timeout: TIMEOUT_SECONDS }]
  return Object.fromEntries([
    ...otherEvents.map((event) => [event, { hooks }]),
    ...toolEvents.map((event) => [event, { matcher, hooks }]),
  ])
}

/** Ours keeps its place, so that the hooks run in the order that the user has given them. */
function withOurs(groups: Group[], wanted: Group | undefined): Group[] {
  const place = groups.findIndex(({ hooks = [] }) => hooks.length > 0 && hooks.every(isOurs))
  const changed = groups.flatMap((group, at) => {
    if (at === place) return wanted ?? []
    const others = group.hooks?.filter((hook) => !isOurs(hook))
    return others?.length === group.hooks?.length ? group : others?.length ? { ...group, hooks: others } : []
  })
  return wanted && place < 0 ? [...changed, wanted] : changed
}

/** Adds our hooks, or removes them. Returns whether the file has changed. */
export function setUp(agent: Agent, isWanted: boolean): boolean {
  const path = configurationFile(agent)
  const { text, configuration } = read(path)
  const { hooks: before = {} } = configuration
  const wanted = isWanted ? wantedGroups(agent) : {}
  const events = Object.keys({ ...before, ...wanted }).flatMap((event): [string, Group[]][] => {
    const groups = withOurs(before[event] ?? [], wanted[event])
    return groups.length > 0 || before[event]?.length === 0 ? [[event, groups]] : []
  })
  if (JSON.stringify(Object.fromEntries(events)) === JSON.stringify(before)) return false
  const hooks = events.length > 0 || agent.setup.holdsOnlyHooks ? Object.fromEntries(events) : undefined
  replace(realPath(path), formattedLike(text, { ...configuration, hooks }))
  return true
}

function formattedLike(old: string, configuration: Configuration): string {
  const text =
    JSON.stringify(configuration, null, /^[ \t]+(?=")/m.exec(old)?.[0] ?? 2) + (old.trim() && !old.endsWith('\n') ? '' : '\n')
  return (old.startsWith('\uFEFF') ? '\uFEFF' : '') + (old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
}

function replace(path: string, text: string): void {
  const old = inspect(path)
  try {
    writeWhole(path, text)
    if (old) setMetadata(path, { kind: 'file', mode: old.mode, uid: old.uid, gid: old.gid, mtime: Date.now() })
  } catch (error) {
    throw new TrashError('not-written', { path }, error)
  }
}

/** Our hooks in one of the agent's files, for the events that need one. @throws TrashError if that cannot be read. */
export function installedHooks(agent: Agent, file: string): { hooks: (HookPlace & HookEntry)[]; isComplete: boolean } {
  const { hooks: groups = {} } = read(file).configuration
  const wanted = Object.entries(wantedGroups(agent))
  const hooks = wanted.flatMap(([event]) =>
    (groups[event] ?? []).flatMap(({ hooks: entries = [] }, group) =>
      entries.flatMap((entry, index) => (isOurs(entry) ? { event, group, index, command: entry.command, args: entry.args } : [])),
    ),
  )
  const seesAllTools = ({ event, group }: HookPlace, matcher: string | undefined): boolean =>
    [matcher, '', '*'].includes(groups[event]?.[group]?.matcher ?? '')
  const isComplete = wanted.every(([event, { matcher }]) =>
    hooks.some((hook) => hook.event === event && seesAllTools(hook, matcher)),
  )
  return { hooks, isComplete }
}
