/** Objects are never removed. They come back if the steps lost them, or if something that goes back needs them. */
import { join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { inspect } from '../../base/files.ts'
import { isWithin } from '../../base/paths.ts'
import { commonOf } from '../../base/worktrees.ts'
import type { ChangeWithOld } from '../../store/model.ts'
import { isInGit } from '../../store/unit-paths.ts'
import { gapOnDisk } from '../../store/versions.ts'
import { addConflict, type Draft, giveUp } from '../draft.ts'
import type { Move } from '../moves.ts'
import { type Attached, isAttached, type PlannedTree } from '../planned-tree.ts'
import { isObjectId } from './commits.ts'
import { gitDirOf, nameIn, repositoryOf } from './folders.ts'
import { objectsAddedTo, parseIndex } from './index-file.ts'
import { hasAll, isPack, lostObjects, withObjects } from './objects.ts'
import { STASH } from './reflog.ts'
import { STASH_LOG } from './refs.ts'
import type { RefEdits } from './reftable.ts'

/** Objects that a ref or a file refers to once it has gone back. */
interface Need {
  /** The ref's or the file's. */
  name: string
  ids: string[]
  /** Set for a log, which is left out if they are gone. */
  log?: Attached
}

export const firstChangeAmong = (moves: Move[]): number =>
  moves.reduce((least, { change }) => Math.min(least, change.id), Infinity)

/** Call it once all else is planned. */
export function planObjects(draft: Draft): void {
  const { tree, wholes, refEdits } = draft
  if (wholes.size === 0) return
  const written = [...tree.touched]
    .filter(isAttached)
    .filter(({ origin, state, path }) => !origin && state.kind === 'file' && isInGit(path))
  const byGitDir = Map.groupBy(written, ({ path }) => gitDirOf(path) ?? '')
  for (const gitDir of new Set([...refEdits.keys(), ...byGitDir.keys()])) {
    const common = commonOf(gitDir)
    const moves = wholes.get(repositoryOf(gitDir))
    // A repository that comes back as a whole has its objects with it.
    if (!moves || tree.find(common)?.origin !== common) continue
    const files = byGitDir.get(gitDir) ?? []
    bringBackSharedIndexes(draft, files, firstChangeAmong(moves))
    const needs = (): Need[] => [...needsOfRefs(refEdits.get(gitDir)), ...files.flatMap((file) => needsOf(draft, gitDir, file))]
    provide(draft, common, moves, needs)
  }
}

function provide(draft: Draft, common: string, moves: Move[], findNeeds: () => Need[]): void {
  const { history, tree } = draft
  const repository = repositoryOf(common)
  const lost = lostObjects(history, common, firstChangeAmong(moves))
  const isKept = ({ before }: ChangeWithOld): boolean => !gapOnDisk(history, before)
  const isThere = ({ path, before }: ChangeWithOld): boolean => {
    const node = tree.find(path)
    return node !== undefined && tree.isSame(node, before)
  }
  const bringBack = (some: ChangeWithOld[]): void => {
    for (const { id, path, before } of some.filter(isKept)) tree.put({ ...before, change: id }, path)
  }
  const own = new Set(moves.flatMap(({ change, isBack }) => (isBack ? change.id : [])))
  const pruned = lost.filter(({ id, type, path }) => type === 'deleted' && own.has(id) && !tree.find(path))
  bringBack(pruned)
  // What git prunes while it packs is in the new pack, or was of no use.
  const hasPacked = moves.some(({ change }) => change.type === 'created' && isPack(nameIn(common, change.path)))
  if (!hasPacked) for (const { path } of pruned.filter((each) => !isKept(each))) draft.limits.push({ kind: 'not-covered', path })

  // A step that damaged objects is redone as it was.
  const missing = lost.filter((each) => !isThere(each) && !(each.type === 'modified' && own.has(each.id)))
  const isAllKnown = isWithin(history.workspace.path, common) && !inspect(join(common, 'objects', 'info', 'alternates'))
  const needs = missing.length === 0 && isAllKnown ? [] : findNeeds().filter(({ ids }) => ids.length > 0)
  const allIds = needs.flatMap(({ ids }) => ids)
  if (allIds.length === 0 || hasAll(common, join(common, 'objects'), allIds)) return
  bringBack(missing)
  const unmet = attempt('checking objects', () =>
    withObjects(history, common, lost, (objects) =>
      hasAll(common, objects, []) ? unmetAmong(needs, (ids) => hasAll(common, objects, ids)) : undefined,
    ),
  )
  if (!unmet && !missing.every(isKept)) giveUp(draft, repository, 'needs-git')
  for (const { name, log } of unmet ?? []) {
    if (!log) addConflict(draft, { path: repository, cause: 'missing', detail: name })
    else leaveAsItIs(tree, log)
  }
}

/** Each question starts git, so after this many the rest are asked about together. */
const MOST_QUESTIONS = 20

export function unmetAmong(needs: Need[], has: (ids: string[]) => boolean | undefined): Need[] {
  if (needs.length === 0 || has(needs.flatMap(({ ids }) => ids))) return []
  const logsLast = needs.toSorted((a, b) => Number(a.log !== undefined) - Number(b.log !== undefined))
  const rest = logsLast.slice(MOST_QUESTIONS)
  const isRestMet = rest.length === 0 || has(rest.flatMap(({ ids }) => ids))
  return [...logsLast.slice(0, MOST_QUESTIONS).filter(({ ids }) => !has(ids)), ...(isRestMet ? [] : rest)]
}

function leaveAsItIs(tree: PlannedTree, planned: Attached): void {
  const present = tree.original(planned.path)
  if (present) tree.attach(present, planned.path)
  else tree.detach(planned)
}

export function needsOfRefs({ values, stashes = [], logs }: RefEdits = { values: new Map() }): Need[] {
  const all = [...values, ...stashes.map(({ id }) => [STASH, id] as const)]
  const loggedOf = (name: string): string[] => logs?.get(name)?.map(({ id }) => id) ?? []
  return all.flatMap(([name, value]) => (isObjectId(value) ? { name, ids: [value, ...loggedOf(name)] } : []))
}

const NAMES_COMMITS = /(^|\/)((MERGE_|CHERRY_PICK_|REVERT_)?HEAD|rebase-\w+\/(onto|orig-head|autostash))$/

/** What a file that the plan writes refers to, and the present one does not. */
function needsOf({ history, tree }: Draft, gitDir: string, file: Attached): Need[] {
  const name = nameIn(gitDir, file.path)
  // A worktree that comes back is not on the disk yet, so its files seem to be the main one's.
  const own = name.replace(/^worktrees\/[^/]+\//, '')
  const isLog = own.startsWith('logs/') && own !== STASH_LOG
  if (own.startsWith('modules/') || !(own === 'index' || isLog || NAMES_COMMITS.test(own))) return []
  if (!file.state.bytes && gapOnDisk(history, file.state)) return []
  const present = tree.original(file.path)
  const now = present?.state.kind === 'file' ? tree.read(present.state, present.origin) : Buffer.alloc(0)
  const planned = tree.read(file.state)
  const ids = own === 'index' ? objectsAddedTo(parseIndex(now), parseIndex(planned)) : [...idsIn(planned).difference(idsIn(now))]
  return [{ name, ids, log: isLog ? file : undefined }]
}

/** The ids that its lines start with. Zeros stand for none. */
function idsIn(bytes: Buffer): Set<string> {
  const lines = bytes.toString('latin1').matchAll(/^([0-9a-f]{40,64})(?: ([0-9a-f]{40,64}))?/gm)
  return new Set(lines.flatMap(([, first, second]) => [first, second].flatMap((id) => (id && /[^0]/.test(id) ? id : []))))
}

/** A split index is only a list of differences from another file, which git deletes in time. */
function bringBackSharedIndexes({ history, tree }: Draft, files: Attached[], first: number): void {
  for (const { path, state } of files.filter(({ name }) => name === 'index')) {
    const shared = state.bytes || gapOnDisk(history, state) ? undefined : parseIndex(tree.read(state))?.shared
    const place = shared && join(path, '..', shared)
    if (!place || tree.find(place)) continue
    const change = lostObjects(history, join(path, '..'), first).find((each) => each.path === place)
    if (change) tree.put({ ...change.before, change: change.id }, place)
  }
}
