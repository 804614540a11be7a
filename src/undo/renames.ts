/** Where a path is now, after the renames that came later and are not being taken back. */
import { dirname, join } from 'node:path'
import { ancestors } from '../base/paths.ts'
import type { History } from '../store/history.ts'

export class LaterRenames {
  readonly #scans: { scan: number; renames: Map<string, string> }[]

  constructor(history: History, since: number, cancelled: Set<number>) {
    // An editor saves by renaming the old file away and writing a new one. The name then counts, not the file.
    const sql = `SELECT c.scan, c.step, c.old_path, c.path FROM changes c INDEXED BY changes_by_old_path WHERE c.old_path IS NOT NULL AND c.id > ?
      AND NOT EXISTS (SELECT 1 FROM changes n WHERE n.path = c.old_path AND n.scan = c.scan AND n.type = 'created') ORDER BY c.id`
    const rows = history.db.all<[number, number, string, string]>(sql, since).filter(([, step]) => !cancelled.has(step))
    this.#scans = [...Map.groupBy(rows, ([scan]) => scan)].map(([scan, own]) => ({
      scan,
      renames: new Map(own.map(([, , from, to]) => [history.pathOf(from), history.pathOf(to)])),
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
