import z from '@deepseek-ai/schemastery'
import { listingLines } from '../../../views/list-text.ts'
import type { ToolDefinition } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { defineTool } from './define.ts'

export function listTool(runtime: Runtime): ToolDefinition {
  return defineTool(runtime, {
    name: 'safety_list',
    description:
      'List the files and folders that were deleted or overwritten in this workspace and kept in the trash, newest first. ' +
      'Call it first when a file is missing or has lost content.',
    args: z.object({
      query: z.string().description('Part of a path.'),
      limit: z.natural().min(1).max(1000).default(30).description('Default 30.'),
    }),
    isReadOnly: true,
    run: ({ query, limit }, caller, base) => runtime.service.ask('list', { caller, query, limit, base }),
    render: (listing) => listingLines(listing),
  })
}
