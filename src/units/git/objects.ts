/** A repository's objects: which of its files hold them, which of those it has lost, and whether it has those that are needed. */
import { join } from 'node:path'
import { logFailure } from '../../base/debug-log.ts'
import { askRepository, asLines } from '../../base/git.ts'
import { findChanges } from '../../store/changes.ts'
import type { History } from '../../store/history.ts'
import { type ChangeWithOld, hasOldVersion } from '../../store/model.ts'
import { bytesOf, gapOnDisk } from '../../store/versions.ts'
import { nameIn } from './folders.ts'
import { inScratch } from './scratch.ts'

const OBJECT =
  /^(objects\/([0-9a-f]{2}\/[0-9a-f]+|pack\/[\w-]+-[0-9a-f]+\.\w+|info\/commit-graphs\/graph-\w+\.graph)|lfs\/objects\/.*\/[0-9a-f]{64}|sharedindex\.[0-9a-f]+)$/

/** Whether the file `name` in a git folder is named after its content. Git adds and prunes such files, and never rewrites one. */
export const isObject = (name: string): boolean => OBJECT.test(name)

export const isPack = (name: string): boolean => isObject(name) && name.endsWith('.pack')

/** For each file of objects that has been deleted or rewritten from the change `first` on, the change that first did so. */
export function lostObjects(history: History, gitDir: string, first: number): ChangeWithOld[] {
  const changes = (['deleted', 'modified'] as const).flatMap((type) => findChanges(history, { first, type, under: gitDir }))
  const lost = changes.filter(hasOldVersion).filter(({ path }) => isObject(nameIn(gitDir, path)))
  return [...new Map(lost.toSorted((a, b) => b.id - a.id).map((change) => [change.path, change])).values()]
}

/** Gives `work` a folder of objects that has the repository's own and those of `lost` that were kept. */
export function withObjects<Result>(
  history: History,
  common: string,
  lost: ChangeWithOld[],
  work: (objects: string) => Result,
): Result {
  const kept = lost.filter(({ before }) => !gapOnDisk(history, before))
  if (kept.length === 0) return work(join(common, 'objects'))
  return inScratch({ gitDir: common }, 'files', (scratch) => {
    for (const { path, before } of kept) scratch.write(nameIn(common, path), bytesOf(history, before))
    return work(join(scratch.folder, 'objects'))
  })
}

/** Whether `objects` has `ids` with all that they lead to. Undefined if git cannot tell, being missing or the repository wrecked. */
export function hasAll(common: string, objects: string, ids: string[]): boolean | undefined {
  // This is how git checks a fetch. What a present ref leads to is taken to be there.
  const args = ['rev-list', '--objects', '--missing=allow-promisor', '--quiet', '--stdin', '--not', '--all']
  const passes = (asked: string[]): boolean | undefined => {
    try {
      // Git would let a bare id pass that it does not have, as something that a partial clone can fetch.
      askRepository(common, args, asLines(asked.map((id) => `${id}^{object}`)), { GIT_OBJECT_DIRECTORY: objects })
      return true
    } catch (error) {
      if (typeof (error as { status?: number }).status === 'number') return false
      logFailure('asking git for objects', error)
      return undefined
    }
  }
  const answer = passes(ids)
  // Git fails in the same way whether an object is missing or it cannot work at all.
  return answer === false && !passes([]) ? undefined : answer
}
