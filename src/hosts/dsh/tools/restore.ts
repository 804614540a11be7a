import z from '@deepseek-ai/schemastery'
import { assertChangeable, selectItems } from '../../../actions.ts'
import { outcomeLines, restoreResults, restoreText } from '../../../outcomes.ts'
import { restore } from '../../../store/restore.ts'
import type { ToolDefinition } from '../dsh.ts'
import { originOf } from '../origin.ts'
import type { Runtime } from '../runtime.ts'
import { defineTool, MOST_ITEMS } from './define.ts'

export function restoreTool(runtime: Runtime): ToolDefinition {
  return defineTool(runtime, {
    name: 'safety_restore',
    description:
      'Bring deleted or overwritten files back from the trash, by original path or by id from safety_list. ' +
      'It never overwrites: if the name is taken, the file comes back as "name (restored-1).ext".',
    args: z.object({
      ids: z.array(z.string().required()).max(MOST_ITEMS).description('Entry ids, to get an exact version.'),
      paths: z
        .array(z.string().required())
        .max(MOST_ITEMS)
        .description('Original paths. Restores the newest version of each, and of all that was kept under a folder.'),
      replace: z.boolean().description('Move a file that has the name to the trash first, and restore in its place.'),
    }),
    async run({ ids, paths, replace }, exec) {
      if (ids.length + paths.length === 0) throw new Error('Give ids or paths. safety_list shows both.')
      const trash = await runtime.trashOf(exec.agent?.session)
      const policy = trash.policy(runtime.adapter.sandboxOf(exec.agent))
      const { items, misses } = selectItems({ ids, paths }, trash.workspace, [
        [trash.journal],
        await trash.store.journals(trash.journal.workspace),
      ])
      const replaceWith = replace ? trash.keeper(originOf(exec)) : undefined
      const outcomes = await restore(items, { replaceWith, authorize: (place) => assertChangeable(place, policy) })
      return {
        results: restoreResults(
          outcomes,
          misses.map(({ asked, error }) => ({ asked, error: `${error}; see safety_list` })),
          trash.workspace,
        ),
      }
    },
    render: ({ results }) => outcomeLines(results, restoreText),
  })
}
