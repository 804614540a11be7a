/** Judges what some steps changed, for showing it: what is routine, and what git cannot give back. Nothing is stored. */
import { relative } from 'node:path'
import { ignoredByGit } from '../../base/git.ts'
import { groupsBy, lastOf, sumOf } from '../../base/lists.ts'
import { hasOutputsName } from '../../base/output.ts'
import { ancestors } from '../../base/paths.ts'
import { changeBefore, findChanges } from '../../store/changes.ts'
import type { History } from '../../store/history.ts'
import { isAnyOpen } from '../../store/leases.ts'
import { type Change, pathBefore, type Version } from '../../store/model.ts'
import { isInSnapshot } from '../../store/snapshot-rows.ts'
import { stepBehind } from '../../store/steps.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { pointOf } from '../../undo/points.ts'
import { diffOf, sideOf } from '../../units/file/diff.ts'
import { asInCommits, type Sought, versionsInGit } from '../../units/git/blobs.ts'
import type { GitEvent } from '../../units/git/event-text.ts'
import type { NetChange } from '../../units/net-changes.ts'
import { withWholeDatabases } from '../../units/sqlite/sides.ts'
import { workBetween } from '../compare.ts'
import { linesIn } from '../history-text.ts'
import { type Work, workOf } from '../steps.ts'
import type { Extent, Lines } from './types.ts'

/** A change, with what the panel needs in order to fold it or make it stand out. */
export interface Assessed extends NetChange {
  /** Git ignores it, or wrote it itself. */
  routine?: 'ignored' | 'git'
  isNotInGit: boolean
  lines?: Lines
  /** How many files went along with a renamed folder. */
  files?: number
}

interface Assessment {
  changes: Assessed[]
  git: GitEvent[]
  /** All files that are not routine have their lines counted. */
  isCounted: boolean
  /** No step is open, and no version waits for its copy. */
  isFinal: boolean
}

const MOST_COUNTED = { files: 3000, bytes: 32 << 20 }
const MOST_REMEMBERED_CHANGES = 200_000
/** Beyond this many, reading the changes takes longer than starting git. */
const MOST_CHANGES_AHEAD = 20_000

const remembered = new WeakMap<History, Map<string, Assessment>>()

export function assess(history: History, extent: Extent): Assessment {
  return history.read(() => {
    const assessOne = (work: StepsWork): Assessment => assessWork(history, work, askGitAbout(history, [work]))
    if (Array.isArray(extent)) return recalled(history, keyOf(extent), () => assessOne(workOfSteps(history, extent)))
    const from = pointOf(history, extent.from)
    const to = pointOf(history, extent.to)
    const assessBetween = (): Assessment => {
      const work = workBetween(history, from, to)
      const steps = new Set(work.files.flatMap(({ parts }) => parts.map(({ step }) => step)))
      const assessment = assessOne(withSteps(history, work, [...steps]))
      // Looking backwards, what goes has not been lost.
      if (to.change < from.change) for (const change of assessment.changes) change.isNotInGit = false
      return assessment
    }
    // The same words may mean other points later.
    return { ...recalled(history, `${from.change}..${to.change}`, assessBetween), isFinal: false }
  })
}

/** Prepares `assess` for many lists of steps. Starting git takes most of the time, and here it is started once for all. */
export function assessAhead(history: History, lists: number[][]): void {
  const works: StepsWork[] = []
  let room = MOST_CHANGES_AHEAD
  for (const steps of new Map(lists.map((each) => [keyOf(each), each])).values()) {
    const work = workOfSteps(history, steps)
    works.push(work)
    if ((room -= work.net.length) <= 0) break
  }
  const answers = askGitAbout(history, works)
  // One path can make git fail, as in a submodule that was deleted. Asked one by one, the others still get their answers.
  if (answers.hasFailed) return
  for (const work of works) recalled(history, keyOf(work.steps), () => assessWork(history, work, answers))
}

const keyOf = (steps: number[]): string => steps.join()

/** The assessment under `key`. Only a final one is remembered. */
function recalled(history: History, key: string, assessAnew: () => Assessment): Assessment {
  const known = remembered.get(history) ?? new Map<string, Assessment>()
  remembered.set(history, known)
  const assessment = known.get(key) ?? assessAnew()
  if (assessment.isFinal && !known.has(key)) {
    if (known.values().reduce((sum, { changes }) => sum + changes.length + 10, 0) > MOST_REMEMBERED_CHANGES) known.clear()
    known.set(key, assessment)
  }
  return assessment
}

/** What `steps` changed, with each database as one change. */
interface StepsWork {
  steps: number[]
  net: NetChange[]
  git: Work['git']
}

const withSteps = (history: History, { files, git }: Work, steps: number[]): StepsWork => ({
  steps,
  net: withWholeDatabases(history, files),
  git,
})

const workOfSteps = (history: History, steps: number[]): StepsWork => withSteps(history, workOf(history, steps), steps)

interface GitsAnswers {
  ignored: Set<NetChange>
  /** Those that git itself wrote, as in a checkout. */
  byGit: Set<NetChange>
  /** Those whose old version matters, unless git has it. */
  maybeLost: Set<NetChange>
  /** Those of `byGit` and `maybeLost` whose old version git has. */
  kept: Set<NetChange>
  hasFailed: boolean
}

function askGitAbout(history: History, works: StepsWork[]): GitsAnswers {
  const all = works.flatMap(({ net }) => net)
  const asked = ({ path, kind }: NetChange): string => path + (kind === 'folder' ? '/' : '')
  let hasFailed = false
  const ignoredPaths = ignoredByGit(all.map(asked), { onFailure: () => (hasFailed = true) })
  const ignored = new Set(all.filter((change) => ignoredPaths.has(asked(change))))
  const notIgnoredIn = ({ net }: StepsWork): NetChange[] => net.filter((change) => !ignored.has(change))
  const byGit = new Set(works.flatMap((work) => [...writtenByGit(history, notIgnoredIn(work), work.git)]))
  const matters = (change: NetChange): boolean =>
    ignored.has(change)
      ? !hasOutputsName(relative(history.workspace.path, change.path)) && isUsersWork(history, change)
      : change.type === 'deleted' || isUsersWork(history, change)
  const maybeLost = new Set(all.filter((change) => isLoss(change) && matters(change)))
  const oldVersionsIn = (work: StepsWork): (Sought & { change: NetChange })[] =>
    notIgnoredIn(work).flatMap((change) => {
      const wanted = byGit.has(change) || maybeLost.has(change) ? change.before : undefined
      return hasBytes(wanted) ? { path: change.path, version: wanted, change } : []
    })
  const inGit = versionsInGit(history, works.map(oldVersionsIn))
  return { ignored, byGit, maybeLost, kept: new Set(inGit.values().map(({ change }) => change)), hasFailed }
}

function assessWork(history: History, { net, git, steps }: StepsWork, answers: GitsAnswers): Assessment {
  const { ignored, byGit, maybeLost, kept } = answers
  const isKept = (change: NetChange): boolean => !hasBytes(change.before) || kept.has(change)

  const lost = new Set(net.filter((change) => maybeLost.has(change) && !isKept(change)))
  const aroundLost = new Set([...lost].flatMap(({ path }) => [path, ...ancestors(path)]))
  const changes = net.map((change): Assessed => {
    const isGits = byGit.has(change) && isKept(change)
    return {
      ...change,
      isNotInGit: lost.has(change),
      routine: isGits ? 'git' : ignored.has(change) && !aroundLost.has(change.path) ? 'ignored' : undefined,
    }
  })
  countCarried(history, changes)
  const isCounted = countLines(
    history,
    changes.filter(({ routine }) => !routine),
  )
  // A file that only gained lines has lost nothing.
  for (const change of changes) {
    if (change.after && change.lines?.removed === 0 && change.lines.added > 0) change.isNotInGit = false
  }

  const awaitsCopy = ({ after }: NetChange): boolean =>
    hasBytes(after) && after.kind === 'file' && after.content === undefined && !after.gap && isInSnapshot(history, after.id)
  const isFinal = !isAnyOpen(history, steps) && !net.some(awaitsCopy)
  return { changes, git, isCounted, isFinal }
}

/** Those that git checked out in each step that changed them. What a step committed itself is its own work. */
function writtenByGit(history: History, changes: NetChange[], git: Work['git']): Set<NetChange> {
  const byStep = Map.groupBy(git, ({ step }) => step)
  const checksOut = ({ step }: Change): boolean => byStep.get(step)?.some(({ checkedOut }) => checkedOut) ?? false
  const { folders = [], files = [] } = Object.groupBy(changes, ({ kind }) => (kind === 'folder' ? 'folders' : 'files'))
  const candidates = files.filter(({ parts }) => parts.every(checksOut))
  const committed = new Set(git.flatMap(({ commit, checkedOut }) => (checkedOut ? [] : (commit?.files ?? []))))
  const written = new Set(
    groupsBy(candidates, ({ parts }) => lastOf(parts).step).flatMap((own) => {
      const commits = byStep.get(lastOf(own[0].parts).step)?.flatMap(({ checkedOut }) => checkedOut ?? []) ?? []
      return asInCommits(history, own, [...new Set(commits)], committed)
    }),
  )
  // Git knows no folders. One is its doing if all that changed in it is.
  const around = (some: NetChange[]): Set<string> => new Set(some.flatMap(({ path }) => [...ancestors(path)]))
  const filled =
    written.size === 0 ? new Set() : around([...written]).difference(around(files.filter((file) => !written.has(file))))
  return written.union(new Set(folders.filter(({ path }) => filled.has(path))))
}

const hasBytes = (version: Version | undefined): version is Version =>
  version?.kind === 'link' || (version?.kind === 'file' && version.size > 0)

const isLoss = ({ type, before, after }: NetChange): boolean =>
  hasBytes(before) && (type === 'deleted' || type === 'modified' || (type === 'renamed' && before.content !== after?.content))

/** Whether a call replaced a version that no call had made. It is no news that the agent, or the user, replaces their own. */
function isUsersWork(history: History, { parts: [first] }: NetChange): boolean {
  const earlier = changeBefore(history, pathBefore(first), first.scan)
  return stepBehind(history, first).kind === 'call' && (!earlier || stepBehind(history, earlier).kind !== 'call')
}

/** Gives each renamed folder the number of files that went along with it, and that no other of `changes` stands for. */
function countCarried(history: History, changes: Assessed[]): void {
  const folders = changes.filter(({ kind, type }) => kind === 'folder' && type === 'renamed')
  if (folders.length === 0) return
  const counted = new Set(changes.flatMap(({ parts }) => parts.map(({ unit }) => unit)))
  // Inner folders come first, so that they keep their own files.
  for (const folder of folders.toReversed()) {
    const rename = folder.parts.findLast(({ type }) => type === 'renamed')
    const inside = rename
      ? findChanges(history, { under: rename.path, type: 'renamed', first: rename.scan, lastScan: rename.scan })
      : []
    const carried = inside.filter(({ after, path, unit }) => after?.kind !== 'folder' && !gitFolderOf(path) && !counted.has(unit))
    for (const { unit } of carried) counted.add(unit)
    folder.files = carried.length || undefined
  }
}

/** Gives each of `changes` its `lines`, unless there is too much to read. Returns whether it did. */
function countLines(history: History, changes: Assessed[]): boolean {
  const size = sumOf(changes, ({ before, after }) => Math.min(1 << 20, (before?.size ?? 0) + (after?.size ?? 0)))
  if (changes.length > MOST_COUNTED.files || size > MOST_COUNTED.bytes) return false
  for (const change of changes) {
    const diff = diffOf(sideOf(history, change.before), sideOf(history, change.after))
    if (diff.lines.length > 0) change.lines = linesIn([diff])
  }
  return true
}
