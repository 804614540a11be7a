import z from '@deepseek-ai/schemastery'
import { restoreResult, restoreText, resultLines } from '../../../views/results.ts'
import type { ToolDefinition } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { defineTool, MOST_ITEMS } from './define.ts'

const NOT_FOUND = ['no-such-entry', 'nothing-kept']

export function restoreTool(runtime: Runtime): ToolDefinition {
  return defineTool(runtime, {
    name: 'safety_restore',
    description:
      'Bring deleted or overwritten files back from the trash, by original path or by id from safety_list. ' +
      'If the name is taken, the file comes back as "name (restored-1).ext".',
    args: z.object({
      ids: z.array(z.string().required()).max(MOST_ITEMS).description('For an exact version.'),
      paths: z
        .array(z.string().required())
        .max(MOST_ITEMS)
        .description('Each as it was before its latest loss. A folder means all under it.'),
      replace: z.boolean().description('Restore in place, and move what has the name to the trash.'),
    }),
    async run({ ids, paths, replace }, caller, base) {
      if (ids.length + paths.length === 0) throw new Error('Give ids or paths. safety_list shows both.')
      const restored = await runtime.service.ask('restore', { caller, ids, paths, replace, base })
      const results = restored.map((each) => {
        const result = restoreResult(each, base)
        return NOT_FOUND.includes(each.failure?.code ?? '') ? { ...result, error: `${result.error}; see safety_list` } : result
      })
      return { results }
    },
    render: ({ results }) => resultLines(results, restoreText),
  })
}
