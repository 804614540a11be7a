import z from '@deepseek-ai/schemastery'
import { assertChangeable, placeOf, removePaths } from '../../../actions.ts'
import { inspect } from '../../../base/files.ts'
import { outcomeLines, removalResult, removalText } from '../../../outcomes.ts'
import type { Policy } from '../../../policy/policy.ts'
import type { Subject } from '../../../policy/review/review.ts'
import { spare } from '../../../store/spare.ts'
import type { ToolDefinition } from '../dsh.ts'
import { sparedLines } from '../notes.ts'
import { originOf } from '../origin.ts'
import type { Runtime } from '../runtime.ts'
import { defineTool, MOST_ITEMS } from './define.ts'

export function removeTool(runtime: Runtime): ToolDefinition {
  return defineTool(runtime, {
    name: 'safety_remove',
    description:
      'Delete files, folders or links by moving them to a trash, from which safety_restore or the user can bring them back. ' +
      'It frees no disk space. Use it when a shell deletion is refused.',
    args: z.object({
      paths: z
        .array(z.string().required())
        .min(1)
        .max(MOST_ITEMS)
        .required()
        .description('Literal paths, absolute or relative to the workspace. No globs.'),
    }),
    async run({ paths }: { paths: string[] }, exec) {
      const trash = await runtime.trashOf(exec.agent?.session)
      if (trash.settings.bypass) {
        throw new Error('The user has turned the trash off (bypass), so nothing was removed. Delete with the shell.')
      }
      if (trash.problems.length > 0) throw new Error(`${trash.problems.join(' ')} Ask the user to correct it.`)
      const policy = trash.policy(runtime.adapter.sandboxOf(exec.agent))
      const targets = policy.isReviewed ? paths.flatMap((path) => reviewable(path, policy)) : []
      const kept = targets.length > 0 ? await runtime.reviews.hold(exec, { targets, searches: [], unknown: [] }, trash) : []
      const keeper = trash.keeper(originOf(exec))
      const removals = await removePaths(paths, trash.workspace, keeper, policy)
      const entries = removals.flatMap(({ entry }) => entry ?? [])
      const notes = sparedLines(await spare(kept, entries, keeper), trash.workspace)
      runtime.measureLater(entries)
      return { results: removals.filter(({ entry }) => entry?.state !== 'released').map(removalResult), notes }
    },
    render: ({ results, notes }) => [...outcomeLines(results, removalText), ...notes],
  })
}

/** A path that will be turned down anyway needs no review. */
function reviewable(typed: string, policy: Policy): Subject['targets'] {
  try {
    const path = placeOf(typed, policy.workspace)
    assertChangeable(path, policy)
    return policy.unprotected.holds(path) || !inspect(path) ? [] : [{ path, depth: 'tree' }]
  } catch {
    return []
  }
}
