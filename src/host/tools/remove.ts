import z from '@deepseek-ai/schemastery'
import { removePaths } from '../../actions.ts'
import { outcomeLines, removalResult, removalText } from '../../outcomes.ts'
import type { ToolDefinition } from '../dsh.ts'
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
      paths: z.array(z.string().required()).min(1).max(MOST_ITEMS).required().description('Literal paths, absolute or relative to the workspace. No globs.'),
    }),
    async run({ paths }, exec) {
      const trash = await runtime.trashOf(exec.agent?.session)
      if (trash.settings.bypass) throw new Error('The user has turned the trash off (bypass), so nothing was removed. Delete with the shell.')
      if (trash.problems.length > 0) throw new Error(`${trash.problems.join(' ')} Ask the user to correct it.`)
      const situation = trash.situation(runtime.adapter.sandboxOf(exec.agent))
      const removals = await removePaths(paths, trash.workspace, trash, trash.keeper(originOf(exec)), situation)
      runtime.measureLater(removals.flatMap(({ entry }) => entry ?? []))
      return { results: removals.map(removalResult) }
    },
    render: ({ results }) => outcomeLines(results, removalText),
  })
}
