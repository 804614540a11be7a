/** Our hooks in an agent's configuration, each of which starts a process. All else in that file stays as the user has it. */
import { join } from 'node:path'
import type { Agent, HookEntry, HookPlace } from './agent.ts'
import { AGENTS } from './agents.ts'
import { formattedLike, type Group, readConfiguration, replaceFile, usersFolderOf } from './configuration-file.ts'
import { QUOTE } from '../../command/quoting.ts'

/** For the first copy of a large workspace. */
export const TIMEOUT_SECONDS = 600
const IDS = AGENTS.map(({ id }) => id).join('|')
const OURS = new RegExp(String.raw`safety-trash(\.cmd|[/\\]lib[/\\]bin\.cjs)? hook( (${IDS}))?$|bin\.cjs hook (${IDS})$`)

/** In any of the forms that `setup` writes or that a user may have written by hand. */
function isOurs(hook: HookEntry | null): boolean {
  const words = [hook?.command, hook?.args ?? []].flat().join(' ')
  return OURS.test(words.replace(/['"]|; exit \$LASTEXITCODE$/g, '').trimEnd())
}

export const configurationFile = ({ setup }: Agent): string => join(usersFolderOf(setup), setup.file)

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
export function setUpHooks(agent: Agent, isWanted: boolean): boolean {
  const path = configurationFile(agent)
  const { text, configuration } = readConfiguration(path)
  const { hooks: before = {} } = configuration
  const wanted = isWanted ? wantedGroups(agent) : {}
  const events = Object.keys({ ...before, ...wanted }).flatMap((event): [string, Group[]][] => {
    const groups = withOurs(before[event] ?? [], wanted[event])
    return groups.length > 0 || before[event]?.length === 0 ? [[event, groups]] : []
  })
  if (JSON.stringify(Object.fromEntries(events)) === JSON.stringify(before)) return false
  const hooks = events.length > 0 || agent.setup.holdsOnlyHooks ? Object.fromEntries(events) : undefined
  replaceFile(path, formattedLike(text, { ...configuration, hooks }))
  return true
}

/** Our hooks in one of the agent's files, for the events that need one. @throws TrashError if that cannot be read. */
export function installedHooks(agent: Agent, file: string): { hooks: (HookPlace & HookEntry)[]; isComplete: boolean } {
  const { hooks: groups = {} } = readConfiguration(file).configuration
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
