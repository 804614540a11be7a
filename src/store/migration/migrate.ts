/**
 * Moves a workspace from format 1 into its history. No code outside this folder knows that format. All is imported
 * before anything is removed, and what has been imported is recognised, so a kill at any point only means another run.
 */
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { withDescriptor } from '../../base/descriptors.ts'
import { unless } from '../../base/errors.ts'
import { ABSENT, inspect, type Kind, namesIn, readText, stampOf } from '../../base/files.ts'
import { isAlive } from '../../base/owner.ts'
import { Trees } from '../../base/paths.ts'
import { removeTree } from '../../base/tree.ts'
import { addChanges } from '../changes.ts'
import { addGuardEvents } from '../guard-events.ts'
import type { History } from '../history.ts'
import type { ChangeGroup, Version } from '../model.ts'
import { addStep } from '../steps.ts'
import { registerFolder, removeIfEmpty } from '../trash/session-folders.ts'
import { importCall, unrecorded } from './entries.ts'
import { upgradeFormat2 } from './format-2.ts'
import { readJournal } from './journal.ts'

export function hasFormat1(storeHome: string, workspace: string): boolean {
  return ['journals', 'net'].some((part) => inspect(join(storeHome, part, workspace)))
}

export function migrate(history: History): void {
  upgradeFormat2(history)
  const { storeHome, workspace } = history
  if (!hasFormat1(storeHome, workspace.id)) return
  const journalFolder = join(storeHome, 'journals', workspace.id)
  const cacheFolder = join(storeHome, 'net', workspace.id)
  history.exclusively(() => {
    const files = namesIn(journalFolder).flatMap((name) => {
      const session = /^((?:[\w.!~*'()-]|%[0-9A-F]{2})+)\.jsonl$/.exec(name)?.[1]
      return session ? { file: join(journalFolder, name), session, stamp: stampOf(join(journalFolder, name)) } : []
    })
    const journals = files.map(({ file, session }) => readJournal(file, decodeURIComponent(session), storeHome))
    const calls = journals.flatMap((journal) => [...journal.calls.values()].map((call) => ({ journal, call })))
    const caches = namesIn(cacheFolder).flatMap((name) => (isAlive(name) ? [] : join(cacheFolder, name)))
    const importAll = (): void => {
      for (const { session, folders, guardEvents } of journals) {
        for (const folder of folders) registerFolder(history, folder, session)
        addGuardEvents(history, session, guardEvents)
      }
      for (const [at, { journal, call }] of calls.toSorted((a, b) => a.call.time - b.call.time).entries()) {
        history.monitor.report('migrating', at, calls.length)
        importCall(history, journal, call)
      }
      for (const cache of caches) importInterruptedCall(history, cache)
    }
    history.write(importAll, { durable: true })
    for (const cache of caches) removeTree(cache, history.monitor)
    for (const { file, session, stamp } of files) {
      const markers = namesIn(join(storeHome, 'active')).filter((name) => name.endsWith(`,${workspace.id},${session}`))
      // An older install is still writing to it. What it adds is imported at the next start.
      if (markers.some((name) => isAlive(name.slice(0, name.indexOf(',')))) || stampOf(file) !== stamp) continue
      for (const path of [file, ...markers.map((name) => join(storeHome, 'active', name))]) rmSync(path, { force: true })
    }
    for (const folder of [journalFolder, cacheFolder, ...['journals', 'net', 'active'].map((part) => join(storeHome, part))]) {
      removeIfEmpty(folder)
    }
  })
}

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

/**
 * Format 1 kept a private copy of each workspace under `net/`. It was only a cache, except after a crash in the middle of
 * a call: then it holds the only copies of what that call destroyed.
 */
function importInterruptedCall(history: History, cache: string): void {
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
  const name = typeof copy === 'number' ? pack : copy
  const start = typeof copy === 'number' ? copy : 0
  const content = unless(ABSENT, () =>
    withDescriptor(join(folder, name), 'r', (file) => contents.add(file, size, Infinity, { start })),
  )
  return typeof content === 'number' ? { ...version, content } : undefined
}
