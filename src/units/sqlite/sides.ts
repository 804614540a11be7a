/**
 * A database is shown as one unit. Its rows may be in its `-wal` alone, so a version says too little: `diffOf` tells tables
 * and rows only for sides that know their journals, and gives the sizes for any other. Such sides come from:
 *
 * - `sidesOfChange`, for a `NetChange`, also a reversed one.
 * - `sideThen`, for a version at a moment of the history. `momentsOf` and `momentAfter` give those as plain numbers.
 * - `sideOnDisk`, for the present file.
 * - a plan's `sidesAt`.
 *
 * They serve for any other file too. Reading a large database takes seconds, so use `sideOf` where only lines are counted.
 */
import { blocksOf, readStart } from '../../base/descriptors.ts'
import { inspect } from '../../base/files.ts'
import { groupsBy, isSome, lastOf } from '../../base/lists.ts'
import { versionFrom } from '../../snapshot/node.ts'
import { momentAfter, versionBefore } from '../../store/changes.ts'
import type { History } from '../../store/history.ts'
import { type Change, pathBefore, type Version } from '../../store/model.ts'
import { versionInSnapshot } from '../../store/snapshot-rows.ts'
import { databaseOf, JOURNAL_SUFFIXES } from '../../store/unit-paths.ts'
import { bytesOf } from '../../store/versions.ts'
import { type Side, sideOf } from '../file/diff.ts'
import { byPath, type NetChange } from '../net-changes.ts'
import { isDatabaseVersion, isWholePages, mayBeDatabase } from './compare.ts'

/** One file of a database. */
interface DatabaseFile {
  version: Version
  blocks(): Iterable<Buffer>
}

/** `side` with what a diff needs if it is a database. `fileWith` gives the file that has a suffix, or the empty one. */
export function withJournals(side: Side, fileWith: (suffix: string) => DatabaseFile | undefined): Side {
  const { kind, size } = side.version
  if (kind !== 'file' || !isWholePages(size)) return side
  const files = new Map(['', ...(size > 0 ? JOURNAL_SUFFIXES : [])].map((suffix) => [suffix, fileWith(suffix)]))
  const journals = [...files].flatMap(([suffix, file]) =>
    suffix && file?.version.kind === 'file' ? [[suffix, file.version]] : [],
  )
  return {
    ...side,
    version: { ...side.version, journals: Object.fromEntries(journals) },
    blocksOf: (suffix) => files.get(suffix)?.blocks() ?? [],
  }
}

function versionThen(history: History, path: string, moment: number): Version | undefined {
  return (versionBefore(history, path, moment) ?? { version: versionInSnapshot(history, path) }).version
}

/** `version` is what had `path` just before the change with the id `moment`. For a change's old version, give its `scan`. */
export function sideThen(history: History, version: Version | undefined, path: string, moment: number): Side | undefined {
  const side = sideOf(history, version)
  // Looking for journals takes longer than looking at a header.
  if (!side || (side.version.size > 0 && !(mayBeDatabase(version) && isDatabaseVersion(history, version)))) return side
  return withJournals(side, (suffix) => {
    const file = suffix ? versionThen(history, path + suffix, moment) : version
    return file && { version: file, blocks: () => bytesOf(history, file) }
  })
}

/** The moments at which a change's `before` and its `after` were in place. */
export function momentsOf(history: History, { before, after, parts }: NetChange): [before: number, after: number] {
  const start = parts[0].scan
  const end = momentAfter(history, lastOf(parts))
  const isReversed = before === lastOf(parts).after && after === parts[0].before
  return isReversed ? [end, start] : [start, end]
}

export function sidesOfChange(history: History, change: Omit<NetChange, 'parts'> & Partial<NetChange>): [Side?, Side?] {
  const { before, after, path, parts } = change
  if (!parts || ![before, after].some(mayBeDatabase)) return [sideOf(history, before), sideOf(history, after)]
  const [start, end] = momentsOf(history, { ...change, parts })
  return [sideThen(history, before, pathBefore(change), start), sideThen(history, after, path, end)]
}

/** It is only ever read as plain bytes, which takes no lock and writes nothing. No link is followed at its own name. */
export function sideOnDisk(path: string): Side | undefined {
  const fileWith = (suffix: string): DatabaseFile | undefined => {
    const stats = inspect(path + suffix)
    return stats?.isFile() ? { version: versionFrom(stats), blocks: () => blocksOf(path + suffix) } : undefined
  }
  const version = fileWith('')?.version
  return version && withJournals({ version, read: () => readStart(path, version.size) }, fileWith)
}

/** Leaves out the changes to the files beside a database, and has one for the database itself in their place. */
export function withWholeDatabases(history: History, changes: NetChange[]): NetChange[] {
  const beside = changes.filter(({ kind, path }) => kind === 'file' && databaseOf(path) !== undefined)
  if (beside.length === 0) return changes
  const shown = new Set(changes)
  const byOwnPath = new Map(changes.map((change) => [change.path, change]))
  for (const own of groupsBy(beside, ({ path }) => databaseOf(path))) {
    const path = databaseOf(own[0].path) ?? ''
    const main = byOwnPath.get(path) ?? changeOfMainFile(history, path, own)
    if (!main || ![main.before, main.after].some((version) => isDatabaseVersion(history, version))) continue
    // A file that came from elsewhere to such a name is news of its own.
    for (const change of own) if (change.from === undefined || databaseOf(change.from) === main.from) shown.delete(change)
    shown.add(main)
  }
  return [...shown].toSorted(byPath)
}

/** The change of a database of which only the files beside it are among the changes. */
function changeOfMainFile(history: History, path: string, beside: NetChange[]): NetChange | undefined {
  const all = beside.flatMap(({ parts }) => parts).toSorted((a, b) => a.id - b.id)
  if (!isSome(all)) return undefined
  const found = versionThen(history, path, all[0].scan)
  const left = versionThen(history, path, momentAfter(history, lastOf(all)))
  if (!found || !left) return undefined
  const parts = all.map((part): Change => ({ ...part, type: 'modified', path, from: undefined, before: found, after: left }))
  return isSome(parts) ? { type: 'modified', kind: 'file', path, before: found, after: left, parts } : undefined
}
