/** How the processes that work on a history find changes, so that `status` can say it from another one. */
import { isAlive, OWNER } from '../base/owner.ts'
import type { History } from './history.ts'

/**
 * With the journal, or else with full scans, because:
 * - `small`: a full scan takes only a few milliseconds.
 * - `filesystem`: it is one on which a watch may not tell of every change.
 * - `out-of-watches`: the workspace needs more than our share, or the user has none left.
 * - `failed`: the debug log says why.
 */
export type Finding = 'journal' | 'small' | 'filesystem' | 'out-of-watches' | 'failed'

const KEY = 'finding'

const ofLiving = (history: History): [owner: string, finding: Finding][] =>
  (history.getMeta<[string, Finding][]>(KEY) ?? []).filter(([owner]) => isAlive(owner))

/** How changes are found by the process that noted it last, among those that still run. */
export const findingIn = (history: History): Finding | undefined => ofLiving(history).at(-1)?.[1]

export function noteFinding(history: History, finding: Finding): void {
  const all = ofLiving(history)
  if (all.some(([owner, known]) => owner === OWNER && known === finding)) return
  history.setMeta(KEY, [...all.filter(([owner]) => owner !== OWNER), [OWNER, finding]])
}
