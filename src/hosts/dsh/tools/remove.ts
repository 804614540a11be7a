import z from '@deepseek-ai/schemastery'
import { failureIn, sentenceOf } from '../../../base/errors.ts'
import { Trees } from '../../../base/paths.ts'
import { type Policy, policyOf } from '../../../policy/policy.ts'
import { removablePlace } from '../../../policy/protected.ts'
import type { Subject } from '../../../policy/review/review.ts'
import { removalResult, removalText, resultLines } from '../../../views/results.ts'
import type { ToolDefinition } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { defineTool, MOST_ITEMS } from './define.ts'

export function removeTool(runtime: Runtime): ToolDefinition {
  return defineTool(runtime, {
    name: 'safety_remove',
    description:
      'Delete files, folders or links by moving them to the trash. It frees no disk space. Use it when a shell deletion is refused.',
    args: z.object({
      paths: z
        .array(z.string().required())
        .min(1)
        .max(MOST_ITEMS)
        .required()
        .description('Literal paths, absolute or relative to the working directory. No globs.'),
    }),
    async run({ paths }: { paths: string[] }, caller, base, exec) {
      const { configuration, sandbox } = caller
      if (configuration.settings.bypass) {
        throw new Error('The user has turned the trash off (bypass), so nothing was removed. Delete with the shell.')
      }
      if (configuration.problems.length > 0) {
        throw new Error(`${configuration.problems.map(sentenceOf).join(' ')} Ask the user to correct it.`)
      }
      const policy = policyOf(configuration, sandbox)
      const targets = policy.isReviewed ? reviewable(paths, base, policy) : []
      const spared = targets.length > 0 ? await runtime.review(exec, { targets, searches: [], unknown: [] }, caller) : []
      const { removals, ended } = await runtime.service.ask('remove', { caller, paths, base })
      const { lines } = await runtime.service.ask('putBackSpared', { caller, ended, spared })
      const back = new Trees(spared)
      return { results: removals.filter(({ place = '' }) => !back.holds(place)).map(removalResult), notes: lines }
    },
    render: ({ results, notes }) => [...resultLines(results, removalText), ...notes],
  })
}

/** A path that will be turned down anyway needs no review. */
function reviewable(paths: string[], base: string, policy: Policy): Subject['targets'] {
  const places: string[] = []
  for (const typed of paths) failureIn(() => places.push(removablePlace(typed, base, policy)))
  return places.filter((path) => !policy.unprotected.holds(path)).map((path) => ({ path, depth: 'tree' }))
}
