/** Lays out what some steps changed: what matters first, and what is routine or very many as one line that opens. */
import { ancestors, isWithin, shortPath } from '../../base/paths.ts'
import type { History } from '../../store/history.ts'
import { groupsBy, isSome, type Some, sumOf } from '../../base/lists.ts'
import { gapOnDisk, versionOf } from '../../store/versions.ts'
import type { GitEvent } from '../../units/git/event-text.ts'
import { momentsOf } from '../../units/sqlite/sides.ts'
import { folderOfRepository, outermostFolders } from '../steps.ts'
import { assess, type Assessed } from './assess.ts'
import { shortNames } from './names.ts'
import type { Extent, FileRow, FoldRow, GitRow, GitWork, Lines, StepsSummary } from './types.ts'

/** From this many like changes by one command on, they are folded. */
const BULK = 12
const MOST_NAMES = 3
const MOST_COMMIT_FILES = 20

/** A summary names only one thing that git did: the first of these kinds that is among them. */
const HEADLINES: GitEvent['kind'][] = [
  'repository-deleted',
  'ref-deleted',
  'worktree-removed',
  'damaged',
  'reset',
  'rebased',
  'amended',
  'committed',
  'merged',
  'worktree-added',
  'ref-moved',
  'switched',
  'detached',
  'ref-created',
]

/** Changes that are shown as one line. Without `fold` it is one change, shown as it is. */
interface Fold {
  key: string
  fold?: FoldRow['fold']
  /** The folder that came or went with all of them. */
  top?: Assessed
  members: Some<Assessed>
}

function foldsOf(changes: Assessed[]): Fold[] {
  const topOf = outermostFolders(changes)
  const placeOf = (change: Assessed): Omit<Fold, 'members'> => {
    const { routine, type, path, parts, isNotInGit } = change
    if (routine) return { key: routine, fold: routine }
    const top = topOf(change)
    if (top) return { key: `folder ${top.type} ${top.path}`, fold: 'folder', top }
    const [{ step }] = parts
    return parts.every((part) => part.step === step)
      ? { key: `bulk ${step} ${type} ${isNotInGit}`, fold: 'bulk' }
      : { key: `file ${path}` }
  }
  const single = (change: Assessed): Fold => ({ key: `${change.type} ${change.path}`, members: [change] })
  return groupsBy(changes, (change) => placeOf(change).key).flatMap((all) => {
    const place = placeOf(all[0])
    const files = all.filter((change) => change.kind !== 'folder' || change.files !== undefined)
    const members = isSome(files) ? files : all
    if (place.fold === 'folder' && files.length <= 1) return single(members[0])
    return !place.fold || (place.fold === 'bulk' && all.length < BULK) ? all.map(single) : { ...place, members }
  })
}

const linesOf = (changes: Assessed[]): Lines => ({
  added: sumOf(changes, ({ lines }) => lines?.added ?? 0),
  removed: sumOf(changes, ({ lines }) => lines?.removed ?? 0),
})

const filesIn = (changes: Assessed[]): number => sumOf(changes, ({ files = 1 }) => files)

const commonFolder = (changes: Some<Assessed>): string =>
  ancestors(changes[0].path).find((folder) => changes.every(({ path }) => isWithin(folder, path))) ?? ''

export const gitWorkOf = (history: History, { repository, kind, name, commit }: GitEvent): GitWork => ({
  repository: shortPath(history.workspace.path, folderOfRepository(history, repository)),
  kind,
  name,
  commit: commit && { ...commit, files: commit.files?.slice(0, MOST_COMMIT_FILES) },
  files: commit?.files?.length,
})

interface ChangeRows {
  rows: (FileRow | FoldRow | GitRow)[]
  /** With those beyond the limit. */
  total: number
  /** What is in the fold of ignored files, if the changes are folded. */
  ignored: Assessed[]
}

/** With `fold`, what is in that fold. With `matches`, only the changes that it picks, if there are any. */
export function changeRows(
  history: History,
  extent: Extent,
  { fold, matches, limit }: { fold?: string; matches?: Set<number>; limit: number },
): ChangeRows {
  const { changes, git } = assess(history, extent)
  const matching = changes.filter(({ parts }) => parts.some(({ id }) => matches?.has(id)))
  const files = fold === undefined ? matching : (foldsOf(changes).find(({ key }) => key === fold)?.members ?? [])
  if (fold !== undefined || files.length > 0) {
    const inOrder = files.toSorted((a, b) => Number(b.isNotInGit) - Number(a.isNotInGit))
    return { rows: inOrder.slice(0, limit).map((change) => fileRow(history, extent, change)), total: files.length, ignored: [] }
  }
  const rank = ({ fold: kind, members }: Fold): number =>
    members.some(({ isNotInGit }) => isNotInGit) ? 0 : kind === 'ignored' ? 3 : kind === 'git' ? 2 : 1
  const folds = foldsOf(changes).toSorted((a, b) => rank(a) - rank(b))
  const gitRows = git.map((event, at): GitRow => ({ row: 'git', ref: `git ${at}`, ...gitWorkOf(history, event) }))
  const rows = folds
    .slice(0, limit)
    .map((each) => (each.fold ? foldRow(history, extent, each.fold, each) : fileRow(history, extent, each.members[0])))
  const ignored = folds.find((each) => each.fold === 'ignored')?.members ?? []
  return { rows: [...gitRows, ...rows].slice(0, limit), total: gitRows.length + folds.length, ignored }
}

function fileRow(history: History, extent: Extent, change: Assessed): FileRow {
  const { workspace } = history
  const { type, path, from, kind, files, before, after, lines, isNotInGit } = change
  const [start, end] = momentsOf(history, change)
  // It may have been purged or thinned since it was judged.
  const old = before && (type === 'deleted' || type === 'modified') ? versionOf(history, before.id) : undefined
  return {
    row: 'file',
    ref: `${type} ${path}`,
    path: shortPath(workspace.path, path),
    from: from && shortPath(workspace.path, from),
    change: type,
    kind,
    steps: Array.isArray(extent) ? extent : undefined,
    files,
    before: before && { version: before.id, path: shortPath(workspace.path, from ?? path), moment: start },
    after: after && { version: after.id, path: shortPath(workspace.path, path), moment: end },
    lines,
    isNotInGit,
    gap: old && gapOnDisk(history, old),
  }
}

function foldRow({ workspace }: History, extent: Extent, fold: FoldRow['fold'], { key, top, members }: Fold): FoldRow {
  const { type } = members[0]
  return {
    row: 'fold',
    ref: key,
    branch: Array.isArray(extent) ? { steps: extent, fold: key } : { between: extent, fold: key },
    fold,
    path: shortPath(workspace.path, top?.path ?? commonFolder(members)),
    change: members.every((each) => each.type === type) ? type : undefined,
    files: filesIn(members),
    lines: members.some(({ lines }) => lines) ? linesOf(members) : undefined,
    notInGit: members.filter(({ isNotInGit }) => isNotInGit).length,
  }
}

export function summaryOf(history: History, extent: Extent): StepsSummary {
  const { changes, git, isCounted, isFinal } = assess(history, extent)
  const folds = foldsOf(changes)
  const listed = folds.flatMap(({ members }) => members)
  const { ignored = [], git: byGit = [], own = [] } = Object.groupBy(listed, ({ routine }) => routine ?? 'own')
  const headline = HEADLINES.map((kind) => git.findLast((event) => event.kind === kind)).find(Boolean) ?? git.at(-1)
  const lost = folds.flatMap(({ top, members }) => {
    const notInGit = members.filter(({ isNotInGit }) => isNotInGit)
    return top && notInGit.length > 0 ? top : notInGit
  })
  const named = lost.slice(0, MOST_NAMES)
  const names = shortNames(named.map(({ path }) => shortPath(history.workspace.path, path)))
  return {
    files: filesIn(own),
    lines: isCounted ? linesOf(own) : undefined,
    ignored: filesIn(ignored),
    byGit: filesIn(byGit),
    git: headline && gitWorkOf(history, headline),
    notInGit: { count: lost.length, names: names.map((name, at) => (named[at]?.kind === 'folder' ? `${name}/` : name)) },
    isFinal,
  }
}
