/** Lays out what some steps changed: what matters first, and what is routine or very many as one line that opens. */
import { basename, dirname } from 'node:path'
import { ancestors, isWithin, shortPath } from '../../base/paths.ts'
import type { GitEvent } from '../../units/git/event-text.ts'
import type { History } from '../../store/history.ts'
import { gapOnDisk, versionOf } from '../../store/versions.ts'
import { assess, type Assessed } from './assess.ts'
import type { FileRow, FoldRow, GitRow, GitWork, Lines, StepsSummary } from './types.ts'

/** From this many like changes by one command on, they are folded. */
const BULK = 12
const MOST_NAMES = 3

/** What a summary tells of all that git did, the most telling first. */
const HEADLINES: GitEvent['kind'][] = [
  'repository-deleted',
  'ref-deleted',
  'worktree-removed',
  'committed',
  'ref-moved',
  'switched',
  'detached',
  'ref-created',
]

interface Fold {
  key: string
  fold?: FoldRow['fold']
  /** The folder that came, went or moved with all of them. */
  top?: Assessed
  members: Assessed[]
}

const isFolder = ({ before, after }: Assessed): boolean => (after ?? before)!.kind === 'folder'

/** A fold with no kind is one change, shown as it is. */
function foldsOf(changes: Assessed[]): Fold[] {
  const folders = new Map(
    changes
      .filter((each) => isFolder(each) && /^(created|deleted)$/.test(each.type))
      .map((each) => [`${each.type} ${each.path}`, each]),
  )
  const tops = new Map<string, Assessed | undefined>()
  const topOf = (type: string, path: string): Assessed | undefined => {
    const key = `${type} ${path}`
    if (!tops.has(key)) tops.set(key, folders.get(key) && (topOf(type, dirname(path)) ?? folders.get(key)))
    return tops.get(key)
  }
  const keyOf = (change: Assessed): string => {
    const top = topOf(change.type, isFolder(change) ? change.path : dirname(change.path))
    const isAlone = change.parts.every(({ step }) => step === change.parts[0]!.step)
    const like = isAlone ? `bulk ${change.parts[0]!.step} ${change.type} ${change.isNotInGit}` : `file ${change.path}`
    return change.routine ?? (top ? `folder ${top.type} ${top.path}` : like)
  }
  return [...Map.groupBy(changes, keyOf)].flatMap(([key, all]): Fold[] => {
    const fold = key.split(' ')[0] as FoldRow['fold'] | 'file'
    const files = all.filter((each) => !isFolder(each))
    const members = files.length > 0 ? files : all
    const isFolded = fold === 'folder' ? files.length > 1 : fold === 'bulk' ? all.length >= BULK : fold !== 'file'
    if (!isFolded) {
      return (fold === 'folder' ? members.slice(0, 1) : all).map((each) => ({
        key: `${each.type} ${each.path}`,
        members: [each],
      }))
    }
    return [{ key, fold: fold as FoldRow['fold'], members, top: folders.get(key.slice('folder '.length)) }]
  })
}

function sumOf(changes: Assessed[]): Lines {
  const sum = (key: keyof Lines): number => changes.reduce((total, { lines }) => total + (lines?.[key] ?? 0), 0)
  return { added: sum('added'), removed: sum('removed') }
}

function commonFolder(paths: string[]): string {
  return ancestors(paths[0]!).find((folder) => paths.every((path) => isWithin(folder, path))) ?? ''
}

export const gitWorkOf = ({ workspace }: History, { repository, kind, name }: GitEvent): GitWork => ({
  repository: shortPath(workspace.path, repository),
  kind,
  name,
})

/** With `fold`, what is in that fold. With `matches`, only the changes that it picks, if there are any. */
export function changeRows(
  history: History,
  steps: number[],
  { fold, matches, limit }: { fold?: string; matches?: Set<number>; limit: number },
): { rows: (FileRow | FoldRow | GitRow)[]; total: number } {
  const { changes, git } = assess(history, steps)
  const matching = changes.filter(({ parts }) => parts.some(({ id }) => matches?.has(id)))
  const files = fold === undefined ? matching : (foldsOf(changes).find(({ key }) => key === fold)?.members ?? [])
  if (fold !== undefined || files.length > 0) {
    const inOrder = files.toSorted((a, b) => Number(b.isNotInGit) - Number(a.isNotInGit))
    return { rows: inOrder.slice(0, limit).map((change) => fileRow(history, change)), total: files.length }
  }
  const rank = ({ fold: kind, members }: Fold): number =>
    members.some(({ isNotInGit }) => isNotInGit) ? 0 : kind === 'ignored' ? 3 : kind === 'git' ? 2 : 1
  const folds = foldsOf(changes).toSorted((a, b) => rank(a) - rank(b))
  const gitRows = git.map((event, at): GitRow => ({ row: 'git', ref: `git ${at}`, ...gitWorkOf(history, event) }))
  const rows = folds
    .slice(0, limit)
    .map((each) => (each.fold ? foldRow(history, steps, each) : fileRow(history, each.members[0]!)))
  return { rows: [...gitRows, ...rows].slice(0, limit), total: gitRows.length + folds.length }
}

function fileRow(history: History, { type, path, from, before, after, lines, isNotInGit }: Assessed): FileRow {
  const { workspace } = history
  // It may have been purged or thinned since it was judged.
  const old = before && (type === 'deleted' || type === 'modified') ? versionOf(history, before.id) : undefined
  return {
    row: 'file',
    ref: `${type} ${path}`,
    path: shortPath(workspace.path, path),
    from: from && shortPath(workspace.path, from),
    change: type,
    kind: (after ?? before)!.kind,
    before: before?.id,
    after: after?.id,
    lines,
    isNotInGit,
    gap: old && gapOnDisk(history, old),
  }
}

function foldRow({ workspace }: History, steps: number[], { key, fold, top, members }: Fold): FoldRow {
  const { type } = members[0]!
  return {
    row: 'fold',
    ref: key,
    branch: { steps, fold: key },
    fold: fold!,
    path: shortPath(workspace.path, top?.path ?? commonFolder(members.map(({ path }) => path))),
    change: members.every((each) => each.type === type) ? type : undefined,
    files: members.length,
    lines: members.some(({ lines }) => lines) ? sumOf(members) : undefined,
    notInGit: members.filter(({ isNotInGit }) => isNotInGit).length,
  }
}

export function summaryOf(history: History, steps: number[]): StepsSummary {
  const { changes, git, isCounted, isFinal } = assess(history, steps)
  const folds = foldsOf(changes)
  const {
    ignored = [],
    git: byGit = [],
    own = [],
  } = Object.groupBy(
    folds.flatMap(({ members }) => members),
    ({ routine }) => routine ?? 'own',
  )
  const headline = HEADLINES.map((kind) => git.findLast((event) => event.kind === kind)).find(Boolean) ?? git.at(-1)
  const lost = folds.flatMap(({ top, members }) => {
    const names = members.filter(({ isNotInGit }) => isNotInGit).map(({ path }) => basename(path))
    return top && names.length > 0 ? `${basename(top.path)}/` : names
  })
  return {
    files: own.length,
    lines: isCounted ? sumOf(own) : undefined,
    ignored: ignored.length,
    byGit: byGit.length,
    git: headline && gitWorkOf(history, headline),
    notInGit: { count: lost.length, names: lost.slice(0, MOST_NAMES) },
    isFinal,
  }
}
