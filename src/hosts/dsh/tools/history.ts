import z from '@deepseek-ai/schemastery'
import { placeOf } from '../../../base/files.ts'
import { stepLines } from '../../../views/history-text.ts'
import type { ToolDefinition } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { defineTool, linesForModel } from './define.ts'

export function historyTool(runtime: Runtime): ToolDefinition {
  return defineTool(runtime, {
    name: 'safety_history',
    description:
      'List the numbered steps that changed this workspace, newest first: your calls, undos, and changes from outside.',
    args: z.object({
      path: z.string().description('Only this file or folder.'),
      step: z.natural().min(1).description("Show this step's diff."),
      limit: z.natural().min(1).max(200).default(15),
    }),
    isReadOnly: true,
    async run({ path: typed, step, limit }, caller, base) {
      const path = typed ? placeOf(typed, base) : undefined
      const { service } = runtime
      const steps = step
        ? [await service.ask('showStep', { caller, step, path })]
        : await service.ask('log', { caller, path, limit })
      const lines = steps.flatMap((each) => stepLines(each, { base, mostFiles: step ? 50 : 8, mostLines: path ? 400 : 80 }))
      return { lines: steps.length > 0 ? linesForModel(lines) : ['No step has changed anything here.'] }
    },
    render: ({ lines }) => lines,
  })
}
