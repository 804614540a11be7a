/** What a step did to repositories, in git's own terms. It is worked out from the files whenever it is shown. */
import { basename } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { unless } from '../../base/errors.ts'
import { groupsBy, isSome, type Some } from '../../base/lists.ts'
import { commonOf } from '../../base/worktrees.ts'
import type { History } from '../../store/history.ts'
import type { Change } from '../../store/model.ts'
import { stepBehind } from '../../store/steps.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { commitsIn, isObjectId } from './commits.ts'
import type { GitEvent } from './event-text.ts'
import { gitDirOf, nameIn } from './folders.ts'
import { isObject } from './objects.ts'
import { type LogEntry, STASH } from './reflog.ts'
import { type OwnRefWork, recordedRefWork, type RefChange, refsAfter, type RefWork } from './refs.ts'

type Event = Omit<GitEvent, 'repository' | 'gitDir'>

/** `changes` are in the order of their ids. Only `withCommits` asks git for subjects and files. */
export function gitEventsOf(history: History, changes: Change[]): GitEvent[] {
  return groupsBy(changes, ({ scan }) => scan).flatMap((scanned) =>
    [...Map.groupBy(scanned, ({ path }) => gitFolderOf(path))].flatMap(([repository, own]) =>
      repository === undefined ? [] : eventsIn(history, repository, own),
    ),
  )
}

const MAKES_COMMIT: GitEvent['kind'][] = ['committed', 'amended']

export function withCommits<Described extends GitEvent>(events: Described[]): Described[] {
  const about = events.filter(({ commit }) => commit)
  const byRepository = Map.groupBy(about, ({ gitDir }) => commonOf(gitDir))
  const known = new Map(
    byRepository.entries().flatMap(([common, own]) =>
      commitsIn(
        common,
        own.flatMap(({ commit }) => commit?.id ?? []),
      ),
    ),
  )
  return events.map((event) => {
    const commit = known.get(event.commit?.id ?? '')
    return commit ? { ...event, commit: MAKES_COMMIT.includes(event.kind) ? commit : { ...commit, files: undefined } } : event
  })
}

function eventsIn(history: History, repository: string, changes: Change[]): GitEvent[] {
  // A bare repository is known by its files, so it comes with its HEAD. The `.git` of a worktree is a file, and no repository.
  const top = basename(repository) === '.git' ? '' : 'HEAD'
  const whole = changes.filter(({ path, type }) => nameIn(repository, path) === top && type !== 'mode' && type !== 'modified')
  if (whole.length > 0) {
    const own = whole.filter(({ type, before, after }) => type !== 'renamed' && (top || (before ?? after)?.kind === 'folder'))
    return own.map(({ type }) => ({
      repository,
      gitDir: repository,
      kind: type === 'created' ? 'repository-created' : 'repository-deleted',
    }))
  }
  const byGitDir = [...Map.groupBy(changes, ({ path }) => gitDirOf(path) ?? repository)]
  const events = byGitDir.flatMap(([gitDir, own]) => {
    // What was not kept cannot be put in words.
    const ofRefs = isSome(own)
      ? attempt('describing git work', () => unless(['no-copy'], () => refEvents(history, gitDir, own)))
      : []
    const ofFiles = own.flatMap((change) => fileEvents(nameIn(gitDir, change.path), change))
    return [...(ofRefs ?? []), ...ofFiles].map((event) => ({ ...event, repository, gitDir }))
  })
  const distinct = [...new Map(events.map((event) => [JSON.stringify(event), event])).values()]
  // Nearly all that git does changes the index.
  const telling = distinct.length > 1 ? distinct.filter(({ kind }) => kind !== 'staged') : distinct
  // The files do not say what came first. This is the usual order.
  const rank = ({ kind }: GitEvent): number => (kind === 'ref-created' ? 0 : kind === 'switched' ? 1 : 2)
  return telling.toSorted((a, b) => rank(a) - rank(b))
}

/** Past this many refs in one step, as after a fetch, their logs are not read. */
const MOST_LOGS = 10

function refEvents(history: History, gitDir: string, changes: Some<Change>): Event[] {
  const work = recordedRefWork(history, { gitDir }, changes)
  // An undo brings back logs with their old entries, which are not its own doing.
  const isUndo = stepBehind(history, changes[0]).actor === 'undo'
  const hasLog = ({ name }: RefChange): boolean => !isUndo && (name === 'HEAD' || name.startsWith('refs/heads/'))
  const logged = new Set(work.changed.filter(hasLog).slice(0, MOST_LOGS))
  const events = work.changed.flatMap((ref) => eventsOfRef(ref, logged.has(ref) ? newEntries(work, ref) : []))
  // A linked worktree has its HEAD to itself, and its branches in the common folder.
  const common = commonOf(gitDir)
  const tipOf = (branch: string = ''): string | undefined => refsAfter(history, { gitDir: common }, changes).get(branch)
  return [
    ...events.map((event) => (event.kind === 'switched' ? { ...event, checkedOut: tipOf(event.name) } : event)),
    ...stashEvents(work),
  ]
}

/** The entries of a ref's log since it had its old value, or since it was made. */
function newEntries({ after: refs }: RefWork, { name, before, after }: RefChange): LogEntry[] {
  if (!isObjectId(after)) return []
  const log = refs.logOf(name)
  const isStart = ({ id, message }: LogEntry): boolean =>
    isObjectId(before) ? id === before : /^(branch|checkout|clone): /i.test(message)
  const start = log.findLastIndex(isStart)
  return start < 0 && before ? [] : log.slice(start + 1)
}

/** What a log's entry tells, by how git starts its message. */
const ENTRY_KINDS: [RegExp, Event['kind']][] = [
  [/^commit \(amend\)/, 'amended'],
  [/^(commit|cherry-pick|revert|am)\b/, 'committed'],
  [/^(rebase|pull[^:]*\(finish\))/, 'rebased'],
  [/^(merge|pull)\b/, 'merged'],
  [/^(reset|branch: Reset)/, 'reset'],
]

const IN_PROGRESS: Record<string, string> = {
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
  MERGE_HEAD: 'merge',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
  BISECT_LOG: 'bisect',
}

function progressEvents(name: string, hasStarted: boolean): Event[] {
  return Object.hasOwn(IN_PROGRESS, name) ? [{ kind: hasStarted ? 'started' : 'finished', name: IN_PROGRESS[name] }] : []
}

function eventsOfRef({ name, before, after }: RefChange, entries: LogEntry[]): Event[] {
  if (name === STASH) return []
  if (name !== 'HEAD' && !name.startsWith('refs/')) return before && after ? [] : progressEvents(name, !before)
  const left = /^refs\/(heads|tags)\//.test(name) ? before : undefined
  const logged = entries.map(({ id, message }): Event => {
    const kind = ENTRY_KINDS.find(([start]) => start.test(message))?.[1] ?? 'ref-moved'
    const commit = { id, subject: MAKES_COMMIT.includes(kind) ? message.replace(/^[^:]*: ?/, '') : '' }
    if (kind === 'committed') return { kind, name, commit, checkedOut: message.startsWith('commit') ? undefined : after }
    return { kind, name, commit, left, checkedOut: kind === 'amended' ? undefined : after }
  })
  const commit = isObjectId(after) ? { id: after, subject: '' } : undefined
  if (name === 'HEAD') {
    if (!before || !after) return []
    const branch = after.slice('ref: '.length)
    if (!commit) return [{ kind: 'switched', name: branch }]
    const commits = logged.filter(({ kind }) => MAKES_COMMIT.includes(kind))
    return isObjectId(before) && commits.length > 0 ? commits : [{ kind: 'detached', commit, checkedOut: after }, ...commits]
  }
  if (!after) return [{ kind: 'ref-deleted', name, left }]
  if (!before) return [{ kind: 'ref-created', name }, ...logged]
  return logged.length > 0 ? logged : [{ kind: 'ref-moved', name, commit, left, checkedOut: left && after }]
}

function stashEvents({ stashes: { before, after } }: OwnRefWork): Event[] {
  const without = (entries: LogEntry[], others: LogEntry[]): LogEntry[] =>
    entries.filter(({ id }) => !others.some((other) => other.id === id))
  return [
    ...without(after, before).map(({ id, message }): Event => ({ kind: 'stashed', name: message, checkedOut: `${id}^` })),
    ...without(before, after).map(({ id, message }): Event => ({
      kind: 'stash-dropped',
      name: message,
      left: id,
      checkedOut: id,
    })),
  ]
}

function fileEvents(name: string, { type }: Change): Event[] {
  if (name === 'index') return [{ kind: 'staged' }]
  if (/^(config|config\.worktree|objects\/info\/alternates)$/.test(name)) return [{ kind: 'configured' }]
  if (name.startsWith('hooks/')) return [{ kind: 'hook-changed', name: basename(name) }]
  if (isObject(name)) return type === 'deleted' ? [{ kind: 'pruned' }] : type === 'modified' ? [{ kind: 'damaged' }] : []
  if (type !== 'created' && type !== 'deleted') return []
  if (/^worktrees\/[^/]+$/.test(name)) {
    return [{ kind: type === 'created' ? 'worktree-added' : 'worktree-removed', name: basename(name) }]
  }
  return progressEvents(name, type === 'created')
}
