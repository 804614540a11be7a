/**
 * Reverses what a step did to a repository that was there before and after it. Only the refs, index entries and files
 * that the step changed go back, and no object is removed.
 */
import { join } from 'node:path'
import { failureIn } from '../../base/errors.ts'
import { toBytes } from '../../base/names.ts'
import { Trees } from '../../base/paths.ts'
import { findChanges } from '../../store/changes.ts'
import type { Change, Version } from '../../store/model.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { gapOnDisk } from '../../store/versions.ts'
import { changesNothing, diskChangesOf } from '../disk-changes.ts'
import { addConflict, type Draft } from '../draft.ts'
import { type PlacedChange, type RecordedChange, reverseFiles } from '../file/reverse.ts'
import { newState } from '../planned-tree.ts'
import { gitDirOf, nameIn } from './folders.ts'
import { formatIndex, type GitIndex, isSameEntry, namesThatDiffer, parseIndex } from './index-file.ts'
import { isRefName, looseValue, PACKED_REFS, parsePackedRefs, refChanges, type Span } from './refs.ts'
import { reverseWholes, wholeGitDir } from './reverse-whole.ts'

const OBJECTS = /^(objects|lfs\/objects)(\/|$)|^sharedindex\./
/** Git's notes to itself. If they have moved on, they stay. The stash's log is the list of stashes, so it is none. */
const NOTES = /^(logs\/(?!refs\/stash$)|rr-cache\/|info\/refs$|gc\.|[A-Z]+_EDITMSG$|(ORIG|FETCH)_HEAD$|AUTO_MERGE$)|\.lock$/

/** `reversals` are those of one scan within `.git` folders. Returns those that are to be reversed like any other files. */
export function reverseRepositories(draft: Draft, reversals: RecordedChange[], span: Span): PlacedChange[] {
  const wholes = new Trees(reversals.flatMap(({ change }) => wholeGitDir(change) ?? []))
  const { whole = [], surviving = [] } = Object.groupBy(reversals, ({ change }) =>
    wholes.holds(change.path) ? 'whole' : 'surviving',
  )
  const others = reverseWholes(draft, whole)
  const files = [...Map.groupBy(surviving, ({ path, unit }) => gitDirOf(path) ?? unit)].flatMap(([gitDir, own]) =>
    reverseIn(draft, gitDir, own, span),
  )
  return [...others, ...files]
}

function reverseIn(draft: Draft, gitDir: string, reversals: RecordedChange[], span: Span): PlacedChange[] {
  const [{ unit, change: first, path: firstPath }] = reversals as [RecordedChange]
  draft.repositories.add(unit)
  // The history knows the repository by the name that it had then.
  const gitDirThen = first.path.slice(0, first.path.length - (firstPath.length - gitDir.length))
  const failure = failureIn(() => {
    for (const ref of refChanges(
      draft.history,
      gitDirThen,
      reversals.map(({ change }) => change),
      span,
    )) {
      reverseRef(draft, gitDir, ref)
    }
  })
  if (failure) addConflict(draft, { path: unit, cause: 'missing', gap: 'unrecorded' })
  return reversals.flatMap((reversal): PlacedChange[] => {
    const name = nameIn(gitDir, reversal.path)
    const { before, after } = reversal.change
    const isRef = name === PACKED_REFS || (isRefName(name) && (before ?? after)!.kind === 'file')
    const isStaleLock = name.endsWith('.lock') && !after
    if (OBJECTS.test(name) || isRef || isStaleLock || (name === 'index' && reverseIndex(draft, reversal))) return []
    const isFolder = (before ?? after)!.kind === 'folder'
    return [
      {
        ...reversal,
        isAtomic: name !== 'config',
        ifChanged: NOTES.test(name) || (isFolder && isRefName(name)) ? 'skip' : undefined,
      },
    ]
  })
}

function reverseRef(
  draft: Draft,
  gitDir: string,
  { name, before, after }: { name: string; before?: string; after?: string },
): void {
  const { tree } = draft
  const [path, packedPath] = [join(gitDir, name), join(gitDir, PACKED_REFS)]
  const packed = tree.bytesAt(packedPath)
  const packedValue = parsePackedRefs(packed).get(name)
  const now = looseValue(tree.bytesAt(path)) ?? packedValue
  if (now === before) return
  if (now !== after) addConflict(draft, { path: gitFolderOf(gitDir)!, cause: 'moved', detail: name })
  const node = tree.find(path)
  // A branch `a` cannot stand beside a branch `a/b`.
  const clashes =
    before !== undefined && node?.state.kind === 'folder' && tree.walk(node).some(({ state }) => state.kind === 'file')
  if (clashes) addConflict(draft, { path: gitFolderOf(gitDir)!, cause: 'moved', detail: name })
  const like = tree.find(join(gitDir, 'HEAD'))?.state
  if (before !== undefined) return void tree.put(newState('file', like, Buffer.from(`${before}\n`, 'latin1')), path)
  if (node?.state.kind === 'file') tree.detach(node)
  if (packedValue === undefined) return
  // A tag's line is followed by one for the commit that it points to.
  const lines = packed!.toString('latin1').split(/(?<=\n)(?!\^)/)
  const own = `${packedValue} ${toBytes(name).toString('latin1')}\n`
  tree.put(newState('file', like, Buffer.from(lines.filter((line) => !line.startsWith(own)).join(''), 'latin1')), packedPath)
}

/** Returns false where it is to be reversed as a plain file: nobody has staged anything since, or it cannot be read. */
function reverseIndex(draft: Draft, reversal: PlacedChange): boolean {
  const { tree } = draft
  const { change, path, unit } = reversal
  const node = tree.find(path)
  if (!node || (change.after && tree.isSame(node, change.after))) return false
  let indexes: (GitIndex | undefined)[] = []
  failureIn(() => {
    const now = parseIndex(tree.read(node.state, node.origin))
    const parse = (version?: Version): GitIndex | undefined =>
      version ? parseIndex(tree.read(version)) : now && { ...now, entries: new Map() }
    indexes = [parse(change.before), parse(change.after), now]
  })
  const [before, after, now] = indexes
  if (!before || !after || !now) return false
  if (namesThatDiffer(now.entries, after.entries).length === 0) {
    reverseFiles(draft, [{ ...reversal, ifChanged: 'force', isAtomic: true }])
    return true
  }
  if (![before, after, now].every(({ isWhole }) => isWhole)) return false
  const names = namesThatDiffer(before.entries, after.entries).filter(
    (name) => !isSameEntry(now.entries.get(name), before.entries.get(name)),
  )
  for (const name of names) {
    if (!isSameEntry(now.entries.get(name), after.entries.get(name))) {
      addConflict(draft, { path: unit, cause: 'moved', detail: 'index' })
    }
    if (before.entries.has(name)) now.entries.set(name, before.entries.get(name)!)
    else now.entries.delete(name)
  }
  if (names.length > 0) tree.put(newState('file', node.state, formatIndex(now)), path)
  return true
}

/** The objects that `changes` pruned return. So do those pruned since, if anything goes back that may refer to them. */
export function bringBackObjects(draft: Draft, changes: Change[]): void {
  const { history, tree } = draft
  if (draft.repositories.size === 0) return
  const only = changesNothing(diskChangesOf(tree)) ? new Set(changes.map(({ id }) => id)) : undefined
  for (const repository of draft.repositories) {
    const deleted = findChanges(history, { first: changes[0]!.id, type: 'deleted', under: repository })
    for (const { id, path, before } of deleted.filter((change) => change.before?.kind === 'file')) {
      const gitDir = gitDirOf(path)!
      const name = nameIn(gitDir, path)
      const isObject = OBJECTS.test(name) && !/^objects\/info\/|multi-pack-index|tmp[-_]|\.lock$/.test(name)
      if (!isObject || only?.has(id) === false || tree.find(path) || !tree.find(gitDir)) continue
      if (gapOnDisk(history, before!)) draft.limits.push({ kind: 'not-covered', path })
      else tree.put({ ...before!, change: id }, path)
    }
  }
}
