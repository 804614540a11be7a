/** What a step did to repositories, in git's own terms. It is worked out from the files whenever it is shown. */
import { basename, dirname, join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { unless } from '../../base/errors.ts'
import type { History } from '../../store/history.ts'
import { groupsBy } from '../../base/lists.ts'
import type { Change } from '../../store/model.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import type { GitEvent } from './event-text.ts'
import { gitDirOf, nameIn } from './folders.ts'
import { bytesBefore, looseValue, type RefChange, refChanges, type Span, spanOf } from './refs.ts'

type Event = Omit<GitEvent, 'repository'>

export function gitEventsOf(history: History, changes: Change[]): GitEvent[] {
  return groupsBy(changes, ({ scan }) => scan).flatMap((scanned) => {
    const byFolder = Map.groupBy(scanned, ({ path }) => gitFolderOf(path))
    return [...byFolder].flatMap(([folder, own]) =>
      folder === undefined
        ? []
        : eventsIn(history, folder, own, spanOf(scanned)).map((event) => ({ ...event, repository: dirname(folder) })),
    )
  })
}

function eventsIn(history: History, folder: string, changes: Change[], span: Span): Event[] {
  const whole = changes.filter(({ path, type }) => path === folder && type !== 'mode')
  if (whole.length > 0) {
    const folders = whole.filter(
      ({ type, before, after }) => (type === 'created' || type === 'deleted') && (before ?? after)?.kind === 'folder',
    )
    return folders.map(({ type }) => ({ kind: type === 'created' ? 'repository-created' : 'repository-deleted' }))
  }
  const events: Event[] = []
  // What was not kept cannot be put in words.
  const describe = (find: () => Event[]): void =>
    attempt('describing git work', () => unless(['no-copy'], find)?.forEach((event) => events.push(event)))
  for (const [gitDir = folder, own] of Map.groupBy(changes, ({ path }) => gitDirOf(path))) {
    describe(() => refChanges(history, gitDir, own, span).flatMap((ref) => refEvent(history, gitDir, ref, span)))
    for (const change of own) describe(() => fileEvents(history, gitDir, change, span))
  }
  const distinct = [...new Map(events.map((event) => [JSON.stringify(event), event])).values()]
  // Nearly all that git does changes the index.
  return distinct.length > 1 ? distinct.filter(({ kind }) => kind !== 'staged') : distinct
}

function refEvent(history: History, gitDir: string, { name, before, after }: RefChange, { end }: Span): Event[] {
  if (name === 'refs/stash') return []
  const left = /^refs\/(heads|tags)\//.test(name) ? before : undefined
  if (!before || !after) return [{ kind: after ? 'ref-created' : 'ref-deleted', name, left, gitDir }]
  const log = bytesBefore(history, join(gitDir, 'logs', name), end)?.toString() ?? ''
  const isCommit = log.trimEnd().split('\n').at(-1)?.startsWith(before) && /\tcommit:[^\n]*\n$/.test(log)
  return [isCommit ? { kind: 'committed', name } : { kind: 'ref-moved', name, left, gitDir }]
}

const IN_PROGRESS: Record<string, string> = {
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
  MERGE_HEAD: 'merge',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
  BISECT_LOG: 'bisect',
}

function fileEvents(history: History, gitDir: string, { path, type }: Change, { start, end }: Span): Event[] {
  const name = nameIn(gitDir, path)
  const isAdded = type === 'created'
  if (name === 'index') return [{ kind: 'staged' }]
  if (name === 'config') return [{ kind: 'configured' }]
  if (name.startsWith('hooks/')) return [{ kind: 'hook-changed', name: basename(path) }]
  if (name.startsWith('objects/')) return type === 'deleted' ? [{ kind: 'pruned' }] : []
  if (name === 'HEAD') {
    const head = looseValue(bytesBefore(history, path, end)) ?? ''
    if (type !== 'modified') return []
    return [head.startsWith('ref: ') ? { kind: 'switched', name: head.slice(5) } : { kind: 'detached', name: head.slice(0, 7) }]
  }
  if (name === 'logs/refs/stash') {
    const before = stashesIn(bytesBefore(history, path, start))
    const after = stashesIn(bytesBefore(history, path, end))
    return [
      ...[...after].filter(([id]) => !before.has(id)).map(([, text]): Event => ({ kind: 'stashed', name: text })),
      ...[...before]
        .filter(([id]) => !after.has(id))
        .map(([left, text]): Event => ({ kind: 'stash-dropped', name: text, left, gitDir })),
    ]
  }
  if (!isAdded && type !== 'deleted') return []
  if (/^worktrees\/[^/]+$/.test(name)) return [{ kind: isAdded ? 'worktree-added' : 'worktree-removed', name: basename(path) }]
  return Object.hasOwn(IN_PROGRESS, name) ? [{ kind: isAdded ? 'started' : 'finished', name: IN_PROGRESS[name] }] : []
}

/** Each stash's message, by its commit. */
function stashesIn(log: Buffer | undefined): Map<string, string> {
  return new Map((log?.toString() ?? '').matchAll(/^\w+ (\w+) [^\t]*\t(.*)$/gm).map(([, id, text]) => [id!, text!]))
}
