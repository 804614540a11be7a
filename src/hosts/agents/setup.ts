/** What makes an agent call us: hooks among the user's own, where all else stays as it is, or a whole file of ours. */
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { inspect, readText } from '../../base/files.ts'
import { QUOTE } from '../../command/quoting.ts'
import type { Agent, HookEntry, HookPlace, OwnFile, SharedFile } from './agent.ts'
import { AGENTS } from './agents.ts'
import { formattedLike, type Group, isEvent, readConfiguration, replaceFile, usersFolderOf } from './configuration-file.ts'
import { TIMEOUT_SECONDS } from './protocol.ts'

const IDS = AGENTS.map(({ id }) => id).join('|')
const OURS = new RegExp(String.raw`safety-trash(\.cmd|[/\\]lib[/\\]bin\.cjs)? hook( (${IDS}))?$|bin\.cjs hook (${IDS})$`)

/** In any of the forms that `setup` writes or that a user may have written by hand. */
function isOurs(hook: HookEntry | null): boolean {
  const words = [hook?.command, hook?.args ?? []].flat().join(' ')
  return OURS.test(words.replace(/['"]|; exit \$LASTEXITCODE$| \|\| exit [^;&|]*$/g, '').trimEnd())
}

export const configurationFile = ({ setup }: Agent): string => join(usersFolderOf(setup), setup.file)

/** It names Node and this package by their paths, since an agent may run its hooks with another PATH. */
export function hookEntry(
  { id, setup }: Agent,
  { platform, execPath, argv: [, script = ''] }: Pick<NodeJS.Process, 'platform' | 'execPath' | 'argv'> = process,
): HookEntry {
  const args = [script, 'hook', id]
  const command = [execPath, ...args].map(QUOTE.bash).join(' ')
  if (setup.kind === 'own-file') return { command }
  return platform === 'win32' ? setup.windowsEntry(execPath, args) : { command: command + (setup.afterCommand ?? '') }
}

export const matcherFor = ({ setup }: Agent, event: string): string | undefined =>
  setup.kind === 'shared-file' && setup.toolEvents.includes(event) ? setup.matcher : undefined

function wantedGroups(agent: Agent, { toolEvents, otherEvents, hookFields }: SharedFile): Record<string, Group> {
  const groupFor = (event: string): Group => ({
    matcher: matcherFor(agent, event),
    hooks: [{ type: 'command', ...hookEntry(agent), timeout: TIMEOUT_SECONDS, ...hookFields?.(TIMEOUT_SECONDS, event) }],
  })
  return Object.fromEntries([...otherEvents, ...toolEvents].map((event) => [event, groupFor(event)]))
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

export const ownText = (setup: OwnFile): string => setup.textFor(process.execPath, process.argv[1] ?? '')

function changeToOwnFile(path: string, setup: OwnFile, isWanted: boolean): (() => void) | undefined {
  const folder = setup.launcher?.folder()
  if (!isWanted) {
    const present = [path, folder ?? []].flat().filter((each) => inspect(each))
    return present.length > 0 ? () => present.forEach((each) => rmSync(each, { recursive: each === folder })) : undefined
  }
  const launcher = Object.entries(setup.launcher?.files() ?? {}).map(([name, text]) => ({ file: join(folder ?? '', name), text }))
  const stale = [...launcher, { file: path, text: ownText(setup) }].filter(({ file, text }) => readText(file) !== text)
  return stale.length > 0 ? () => stale.forEach(({ file, text }) => replaceFile(file, text)) : undefined
}

/** What would add our hooks, or remove them. Undefined if that is done. @throws TrashError if the file cannot be read. */
export function changeFor(agent: Agent, isWanted: boolean): (() => void) | undefined {
  const { setup } = agent
  const path = configurationFile(agent)
  if (setup.kind === 'own-file') return changeToOwnFile(path, setup, isWanted)
  const { text, configuration } = readConfiguration(path, setup.takesComments)
  const { hooks: before = {} } = configuration
  const wanted = isWanted ? wantedGroups(agent, setup) : {}
  const events = Object.keys({ ...before, ...wanted }).flatMap((event): [string, unknown][] => {
    if (!isEvent(event)) return [[event, before[event]]]
    const groups = withOurs(before[event] ?? [], wanted[event])
    return groups.length > 0 || before[event]?.length === 0 ? [[event, groups]] : []
  })
  if (JSON.stringify(Object.fromEntries(events)) === JSON.stringify(before)) return undefined
  const hooks = events.length > 0 || setup.holdsOnlyHooks ? Object.fromEntries(events) : undefined
  return () => replaceFile(path, formattedLike(text, { ...configuration, hooks }))
}

/** Adds our hooks, or removes them. Returns whether the file has changed. */
export function setUpHooks(agent: Agent, isWanted: boolean): boolean {
  const change = changeFor(agent, isWanted)
  change?.()
  return change !== undefined
}

/** Our hooks in one of the agent's files, for the events that need one. @throws TrashError if that cannot be read. */
export function installedHooks(
  agent: Agent,
  setup: SharedFile,
  file: string,
): { hooks: (HookPlace & HookEntry)[]; isComplete: boolean } {
  const { hooks: groups = {} } = readConfiguration(file, setup.takesComments).configuration
  const wanted = Object.entries(wantedGroups(agent, setup))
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
