/** What a workspace's history covers, and what it does not. */
import { shortPath } from '../base/paths.ts'
import type { Engine } from '../calls/engine.ts'
import { coveredFiles } from '../store/snapshot-rows.ts'
import { outerRepositoryOf } from '../units/git/folders.ts'
import type { Coverage } from './trash/types.ts'

const MOST_EXAMPLES = 20

/** Undefined before the first scan. It reads the table, and needs no lock. */
export function coverageOf({ history, projects }: Engine, budget: number): Coverage | undefined {
  const { workspace } = history
  const covered = coveredFiles(history)
  if (!covered) return undefined
  const gaps = [...Map.groupBy(covered.leftOut, ({ gap }) => gap)].map(([cause, own]) => ({
    cause,
    count: own.length,
    examples: own.slice(0, MOST_EXAMPLES).map(({ path }) => shortPath(workspace.path, path)),
  }))
  return {
    projects: projects?.map((path) => shortPath(workspace.path, path)),
    files: covered.files,
    budget: history.budget(budget),
    gaps,
    outerRepository: outerRepositoryOf(workspace.path),
  }
}
