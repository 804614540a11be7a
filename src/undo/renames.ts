/** Where a path is now, after the renames that came later and are not being taken back. */
import { dirname, join } from 'node:path'
import { ancestors } from '../base/paths.ts'
import { renamesAfter } from '../store/changes.ts'
import type { History } from '../store/history.ts'

export class LaterRenames {
  readonly #scans: { scan: number; renames: Map<string, string> }[]

  constructor(history: History, since: number, cancelled: Set<number>) {
    const later = renamesAfter(history, since).filter(({ step }) => !cancelled.has(step))
    this.#scans = [...Map.groupBy(later, ({ scan }) => scan)].map(([scan, own]) => ({
      scan,
      renames: new Map(own.map(({ from, to }) => [from, to])),
    }))
  }

  /** `path` is as the scan `since` left it. */
  follow(path: string, since: number): string {
    return this.#scans.reduce((now, { scan, renames }) => {
      const renamed = scan > since ? [now, ...ancestors(now)].find((each) => renames.has(each)) : undefined
      return renamed === undefined ? now : renames.get(renamed) + now.slice(renamed.length)
    }, path)
  }

  /** Where `old` goes back to. The scan found the paths in `gone` deleted or renamed, so those names meant something else later. */
  placeFor(old: string, since: number, gone: Set<string>): string {
    let folder = dirname(old)
    while (gone.has(folder)) folder = dirname(folder)
    return join(this.follow(folder, since), old.slice(folder.length))
  }
}
