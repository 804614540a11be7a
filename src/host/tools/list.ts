import z from '@deepseek-ai/schemastery'
import { listTrash, rowText } from '../../listing.ts'
import { listEntries } from '../../store/select.ts'
import { findHandPlaced, measure } from '../../store/survey.ts'
import type { ToolDefinition } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { defineTool } from './define.ts'

const MEASURE_MS = 500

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
      const journals = await trash.store.journals(trash.journal.workspace)
      const place = query?.trim() && !query.includes('\0') ? trash.placeOf(query.trim()) : undefined
      // Sizes are a courtesy: a huge folder or a full disk must not hold up the list.
      await measure(listEntries(journals), AbortSignal.timeout(MEASURE_MS)).catch((error) => runtime.warn('measuring', error))
      return listTrash(journals, await findHandPlaced(trash.journal), { query, place, limit })
    },
    render({ rows, total, warnings }) {
      const more = total > rows.length ? [`… and ${total - rows.length} more. Narrow the query or raise the limit.`] : []
      const none = 'No entry matches. A deleted folder is one entry, so give the whole path of a missing file, or no query.'
      return [...(total === 0 ? [none] : rows.map(rowText)), ...more, ...warnings]
    },
  })
}
