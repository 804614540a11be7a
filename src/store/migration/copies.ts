/**
 * Format 1 kept a private copy of each workspace under `net/`. It was only a cache, except after a crash in the middle of
 * a call: then it holds the only copies of what that call destroyed.
 */
import { join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { withDescriptor } from '../../base/descriptors.ts'
import { unless } from '../../base/errors.ts'
import { ABSENT, inspect, type Kind, namesIn, readText } from '../../base/files.ts'
import { Trees } from '../../base/paths.ts'
import { addChanges } from '../changes.ts'
import type { History } from '../history.ts'
import type { ChangeGroup, Version } from '../model.ts'
import { addStep } from '../steps.ts'
import { unrecorded } from './entries.ts'

/** `copy` is an offset in the pack, or the name of a file. A line with only a path removes it. */
type Line<Of = Kind | undefined> = [path: string, kind: Of, mode: number, size: number, mtime: number, ...unknown[]]
const COPY = 9
const TARGET = 10

/** The last line may be torn. */
function jsonLines<Value>(file: string): Value[] {
  const values: Value[] = []
  attempt('reading a cache of format 1', () => {
    for (const line of readText(file).split('\n')) values.push(JSON.parse(line))
  })
  return values
}

/** The files and links that the index ends up with. */
function leavesIn(lines: Line[]): Line<Kind>[] {
  const removed = new Trees()
  const seen = new Set<string>()
  return lines.toReversed().filter((line): line is Line<Kind> => {
    const [path, kind] = line
    const isCurrent = !removed.holds(path) && !seen.has(path)
    if (kind) seen.add(path)
    else removed.add(path)
    return isCurrent && (kind === 'file' || kind === 'link')
  })
}

export function importInterruptedCall(history: History, cache: string): void {
  type Watch = { id: string; session: string; origin: { tool: string; label: string; callId?: string } }
  const [watch] = namesIn(cache).flatMap((name) => (name.endsWith('.watch') ? jsonLines<Watch>(join(cache, name)) : []))
  const [header, ...lines] = jsonLines<Line>(join(cache, 'index.jsonl'))
  if (!watch || !header || history.db.one('SELECT 1 FROM old_ids WHERE source = ?', watch.id)) return
  const groups = leavesIn(lines).flatMap((line): ChangeGroup[] => {
    const [path, kind, , size, mtime] = line
    const now = unless(['EACCES'], () => inspect(path))
    const before =
      now?.size === size && now.mtimeMs === mtime ? undefined : versionOf(history, join(cache, 'copies'), String(header[1]), line)
    if (!before) return []
    const change = now ? { type: 'modified' as const, after: unrecorded(kind) } : { type: 'deleted' as const }
    return [{ changes: [{ path, before, ...change }], reason: now ? 'overwritten' : 'deleted' }]
  })
  const { tool, label, callId: call } = watch.origin
  if (groups.length > 0) addChanges(history, addStep(history, 'call', { tool, label, call, session: watch.session }), groups)
  history.db.run(`INSERT INTO old_ids VALUES ('', ?, 0)`, watch.id)
}

function versionOf({ contents }: History, folder: string, pack: string, line: Line<Kind>): Version | undefined {
  const [, kind, mode, size, mtime] = line
  const version = { id: 0, kind, mode, uid: process.getuid?.() ?? 0, gid: process.getgid?.() ?? 0, size, mtime }
  const copy = line[COPY] as number | string | null
  if (kind === 'link') return { ...version, target: (line[TARGET] as string | null) ?? undefined }
  if (copy === null) return undefined
  const [name, start] = typeof copy === 'number' ? [pack, copy] : [copy, 0]
  const content = unless(ABSENT, () =>
    withDescriptor(join(folder, name), 'r', (file) => contents.add(file, size, Infinity, { start })),
  )
  return typeof content === 'number' ? { ...version, content } : undefined
}
