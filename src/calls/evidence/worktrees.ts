/**
 * Place, within a repository. Its worktrees share one git folder, so a scan there also finds what git did for the others.
 * A worktree's own files and its branch are that worktree's. What all share, such as tags, the stash and the config, is
 * the doing of whoever ran git.
 */
import { join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { isWithin } from '../../base/paths.ts'
import { commonOf, type Worktree, worktreeAt, worktreesOf } from '../../base/worktrees.ts'
import type { SessionAtWork } from '../../store/activity.ts'
import type { Lease } from '../../store/leases.ts'
import type { ChangeGroup, NewChange } from '../../store/model.ts'
import { findSteps } from '../../store/steps.ts'
import { readVersion } from '../../store/versions.ts'
import { gitDirOf, isNote, nameIn } from '../../units/git/folders.ts'
import { isSoundIndex } from '../../units/git/index-file.ts'
import { isObject, isPack } from '../../units/git/objects.ts'
import { bytesOnDisk, holdsManyRefs, Refs, type RefWork, refWorkOf } from '../../units/git/refs.ts'
import { TABLES } from '../../units/git/reftable.ts'
import type { Engine } from '../engine.ts'
import { namedByCall } from './names.ts'
import { busyWorkspaces } from './place.ts'

/** What one scan found for one step, sorted out. */
export interface Sorted {
  own: ChangeGroup[]
  others: ChangeGroup[]
  /** The paths of refs that are someone else's, and share a file with the step's own. */
  othersRefs: string[]
}

type Whose = 'own' | 'others' | 'unsure'

/** What the main worktree does not have to itself, of all that lies in the common folder. */
const SHARED =
  /^logs$|^(objects|lfs|refs(?!\/(bisect|rewritten|worktree)\b)|logs\/refs|packed-refs|reftable|config(\.lock)?|hooks|info|branches|worktrees|rr-cache|shallow|description|gc\.\w+)(\/|$)/
const REMOTES = 'refs/remotes'

/** With no `lease`, the step is an outside one. */
export function sortByWorktree(engine: Engine, groups: ChangeGroup[], lease: Lease | undefined): Sorted {
  const sorted: Sorted = { own: [], others: [], othersRefs: [] }
  const commonOfGroup = ({ changes: [change] }: ChangeGroup): string | undefined => {
    const gitDir = change && gitDirOf(change.path)
    return gitDir && commonOf(gitDir)
  }
  const verdicts = new Map<ChangeGroup, Whose>()
  for (const [common, inside] of Map.groupBy(groups, commonOfGroup)) {
    // A repository that has come, gone or been wrecked as a whole is one change with one owner.
    if (common === undefined || groups.some(({ changes: [change] }) => change?.path === common)) continue
    const changes = inside.flatMap((group) => group.changes)
    const sharing = sharingOf(engine, common, changes, lease)
    if (!sharing.othersRunGit) continue
    const judge = new RefJudge(engine, sharing, changes)
    const isNamed = lease ? namedByCall(lease.call) : () => false
    const whose = inside.map(({ changes: [change] }) =>
      !change || isNamed(change) ? 'own' : whoseChange(sharing, judge, change),
    )
    // Nothing tells whose a new object is, and no undo removes one. Alone, they would make a step with nothing in it.
    const counts = ({ type, path }: NewChange): boolean =>
      !isNote(nameIn(common, path)) && !(type === 'created' && nameIn(common, path).startsWith('objects/'))
    const hasOwnWork = inside.some((group, at) => whose[at] !== 'others' && group.changes.some(counts))
    for (const [at, group] of inside.entries()) verdicts.set(group, (hasOwnWork && whose[at]) || 'others')
    if (hasOwnWork) sorted.othersRefs.push(...judge.othersRefs)
  }
  for (const group of groups) {
    const whose = verdicts.get(group)
    if (whose === 'others') sorted.others.push(group)
    else sorted.own.push(whose === 'unsure' ? { ...group, doubt: 'call' } : group)
  }
  return sorted
}

/** Who has been at work in one repository, as seen from the workspace and from its call, if there is one. */
interface Sharing {
  common: string
  lease: Lease | undefined
  worktrees: [main: Worktree, ...linked: Worktree[]]
  /** The worktrees that are plainly ours or plainly someone else's. The files of any other count as shared. */
  standings: Map<Worktree, Whose>
  weRunGit: boolean
  othersRunGit: boolean
  /** The commands of other sessions' calls. */
  othersLabels: string[]
}

function worktreeOf([main, ...linked]: Sharing['worktrees'], path: string): Worktree | undefined {
  return linked.find(({ gitDir }) => isWithin(gitDir, path)) ?? (SHARED.test(nameIn(main.common, path)) ? undefined : main)
}

function sharingOf(engine: Engine, common: string, changes: NewChange[], lease: Lease | undefined): Sharing {
  const { history } = engine
  const workspace = history.workspace.path
  const { claims, outerRoots = [] } = lease?.call ?? {}
  const worktrees = worktreesOf(common)
  const changed = Map.groupBy(changes, ({ path }) => worktreeOf(worktrees, path))
  const [main] = worktrees
  if (worktrees.length > 1 && !changed.has(main) && mayHaveWorkedInMain(engine, common, changes, lease)) changed.set(main, [])
  const own = worktreeAt(workspace)
  const topOf = ({ top, gitDir }: Worktree): string => (gitDir === own?.gitDir ? own.top : top) ?? gitDir
  const isInRepository = (path: string): boolean => worktrees.some((each) => isWithin(topOf(each), path))
  const busy = Map.groupBy(lease ? busyWorkspaces(history, [lease], isInRepository) : [], ({ path }) => worktreeAt(path)?.gitDir)
  const othersIn = ({ gitDir }: Worktree): SessionAtWork[] => busy.get(gitDir)?.flatMap(({ sessions }) => sessions) ?? []
  const workedIn = new Set([own, ...(claims?.workedIn ?? []).map(worktreeAt)].map((each) => each?.gitDir))
  const isAdded = (worktree: Worktree): boolean =>
    claims?.worktrees?.[common]?.includes(topOf(worktree)) === false &&
    worktree.gitDir !== common &&
    outerRoots.some((root) => root !== common && isWithin(root, topOf(worktree)))

  const standings = new Map<Worktree, Whose>()
  for (const worktree of worktrees) {
    const isInWorkspace = isWithin(workspace, topOf(worktree))
    const worksThere = lease ? workedIn.has(worktree.gitDir) || isAdded(worktree) : isInWorkspace
    const isBusy = othersIn(worktree).length > 0
    if (!isBusy && (worksThere || isInWorkspace)) standings.set(worktree, 'own')
    else if (!worksThere && (isBusy || !lease || isGitsWork(worktree, changed.get(worktree)))) standings.set(worktree, 'others')
  }
  const hasChanged = (whose: Whose): boolean => worktrees.some((each) => standings.get(each) === whose && changed.has(each))
  const others = worktrees.flatMap(othersIn)
  const weRunGit = claims?.git !== undefined || hasChanged('own')
  // Between calls, a repository outside the workspace concerns us only where our worktree has changed too.
  const isAllOthers = !lease && !weRunGit && !isWithin(workspace, common)
  const othersRunGit = isAllOthers || hasChanged('others') || others.some(({ runsGit }) => runsGit)
  return { common, lease, worktrees, standings, weRunGit, othersRunGit, othersLabels: others.flatMap(({ labels }) => labels) }
}

/** Whether git has been at work in a worktree. Otherwise its files may have been hit by a command that went astray. */
function isGitsWork({ gitDir }: Worktree, changes: NewChange[] | undefined): boolean {
  const isDamage = ({ path, before, after }: NewChange): boolean => {
    const name = nameIn(gitDir, path)
    if (!/^(index|HEAD|logs\/HEAD|gitdir|commondir|)$/.test(name) || !before) return false
    if (!after || before.mode !== after.mode) return true
    if (name === 'logs/HEAD') return after.size <= before.size
    return name === 'index' ? !isSoundIndex(bytesOnDisk(path) ?? Buffer.alloc(0)) : name !== 'HEAD'
  }
  return changes !== undefined && !changes.some(isDamage)
}

/**
 * In reftable, the main worktree has no HEAD or log of its own, so an amend or a reset there may change none of its files.
 * Git still writes its index anew. Without this sign, each commit in a linked worktree would have to read all refs.
 */
function mayHaveWorkedInMain(
  { history, snapshot }: Engine,
  common: string,
  changes: NewChange[],
  lease: Lease | undefined,
): boolean {
  if (!changes.some(({ path }) => path === join(common, TABLES))) return false
  const since = lease?.call.time ?? findSteps(history, { order: 'newest', limit: 1 })[0]?.time ?? 0
  return ['index', 'COMMIT_EDITMSG'].some((name) => (snapshot.find(join(common, name))?.ctime ?? 0) >= since)
}

function whoseChange(sharing: Sharing, judge: RefJudge, { type, path }: NewChange): Whose {
  const name = nameIn(sharing.common, path)
  // Git never rewrites an object.
  if (sharing.lease && type === 'modified' && isObject(name)) return 'own'
  // Git packs by itself too, so it is not told whose work that was. What a step needs of the old packs comes back anyway.
  if (type === 'deleted' && name.startsWith('objects/') && judge.hasNewPack) return 'others'
  const worktree = worktreeOf(sharing.worktrees, path)
  if (worktree) return sharing.standings.get(worktree) ?? whoseShared(sharing, nameIn(worktree.gitDir, path))
  if (!sharing.weRunGit) return 'others'
  // Git also deletes a ref's file when it packs the ref, so that goes with the file of packed refs.
  if (holdsManyRefs(name) || (type === 'deleted' && name.startsWith('refs/') && judge.hasPacked)) return judge.whosePacked()
  return /^(logs\/)?refs\//.test(name) ? judge.whoseRef(name.replace(/^logs\//, '')) : whoseShared(sharing, name)
}

/** For what belongs to no one worktree, once it is known that others ran git. */
function whoseShared({ lease, weRunGit, othersLabels }: Sharing, name: string): Whose {
  if (!weRunGit || name.startsWith(REMOTES)) return 'others'
  const isNamedIn = (label: string): boolean => label.split(/[^\w./+@-]+/).some((word) => word && `/${name}`.endsWith(`/${word}`))
  if (!lease || isNamedIn(lease.call.origin.label) || isNote(name) || name.startsWith('objects/')) return 'own'
  // A commit changes its index and its branch, and no tag, stash or setting.
  const isBeyondCommit = lease.call.claims?.git === 'additions' && SHARED.test(name) && !name.startsWith('refs/heads/')
  return isBeyondCommit || othersLabels.some(isNamedIn) ? 'others' : 'unsure'
}

/** Says whose each ref is. It reads refs only once it is asked, since with reftable that starts git. */
class RefJudge {
  /** Filled in by `whosePacked`. */
  readonly othersRefs = new Set<string>()
  readonly hasPacked: boolean
  readonly hasNewPack: boolean
  readonly #engine: Engine
  readonly #sharing: Sharing
  readonly #changes: Map<string | undefined, NewChange[]>
  /** The worktree that has each branch checked out, or had before the scan. */
  #branches: Map<string | undefined, Worktree> | undefined
  #packed: Whose | undefined

  constructor(engine: Engine, sharing: Sharing, changes: NewChange[]) {
    this.#engine = engine
    this.#sharing = sharing
    this.#changes = Map.groupBy(changes, ({ path }) => gitDirOf(path))
    this.hasPacked = changes.some(({ path }) => holdsManyRefs(nameIn(sharing.common, path)))
    this.hasNewPack = changes.some(({ type, path }) => type === 'created' && isPack(nameIn(sharing.common, path)))
  }

  whoseRef(name: string): Whose {
    const { worktrees, standings } = this.#sharing
    // In reftable, the main worktree's HEAD and its like lie among the shared refs.
    const worktree = name.startsWith('refs/') ? (this.#branches ??= this.#findBranches()).get(name) : worktrees[0]
    return (worktree && standings.get(worktree)) ?? whoseShared(this.#sharing, name)
  }

  /** The files that hold many refs are the step's if any ref that changed in them is, or if they were only packed anew. */
  whosePacked(): Whose {
    if (this.#packed) return this.#packed
    const { common } = this.#sharing
    const changed = attempt('finding the refs that changed', () => this.#workIn(common).changed)
    const byWhose = Map.groupBy(changed ?? [], ({ name }) => this.whoseRef(name))
    for (const { name } of byWhose.get('others') ?? []) {
      this.othersRefs.add(join(common, name.startsWith(REMOTES) ? REMOTES : name))
    }
    this.#packed = !changed || byWhose.has('unsure') ? 'unsure' : byWhose.has('own') || changed.length === 0 ? 'own' : 'others'
    return this.#packed
  }

  #workIn(gitDir: string): RefWork {
    const { history, snapshot } = this.#engine
    // Git may have moved on since the scan, so the disk serves only for what has no copy yet.
    const read = (name: string): Buffer | undefined => {
      const node = snapshot.find(join(gitDir, name))
      return node && (node.content === undefined ? bytesOnDisk(node.path) : readVersion(history, node))
    }
    return refWorkOf(history, new Refs({ gitDir }, read), this.#changes.get(gitDir) ?? [])
  }

  #findBranches(): Map<string | undefined, Worktree> {
    const known = [...this.#sharing.standings.keys()].flatMap((worktree) => {
      const branches = attempt("reading a worktree's branch", () => {
        const { before, after } = this.#workIn(worktree.gitDir)
        return { before: before.branch, after: after.branch }
      })
      return branches ? { worktree, ...branches } : []
    })
    return new Map([
      ...known.map(({ worktree, before }) => [before, worktree] as const),
      ...known.map(({ worktree, after }) => [after, worktree] as const),
    ])
  }
}
