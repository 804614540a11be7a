/** What a workspace's history covers, and what it does not. */
import { shortPath } from '../base/paths.ts'
import type { Gap } from '../base/sentences.ts'
import type { Engine } from '../calls/engine.ts'
import { outerRepositoryOf } from '../units/git/folders.ts'
import type { Coverage } from './trash/types.ts'

const MOST_EXAMPLES = 20

/** Undefined before the first scan. It reads the table, and needs no lock. */
export function coverageOf({ history, projects }: Engine, budget: number): Coverage | undefined {
  const { db, workspace } = history
  if (!db.one('SELECT 1 FROM snapshot')) return undefined
  const tables = 'snapshot CROSS JOIN versions v ON v.id = version'
  const files = db.value<number>(
    `SELECT count(*) FROM ${tables} WHERE kind != 'folder' AND gap IS NULL AND '/' || path NOT GLOB '*/.git/*'`,
  )!
  const left = db.all<[Gap, string]>(`SELECT gap, path FROM ${tables} WHERE gap IS NOT NULL`)
  const gaps = [...Map.groupBy(left, ([cause]) => cause)].map(([cause, rows]) => ({
    cause,
    count: rows.length,
    examples: rows.slice(0, MOST_EXAMPLES).map(([, path]) => shortPath(workspace.path, history.pathOf(path))),
  }))
  return {
    projects: projects?.map((path) => shortPath(workspace.path, path)),
    files,
    budget: history.budget(budget),
    gaps,
    outerRepository: outerRepositoryOf(workspace.path),
  }
}
