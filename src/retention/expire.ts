/** Purges entries once they are older than their session's retention. */
import type { Engine, Engines } from '../calls/engine.ts'
import type { SettingsLevels } from '../settings/levels.ts'
import { BESIDE_DETACHED, type Cutoffs } from '../store/conditions.ts'
import type { History } from '../store/history.ts'
import { countNewlyOld, hasOldVersions } from '../store/purging.ts'
import { sessionsIn } from '../store/steps.ts'
import { USERS_DELETIONS_MS } from '../store/surplus.ts'
import { DAY_MS } from '../store/use.ts'
import { purgeShare, type Share, spaceOfShare } from './purge-history.ts'
import { type Amount, entriesIn, shownSize } from './purge.ts'

/** The days after which each session's entries expire, where they do. */
export function retentionOf(levels: SettingsLevels, workspace: string, sessions: string[]): Map<string, number> {
  const days = sessions.flatMap((session): [string, number][] => {
    const { settings, problems } = levels.resolve({ workspace, session })
    // The level that cannot be read may be the one that says to keep everything.
    return settings.retentionDays === 0 || settings.bypass || problems.length > 0 ? [] : [[session, settings.retentionDays]]
  })
  return new Map(days)
}

/** `days` is the retention of each session that has one. What the user deleted or replaced themselves always expires. */
function cutoffsFor(days: Map<string, number>): Cutoffs {
  const ages = new Map([...days].map(([session, count]) => [session, count * DAY_MS]))
  const outside = ages.get('')
  if (outside !== undefined) ages.set(BESIDE_DETACHED, outside)
  ages.set('', Math.min(outside ?? Infinity, USERS_DELETIONS_MS))
  return new Map([...ages].map(([session, age]) => [session, Date.now() - age]))
}

function shareOf(history: History, olderThan: Cutoffs): Share {
  return { history, selected: entriesIn(history, { olderThan }), others: { olderThan } }
}

/** The entries that have expired under `after`, and not under `before`. */
export function expiring(
  { store }: Engines,
  { workspace, before, after }: { workspace: string } & Record<'before' | 'after', Map<string, number>>,
): Amount {
  const history = store.existing(store.workspaces.get(workspace))
  const count = history ? countNewlyOld(history, cutoffsFor(before), cutoffsFor(after)) : 0
  if (!history || count === 0) return { count, bytes: 0 }
  const share = shareOf(history, cutoffsFor(after))
  return { count, bytes: shownSize(spaceOfShare(share), share.selected) }
}

/** Returns whether anything expired. Its space is back after the next collection. */
export function expire(engine: Engine, days: Map<string, number>): boolean {
  const { history } = engine
  const olderThan = cutoffsFor(days)
  if (!hasOldVersions(history, { olderThan })) return false
  engine.exclusively(() => purgeShare(shareOf(history, olderThan)))
  return true
}

/** The sessions of each workspace that has a sound history, by its id. */
export function sessions({ store }: Engines): [workspace: string, sessions: string[]][] {
  const visits = store.visit(store.workspaces.all(), sessionsIn)
  return visits.flatMap(({ workspace, result }): [string, string[]][] => (result ? [[workspace.id, result]] : []))
}
