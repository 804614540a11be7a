/** What the store holds, and whether it is sound. */
import { type Failure, sentenceOf } from '../base/errors.ts'
import { sumOf } from '../base/lists.ts'
import type { Gap } from '../base/sentences.ts'
import { type Caller, limitsFor } from '../calls/caller.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { changesToVerify } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { forgetDamage, noteDamage } from '../store/known-damage.ts'
import { totalsOf } from '../store/listing.ts'
import { withLock } from '../store/lock.ts'
import { pathBefore } from '../store/model.ts'
import { countDamaged, dropDamaged, faultsIn, salvage } from '../store/salvage.ts'
import { contentsInUse } from '../store/space.ts'
import type { Visited } from '../store/store.ts'
import { registerFolder, sessionFolders, sessionFoldersByName } from '../store/trash/session-folders.ts'
import { gapOnDisk } from '../store/versions.ts'
import type { Workspace } from '../store/workspaces.ts'
import { catchUpUnlessGone } from './catch-up.ts'

/** Which histories a request is for: the caller's own, or all. */
export interface WhichHistories {
  caller: Caller
  all?: boolean
  /** In place of the caller's own. */
  only?: Workspace
}

export interface Damage {
  /** A file's, or a workspace's if it is the history itself that is damaged or cannot be used. */
  path: string
  /** The step that displaced the damaged version. */
  step?: number
  gap?: Gap
  /** What is wrong with the history itself, as a clause and as data. */
  detail?: string
  failure?: Failure
}

/** Those that have a history, be it sound or not. */
export function workspacesFor({ store }: Engines, { caller, all, only }: WhichHistories): Workspace[] {
  const workspaces = all ? store.workspaces.all() : [only ?? store.workspaces.find(caller.configuration.workspace) ?? []].flat()
  return workspaces.filter((workspace) => store.hasHistory(workspace))
}

/** What a visit found, or else why it failed. */
const damageOf = ({ workspace, result, failure: why }: Visited<{ damage: Damage[] }>): Damage[] =>
  why ? [{ path: workspace.path, detail: sentenceOf(why), failure: why }] : result.damage

/** Plain copies that are gone, and content that has been found damaged. It reads no content. */
function knownDamage(history: History): Damage[] {
  history.assertNoKnownDamage()
  return changesToVerify(history).flatMap((change) => {
    history.monitor.tick()
    const gap = gapOnDisk(history, change.before)
    return gap ? { path: pathBefore(change), step: change.step, gap } : []
  })
}

export interface StoreStatus {
  entries: number
  bytes: number
  steps: number
  historyBytes: number
  budget: number
  folders: string[]
  damage: Damage[]
}

export function status(engines: Engines, request: WhichHistories): StoreStatus {
  const visits = engines.store.visit(workspacesFor(engines, request), (history) => ({
    ...totalsOf(history),
    historyBytes: history.size,
    budget: history.budget(limitsFor(history, request.caller).budget),
    folders: sessionFolders(history).map(({ path }) => path),
    damage: knownDamage(history),
  }))
  const sum = (figure: Exclude<keyof StoreStatus, 'folders' | 'damage'>): number =>
    sumOf(visits, ({ result }) => result?.[figure] ?? 0)
  return {
    entries: sum('entries'),
    bytes: sum('bytes'),
    steps: sum('steps'),
    historyBytes: sum('historyBytes'),
    budget: sum('budget'),
    folders: visits.flatMap(({ result }) => result?.folders ?? []),
    damage: visits.flatMap(damageOf),
  }
}

interface Checked {
  contents: number
  /** Damaged content that a file in the workspace still had. */
  mended: number
  damage: Damage[]
}

export interface Verified extends Checked {
  repaired: Repaired[]
}

export interface Repaired {
  workspace: string
  /** What could be saved. */
  steps: number
  entries: number
  /** The old versions that are known, but whose copies could not be read. */
  lost: number
  /** The folder that has the damaged files now. Absent if they were empty. */
  setAside?: string
}

/** Checks each history's structure, and all content against its hash. With `repair`, a damaged history is rebuilt first. */
export function verify(engines: Engines, request: WhichHistories & { repair?: boolean }): Verified {
  const repaired: Repaired[] = []
  const visits = workspacesFor(engines, request).flatMap((workspace) => {
    const check = (): Visited<Checked>[] => engines.visit([workspace], (engine) => verifyOne(engine, request.caller))
    const first = check()
    const isDamaged = first.flatMap(damageOf).some(({ gap, failure }) => gap === 'damaged' || failure?.code === 'history-damaged')
    if (!request.repair || !isDamaged) return first
    repaired.push(repair(engines, workspace))
    return check()
  })
  return {
    contents: sumOf(visits, ({ result }) => result?.contents ?? 0),
    mended: sumOf(visits, ({ result }) => result?.mended ?? 0),
    damage: visits.flatMap(damageOf),
    repaired,
  }
}

/** Saves what can be read of a damaged history, and sets the rest aside. */
function repair(engines: Engines, workspace: Workspace): Repaired {
  const { store } = engines
  const folder = store.workspaces.folderOf(workspace.id)
  engines.release(workspace)
  const setAside = withLock(folder, store.monitor, () => salvage(folder, store.monitor))
  const history = store.history(workspace)
  history.exclusively(() => {
    // Plain copies whose records are lost are then listed, as placed by hand.
    for (const path of sessionFoldersByName(store.home, workspace)) registerFolder(history, path, '')
    const unsound = contentsInUse(history).filter((id) => !history.contents.check(id))
    history.write(() => dropDamaged(history, unsound))
  })
  const { steps, entries } = totalsOf(history)
  return { workspace: workspace.path, steps, entries, lost: countDamaged(history), setAside }
}

/** @throws TrashError if the history itself is damaged. Nothing is then written to it. */
function verifyOne(engine: Engine, caller: Caller): Checked {
  const { history } = engine
  if (faultsIn(history).length > 0) noteDamage(history.folder)
  else forgetDamage(history.folder)
  history.assertNoKnownDamage()
  catchUpUnlessGone(engine, caller)
  return engine.exclusively(() => checkContents(engine))
}

function checkContents(engine: Engine): Checked {
  const { history } = engine
  const { contents } = history
  const ids = contentsInUse(history)
  const damaged = new Set(
    ids.filter((id, done) => {
      history.monitor.report('verifying', done, ids.length)
      return !contents.check(id)
    }),
  )
  // Storing the same bytes again mends them.
  const nodes = damaged.size > 0 ? [...engine.snapshot.root.walk()] : []
  const inWorkspace = nodes.filter(({ content }) => content !== undefined && damaged.has(content))
  if (inWorkspace.length > 0) engine.capture.force(inWorkspace)
  const mended = [...damaged].filter((id) => contents.check(id)).length
  return { contents: ids.length, mended, damage: knownDamage(history) }
}
