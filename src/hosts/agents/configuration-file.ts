/** An agent's own configuration files. What we do not mean to change in one stays as the user has it. */
import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { TrashError } from '../../base/errors.ts'
import { inspect, realPath } from '../../base/files.ts'
import { expandHome } from '../../base/paths.ts'
import { setMetadata, writeWhole } from '../../base/writing.ts'
import type { Fields, HookEntry, Setup } from './agent.ts'

export interface Group {
  matcher?: string
  hooks?: (HookEntry & { type?: string; timeout?: number })[]
}

export interface Configuration extends Fields {
  hooks?: Record<string, Group[]>
}

export const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null && !Array.isArray(value)

/** The agent's own folder in the user's home. */
export const usersFolderOf = ({ variable, folder }: Pick<Setup, 'variable' | 'folder'>): string =>
  resolve(expandHome(process.env[variable]?.trim() || join('~', folder), homedir()))

/** JavaScript would round a long number, and drop the zero of 1.0. */
const keepingNumbers = (_key: string, value: unknown, context?: { source: string }): unknown =>
  typeof value === 'number' && context ? (JSON as JSON & { rawJSON(text: string): unknown }).rawJSON(context.source) : value

/** @throws TrashError if the file is not what the agent could read. */
export function readConfiguration(path: string): { text: string; configuration: Configuration } {
  try {
    const text = inspect(realPath(path))
      ? new TextDecoder('utf8', { fatal: true, ignoreBOM: true }).decode(readFileSync(path))
      : ''
    const configuration = JSON.parse(text.trim() || '{}', keepingNumbers)
    const { hooks = {} } = configuration ?? {}
    const isGroups = (groups: unknown): boolean =>
      Array.isArray(groups) && groups.every((group) => isFields(group) && Array.isArray(group.hooks ?? []))
    if (isFields(configuration) && isFields(hooks) && Object.values(hooks).every(isGroups)) return { text, configuration }
    throw new TrashError('hooks-misshapen')
  } catch (error) {
    throw new TrashError('configuration-unreadable', { path }, error)
  }
}

export function formattedLike(old: string, configuration: Configuration): string {
  const text =
    JSON.stringify(configuration, null, /^[ \t]+(?=")/m.exec(old)?.[0] ?? 2) + (old.trim() && !old.endsWith('\n') ? '' : '\n')
  return (old.startsWith('\uFEFF') ? '\uFEFF' : '') + (old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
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
