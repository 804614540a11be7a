/** How far long work has got. The work is synchronous, so whoever shows it or may stop it has to be told as it goes. */

export const ACTIVITIES = ['waiting', 'migrating', 'scanning', 'copying', 'restoring', 'purging', 'verifying', 'tidying'] as const
export type Activity = (typeof ACTIVITIES)[number]

export interface Progress {
  activity: Activity
  done: number
  /** 0 if it is not known. */
  total: number
}

/**
 * Follows the work on a store. A host passes one in when it opens the store, and each history carries it. The command
 * line draws a counter with it, a thread shows its host that it is alive, and a hook stops work that takes too long.
 * Both methods are called very often.
 */
export interface Monitor {
  /** A sign of life from work that has nothing to count. */
  tick(): void
  /** It may throw to stop the work. What has been committed by then stays. */
  report(activity: Activity, done: number, total: number): void
}

export const UNMONITORED: Monitor = { tick() {}, report() {} }
