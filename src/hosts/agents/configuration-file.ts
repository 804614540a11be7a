/** An agent's own configuration files. What we do not mean to change in one stays as the user has it. */
import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { TrashError } from '../../base/errors.ts'
import { inspect, readText, realPath } from '../../base/files.ts'
import { expandHome } from '../../base/paths.ts'
import { setMetadata, writeWhole } from '../../base/writing.ts'
import type { Fields, HookEntry, Obstacle, Setup } from './agent.ts'
import { isFields, parseExactly, withoutComments } from './json-edits.ts'

export { formattedLike, isFields } from './json-edits.ts'

export interface Group {
  matcher?: string
  hooks?: (HookEntry & { type?: string; timeout?: number })[]
}

export interface Configuration extends Fields {
  hooks?: Record<string, Group[]>
}

/** The agent's own folder in the user's home. */
export const usersFolderOf = ({ variable, folder, subfolder = '' }: Pick<Setup, 'variable' | 'folder' | 'subfolder'>): string =>
  resolve(expandHome(process.env[variable]?.trim() || join('~', folder), homedir()), subfolder)

/** Some agents also keep settings under `hooks`, whose names start with a small letter. */
export const isEvent = (key: string): boolean => /^[A-Z]/.test(key)

const isGroups = (groups: unknown): boolean =>
  Array.isArray(groups) && groups.every((group) => isFields(group) && Array.isArray(group.hooks ?? []))

/** @throws TrashError if the file is not what the agent could read. */
export function readConfiguration(path: string, takesComments = false): { text: string; configuration: Configuration } {
  try {
    const text = inspect(realPath(path))
      ? new TextDecoder('utf8', { fatal: true, ignoreBOM: true }).decode(readFileSync(path))
      : ''
    const configuration = parseExactly((takesComments ? withoutComments(text) : text).replace(/^\uFEFF/, '').trimEnd() || '{}')
    const { hooks = {} } = isFields(configuration) ? configuration : {}
    const isShaped = isFields(hooks) && Object.entries(hooks).every(([key, groups]) => !isEvent(key) || isGroups(groups))
    if (isFields(configuration) && isShaped) return { text, configuration }
    throw new TrashError('hooks-misshapen')
  } catch (error) {
    throw new TrashError('configuration-unreadable', { path }, error)
  }
}

/** The first of `files` that has a setting, and its value. An agent passes over a file that it cannot read. */
export function decidingSetting(files: string[], ...keys: string[]): { file: string; value: unknown } | undefined {
  const valueIn = (file: string): unknown =>
    keys.reduce((value, key) => value?.[key], JSON.parse(withoutComments(readText(file)).trim() || '{}'))
  return files
    .map((file) => ({ file, value: attempt("reading an agent's settings", () => valueIn(file)) }))
    .find(({ value }) => value !== undefined)
}

/** Several agents have this setting under the same name. The first of `files` that has it decides. */
export function hooksDisabledIn(files: string[]): Obstacle | undefined {
  const off = decidingSetting(files, 'disableAllHooks')
  return off?.value === true ? { cause: `disableAllHooks is set in ${off.file}`, remedy: 'Take that setting out' } : undefined
}

/** It keeps the file's mode and owner, and a link to it. */
export function replaceFile(link: string, text: string): void {
  const path = realPath(link)
  const old = inspect(path)
  try {
    writeWhole(path, text)
    if (old) setMetadata(path, { kind: 'file', mode: old.mode, uid: old.uid, gid: old.gid, mtime: Date.now() })
  } catch (error) {
    throw new TrashError('not-written', { path }, error)
  }
}
