/** What keeps the store small: about once an hour, and when the user asks for it. One damaged history does not stop it. */
import type { Failure } from '../base/errors.ts'
import { sumOf } from '../base/lists.ts'
import { type Caller, limitsFor, rememberedLimits } from '../calls/caller.ts'
import { hasAbandonedWork, recover } from '../calls/end.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { SettingsLevels } from '../settings/levels.ts'
import { lastChange } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { forgetIdleSessions } from '../store/hook-sessions.ts'
import { pruneLinks } from '../store/links.ts'
import { objectsLeftToOthers } from '../store/outer-roots.ts'
import { IDLE_MS, type Presence, presenceOf } from '../store/presence.ts'
import { setAsideIn } from '../store/salvage.ts'
import { SNAPSHOT_REVISION } from '../store/snapshot-rows.ts'
import { collectGarbage, compact, isScrubDue, keepsAnyBytes, scrubIfDue } from '../store/space.ts'
import { findSteps, sessionsIn } from '../store/steps.ts'
import type { Visited } from '../store/store.ts'
import { HEADROOM, sizeOfPlainCopies, thin, thinAll, unused, withinLimit } from '../store/thinning.ts'
import { sizeOfHistories, totalOf } from '../store/total.ts'
import { findHandPlaced } from '../store/trash/hand-placed.ts'
import { DAY_MS } from '../store/use.ts'
import { unmountedVolumeOf } from '../store/volumes.ts'
import { afterCall } from './after-call.ts'
import { catchUpUnlessGone } from './catch-up.ts'
import { expire, retentionOf } from './expire.ts'
import { forget, spaceOfWorkspace } from './forget.ts'
import { type WhichHistories, workspacesFor } from './verify.ts'

/** A workspace that was in use until just now may have been deleted by mistake, and its copies may be all that is left. */
const GRACE_MS = DAY_MS

/** The key under which a history notes the state that it was last tidied in. */
const TIDIED = 'tidied'

/** Who has asked for some workspaces to be tidied now, and their ids. */
interface Asked {
  caller: Caller
  ids: string[]
}

/** How the upkeep left one history. */
interface Kept {
  /** The bytes in its plain copies. */
  plain: number
  /** It can be deleted as a whole. */
  isSpent: boolean
}

/** `profile` is the plugin's row in DSH's profile, where that is known. */
export function upkeep(engines: Engines, { profile = {}, asked }: { profile?: object; asked?: Asked }): Visited<Kept>[] {
  const { store } = engines
  const levels = new SettingsLevels(store.home, profile)
  const visits = engines.visit(store.workspaces.all(), (engine) =>
    keepUp(engine, levels, asked?.ids.includes(engine.history.workspace.id) ? asked.caller : undefined),
  )
  if (visits.length === 0) return []
  const spent = visits.flatMap(({ workspace, result }) => (result?.isSpent ? workspace : []))
  store.visit(spent, ({ workspace }) => forget(engines, workspace))
  const used = sizeOfHistories(store.home)
  const total = totalOf(store.home, used)
  if (used + sumOf(visits, ({ result }) => result?.plain ?? 0) > total * HEADROOM.from) thinAll(store, withinLimit(total))
  forgetIdleSessions(store.home)
  return visits
}

/** Expires, folds, thins and compacts. A history that needs none of that is only read. */
function keepUp(engine: Engine, levels: SettingsLevels, asker: Caller | undefined): Kept {
  const { history } = engine
  const { id } = history.workspace
  if (asker) catchUpUnlessGone(engine, asker)
  else finishAbandoned(engine)
  const budget = (asker ? limitsFor(history, asker) : rememberedLimits(history))?.budget ?? 0
  const presence = presenceOf(history)
  const isUsersWish = asker !== undefined && !asker.origin
  const isUnused = presence.state !== 'active' && (isUsersWish || Date.now() - presence.lastUse > GRACE_MS)
  const hasSpareCopies = isUnused || objectsLeftToOthers(history).length > 0
  const stateNow = (): string =>
    [lastChange(history), history.getMeta(SNAPSHOT_REVISION), hasSpareCopies && presence.state, isLongUnused(presence)].join()
  const hasExpired = expire(engine, retentionOf(levels, id, sessionsIn(history)))
  const isDue = asker !== undefined || hasExpired || isScrubDue(history) || history.getMeta(TIDIED) !== stateNow()
  if (isDue) {
    if (!unmountedVolumeOf(history.folder)) afterCall(engine, budget, 0).forEach(() => {})
    history.withReserve(() => (hasSpareCopies && thin(history, unused)) || collectGarbage(history))
  }
  const limit = history.budget(budget)
  const isThinned = history.size + sizeOfPlainCopies(history) > limit * HEADROOM.from && thin(history, withinLimit(limit))
  if (isDue || isThinned) {
    history.withReserve(() => {
      history.exclusively(() => {
        pruneLinks(history)
        scrubIfDue(history)
        history.setMeta(TIDIED, stateNow())
      })
      compact(history)
    })
  }
  return { plain: sizeOfPlainCopies(history), isSpent: isUnused && isSpent(history, presence) }
}

const isLongUnused = ({ lastUse }: Presence): boolean => Date.now() - lastUse > IDLE_MS

/** Its workspace is gone, and it holds nothing that could be brought back, nor a log that anyone is likely to read. */
function isSpent(history: History, presence: Presence): boolean {
  return (
    presence.state === 'gone' &&
    (isLongUnused(presence) || findSteps(history, { limit: 1 }).length === 0) &&
    !keepsAnyBytes(history) &&
    [...findHandPlaced(history), ...setAsideIn(history.folder)].length === 0
  )
}

export interface Tidied {
  /** What the histories and their trash take on the disk. */
  before: number
  after: number
  failures: { path: string; failure: Failure }[]
}

/** The upkeep, now. The workspaces that are asked for are scanned first, and the figures are theirs. */
export function tidy(engines: Engines, request: WhichHistories): Tidied {
  const workspaces = workspacesFor(engines, request)
  const ids = workspaces.map(({ id }) => id)
  const size = (): number => sumOf(workspaces, (workspace) => spaceOfWorkspace(engines.store, workspace))
  const before = size()
  const failures = upkeep(engines, { asked: { caller: request.caller, ids } }).flatMap(({ workspace, failure }) =>
    failure && ids.includes(workspace.id) ? { path: workspace.path, failure } : [],
  )
  return { before, after: size(), failures }
}

/** Recovery goes by what it finds on the disk, so it waits for one that is not mounted. */
function finishAbandoned(engine: Engine): void {
  const { history } = engine
  if (hasAbandonedWork(history) && !unmountedVolumeOf(history.folder)) engine.exclusively(() => recover(engine))
}

/** Finishes what crashes have left open in any workspace: that may be why DSH will not start. */
export const recoverAll = (engines: Engines): Visited<void>[] => engines.visit(engines.store.workspaces.all(), finishAbandoned)
