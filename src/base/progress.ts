/** How far this thread's long work has got. The work is synchronous, so whoever shows it has to be told as it goes. */

export const ACTIVITIES = ['waiting', 'migrating', 'scanning', 'copying', 'restoring', 'purging', 'verifying', 'tidying'] as const
export type Activity = (typeof ACTIVITIES)[number]

export interface Progress {
  activity: Activity
  done: number
  /** 0 if it is not known. */
  total: number
}

/** Both are called very often. A host replaces them. */
export const progress = {
  /** A sign of life from work that has nothing to count. */
  tick(): void {},
  report(_activity: Activity, _done: number, _total: number): void {},
}
