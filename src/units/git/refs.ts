/** What one scan's changes did to a repository's refs. A ref is a file of its own, or else a line in `packed-refs`. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from '../../base/files.ts'
import { fromBytes, raw } from '../../base/names.ts'
import { versionBefore } from '../../store/changes.ts'
import type { History } from '../../store/history.ts'
import type { Change } from '../../store/model.ts'
import { readVersion } from '../../store/versions.ts'
import { nameIn } from './folders.ts'

export const PACKED_REFS = 'packed-refs'

export const isRefName = (name: string): boolean => name.startsWith('refs/') && !name.endsWith('.lock')

export function parsePackedRefs(bytes: Buffer | undefined): Map<string, string> {
  const lines = (bytes?.toString('latin1') ?? '').matchAll(/^([0-9a-f]{40,64}) (refs\/.*)$/gm)
  return new Map(lines.map(([, id, name]) => [fromBytes(Buffer.from(name!, 'latin1')), id!]))
}

export const looseValue = (bytes: Buffer | undefined): string | undefined => bytes?.toString('latin1').trim()

/** The bytes of a small file just before the change with the id `start`. @throws TrashError if they were not kept. */
export function bytesBefore(history: History, path: string, start: number): Buffer | undefined {
  const recorded = versionBefore(history, path, start)
  if (recorded) return recorded.version?.kind === 'file' ? readVersion(history, recorded.version) : undefined
  return inspect(path)?.isFile() ? readFileSync(raw(path)) : undefined
}

/** Where one scan's changes start and end. */
export interface Span {
  start: number
  end: number
}

export const spanOf = (changes: Change[]): Span => ({ start: changes[0]!.scan, end: changes.at(-1)!.id + 1 })

export interface RefChange {
  name: string
  before?: string
  after?: string
}

/** `changes` are those of one scan in `gitDir`. Packing a ref changes nothing. */
export function refChanges(history: History, gitDir: string, changes: Change[], { start, end }: Span): RefChange[] {
  const files = changes.filter(({ before, after }) => before?.kind === 'file' || after?.kind === 'file')
  const changed = files.flatMap(({ path, from }) => [path, ...(from ? [from] : [])]).map((path) => nameIn(gitDir, path))
  if (!changed.some((name) => name === PACKED_REFS || isRefName(name))) return []
  const packedBefore = parsePackedRefs(bytesBefore(history, join(gitDir, PACKED_REFS), start))
  const packedAfter = parsePackedRefs(bytesBefore(history, join(gitDir, PACKED_REFS), end))
  const repacked = [...packedBefore.keys(), ...packedAfter.keys()].filter(
    (name) => packedBefore.get(name) !== packedAfter.get(name),
  )
  return [...new Set([...changed.filter(isRefName), ...repacked])]
    .map((name) => ({
      name,
      before: looseValue(bytesBefore(history, join(gitDir, name), start)) ?? packedBefore.get(name),
      after: looseValue(bytesBefore(history, join(gitDir, name), end)) ?? packedAfter.get(name),
    }))
    .filter(({ before, after }) => before !== after)
}
