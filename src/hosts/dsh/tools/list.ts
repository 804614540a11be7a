import z from '@deepseek-ai/schemastery'
import { listingLines, searchTrash } from '../../../listing.ts'
import type { ToolDefinition } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { defineTool } from './define.ts'

export function listTool(runtime: Runtime): ToolDefinition {
  return defineTool(runtime, {
    name: 'safety_list',
    description:
      'List the files and folders that were deleted or overwritten in this workspace and kept in the trash, newest first: ' +
      'id, original path, reason, size, time, state. Call it first when a file is missing or has lost content.',
    args: z.object({
      query: z.string().description('Part of a path, or the path of a missing file.'),
      limit: z.natural().min(1).max(1000).default(30).description('Most rows to return. Default 30.'),
    }),
    isReadOnly: true,
    async run({ query, limit }, exec) {
      const trash = await runtime.trashOf(exec.agent?.session)
      return searchTrash(await trash.store.journals(trash.journal.workspace), query ?? '', limit, trash.workspace)
    },
    render: listingLines,
  })
}
