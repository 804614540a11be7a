/** Turns the entries of format 1 into changes. Their files stay where they are. */
import { dirname, join, posix, sep } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { inspect, type Kind, kindOf, linkText } from '../../base/files.ts'
import { isAlive } from '../../base/owner.ts'
import { shortPath } from '../../base/paths.ts'
import { type Gap, GAPS } from '../../base/sentences.ts'
import { removeTree, walkTree } from '../../base/tree.ts'
import { addChanges, findChanges, lastChange } from '../changes.ts'
import { removeEntries } from '../entries.ts'
import type { History } from '../history.ts'
import { isSome, type Some } from '../../base/lists.ts'
import type { ChangeGroup, NewChange, Slot, Version } from '../model.ts'
import { dropVersions } from '../space.ts'
import { addStep, markAsAgents } from '../steps.ts'
import { settle } from '../trash/intents.ts'
import { isDirect, registerFolder, slotPath } from '../trash/session-folders.ts'
import type { OldCall, OldEntry, OldJournal } from './journal.ts'

/** Format 1 recorded what was lost, and nothing of what took its place. */
export function unrecorded(kind: Kind, gap: Gap = 'unrecorded', size: number = 0): Version {
  return { id: 0, kind, mode: 0, uid: 0, gid: 0, size, mtime: 0, gap }
}

export function importCall(history: History, { session, tag }: OldJournal, call: OldCall): void {
  const { db } = history
  const folder = registerFolder(history, call.folder, session).id
  db.run('UPDATE folders SET last_call = max(last_call, ?) WHERE id = ?', call.n, folder)
  const groups: ChangeGroup[] = []
  const sourceOf = ({ i }: OldEntry): string => `${session}/${call.n}/${call.by}/${i}`
  const importedAs = (entry: OldEntry): number | undefined =>
    db.value('SELECT entry FROM old_ids WHERE source = ?', sourceOf(entry))
  let next = lastChange(history) + 1
  for (const entry of call.entries.values()) {
    const slot = { folder, path: `${call.n}/${entry.slot}` }
    const state = finalState(history, entry, slot)
    const imported = importedAs(entry)
    if (imported !== undefined) update(history, imported, state, entry)
    if (imported !== undefined || state === 'gone' || state === 'busy') continue
    const changes = changesOf(history, entry, state, slot)
    db.run('INSERT INTO old_ids VALUES (?, ?, ?)', `${tag}-${call.n}-${entry.i}`, sourceOf(entry), next)
    groups.push({ changes, reason: entry.reason })
    next += changes.length
  }
  if (groups.length === 0) return
  const isUndo = call.tool === 'undo' || call.tool === 'replace'
  const origin = { tool: call.tool, label: labelOf(history, call), session, call: isUndo ? undefined : call.callId }
  const step = addStep(history, isUndo ? 'restore' : 'call', origin, call.time)
  if (!isUndo) markAsAgents(history, step)
  addChanges(history, step, groups)
  for (const entry of call.entries.values().filter(({ state }) => state === 'restored')) {
    const imported = importedAs(entry)
    if (imported !== undefined) update(history, imported, 'restored', entry)
  }
}

/** Format 1 gave a restore no label. What it replaced names it. */
function labelOf({ workspace }: History, { tool, label, entries }: OldCall): string {
  if (tool !== 'replace') return label
  const names = [...entries.values().take(50)].map(({ path }) => shortPath(workspace.path, path))
  return `restore ${names.join(' ')}`
}

type State = 'kept' | 'restored' | 'not-kept' | 'gone' | 'busy'

/** Finishes what a crash had left half done, and sets the entry's state to match. */
function finalState(history: History, entry: OldEntry, slot: Slot): State {
  const { state, by, path, to = path } = entry
  if (state === 'kept' || state === 'restored' || state === 'not-kept') return state
  if (state === 'purged' || state === 'released') return 'gone'
  if (isAlive(by)) return 'busy'
  if (state === 'pending') return settle(history, { way: 'move', path, slot }) ? 'kept' : 'gone'
  if (state === 'restoring') {
    attempt('removing an unfinished restore', () => removeTree(join(dirname(to), `.safety-trash-${by}`), history.monitor))
  }
  if (inspect(slotPath(history, slot))) return 'kept'
  return state === 'purging' ? 'gone' : (entry.state = 'restored')
}

/** An older install may have restored or purged it since it was imported. */
function update(history: History, first: number, state: State, { path, to = path, reason, size }: OldEntry): void {
  const { db } = history
  const last = db.value<number>('SELECT last_change FROM entries WHERE first_change = ? AND restored_to IS NULL', first)
  if (last === undefined || (state !== 'restored' && state !== 'gone')) return
  const versions = findChanges(history, { first, last }).flatMap(({ before }) => before?.id ?? [])
  dropVersions(history, versions, state === 'gone' ? 'purged' : 'restored')
  if (state === 'gone') return removeEntries(history, first)
  db.run('UPDATE entries SET restored_to = ?, size = coalesce(?, size) WHERE first_change = ?', history.stored(to), size, first)
  // What is back in its place must not hold up an undo of the rest. Format 1 has no step for a restore, so the call stands in.
  if (reason === 'deleted' && to === path && attempt('looking for a restored file', () => inspect(path))) {
    db.run(`UPDATE changes SET effect = 'out', flipped_by = step WHERE id BETWEEN ? AND ?`, first, last)
  }
}

function changesOf(history: History, { path, kind, size, reason, why = '' }: OldEntry, state: State, slot: Slot): NewChange[] {
  const stored = slotPath(history, slot)
  const found = state === 'kept' && isDirect(stored) ? versionsAt(history, stored, slot) : []
  const gap = state === 'kept' ? 'missing' : ((Object.keys(GAPS) as Gap[]).find((each) => GAPS[each] === why) ?? 'unrecorded')
  // One that cannot be found now, as on a disk that is not mounted, keeps its slot.
  const absent = { ...unrecorded(kind, gap, size), slot: state === 'kept' ? slot : undefined }
  const versions: Some<[string, Version]> = isSome(found) ? found : [['', absent]]
  if (reason === 'overwritten' && kind !== 'folder') {
    return [{ type: 'modified', path, before: versions[0][1], after: unrecorded(kind) }]
  }
  return versions.map(([inner, before]) => ({ type: 'deleted', path: join(path, inner), before }))
}

function versionsAt(history: History, stored: string, { folder, path: top }: Slot): [inner: string, version: Version][] {
  const denied = new Set<string>()
  const nodes = [...walkTree(stored, history.monitor, (path) => denied.add(path))]
  return nodes.map(({ path, stats }) => {
    const { mode, uid, gid, size, mtimeMs: mtime } = stats
    const kind = kindOf(stats)
    const slot = { folder, path: posix.join(top, path.replaceAll(sep, '/')) }
    const target = kind === 'link' ? linkText(join(stored, path)) : undefined
    const gap = denied.has(path) ? 'unreadable' : undefined
    return [path, { id: 0, kind, mode, uid, gid, size: kind === 'folder' ? 0 : size, mtime, target, slot, gap }]
  })
}
