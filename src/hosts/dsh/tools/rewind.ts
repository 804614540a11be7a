import z from '@deepseek-ai/schemastery'
import { placeOf } from '../../../base/files.ts'
import { planLines } from '../../../views/history-text.ts'
import type { TakenBack } from '../../../undo/take-back.ts'
import type { ToolDefinition } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { defineTool, linesForModel, MOST_ITEMS } from './define.ts'

function verdictOf({ status, step }: TakenBack): string {
  if (status === 'done') return `Done, as step ${step}. Read changed files again before you edit them.`
  if (status === 'conflict') {
    return 'Nothing was changed, because of the conflicts. Leave those paths out with paths, or ask the user.'
  }
  return status === 'planned' ? 'This is only the plan. Nothing was changed.' : 'There was nothing to change.'
}

export function rewindTool(runtime: Runtime): ToolDefinition {
  return defineTool(runtime, {
    name: 'safety_rewind',
    description:
      'Put files and git state back exactly as before one of your steps (see safety_history), taking back your later steps too. ' +
      "The user's own edits stay; a conflict with them changes nothing.",
    args: z.object({
      step: z.natural().min(1).required(),
      only: z.boolean().description('Undo this step alone.'),
      paths: z.array(z.string().required()).max(MOST_ITEMS).description('Only these paths.'),
      dryRun: z.boolean(),
    }),
    async run({ step, only, paths, dryRun }: { step: number; only: boolean; paths: string[]; dryRun: boolean }, caller, base) {
      const places = paths.length > 0 ? paths.map((path) => placeOf(path, base)) : undefined
      const result = await runtime.service.ask('takeBack', {
        caller,
        target: { kind: only ? 'undo' : 'rewind', step },
        paths: places,
        dryRun,
      })
      const lines = linesForModel(planLines(result.plan, { base, mostFiles: 40, mostLines: 0 }))
      return { status: result.status, step: result.step, lines: [...lines, verdictOf(result)] }
    },
    render: ({ lines }) => lines,
  })
}
