/** Purges entries once they are older than their session's retention. */
import type { Engines } from '../calls/engine.ts'
import type { SettingsLevels } from '../settings/levels.ts'
import type { Cutoffs } from '../store/conditions.ts'
import type { History } from '../store/history.ts'
import { countNewlyOld, hasOldVersions } from '../store/purging.ts'
import { sessionsIn } from '../store/steps.ts'
import { type Amount, entriesIn, purgeSelected } from './purge.ts'

/** The days after which each session's entries expire, where they do. */
export function retentionOf(levels: SettingsLevels, workspace: string, sessions: string[]): Map<string, number> {
  const days = sessions.flatMap((session): [string, number][] => {
    const { settings, problems } = levels.resolve({ workspace, session })
    // The level that cannot be read may be the one that says to keep everything.
    return settings.retentionDays === 0 || settings.bypass || problems.length > 0 ? [] : [[session, settings.retentionDays]]
  })
  return new Map(days)
}

const DAY_MS = 86_400_000

/** For what the user deleted or replaced themselves, with no call or job open. */
const OUTSIDE_DAYS = 30

/** `days` is the retention of each session that has one. */
function cutoffsFor(days: Map<string, number>): Cutoffs {
  const limits = new Map([...days, ['', Math.min(days.get('') || Infinity, OUTSIDE_DAYS)]])
  return new Map([...limits].map(([session, count]) => [session, Date.now() - count * DAY_MS]))
}

/** The entries that have expired under `after`, and not under `before`. */
export function expiring(
  { store }: Engines,
  { workspace, before, after }: { workspace: string } & Record<'before' | 'after', Map<string, number>>,
): Amount {
  const history = store.existing(store.workspaces.get(workspace))
  return history ? countNewlyOld(history, cutoffsFor(before), cutoffsFor(after)) : { count: 0, bytes: 0 }
}

export function expire(engines: Engines, history: History, days: Map<string, number>): void {
  const old = { olderThan: cutoffsFor(days) }
  if (!hasOldVersions(history, old)) return
  purgeSelected(engines, undefined, entriesIn(history, old), { others: () => old, isExpiry: true, histories: [history] })
}

/** The sessions of each workspace that has a history, by its id. */
export function sessions({ store }: Engines): [workspace: string, sessions: string[]][] {
  return store.all().map((history) => [history.workspace.id, sessionsIn(history)])
}
