import z from '@deepseek-ai/schemastery'
import { assertChangeable, selectItems } from '../../actions.ts'
import { shortPath } from '../../files/paths.ts'
import { originalPath, restore } from '../../store/restore.ts'
import { quoted } from '../../text.ts'
import type { ToolDefinition } from '../dsh.ts'
import { originOf } from '../origin.ts'
import type { Runtime } from '../runtime.ts'
import { defineTool, MOST_ITEMS, outcomeLines } from './define.ts'

interface Result {
  path: string
  restoredTo?: string
  /** The id under which the replaced file is now kept. */
  replacedId?: string
  error?: string
}

export function restoreTool(runtime: Runtime): ToolDefinition {
  return defineTool(runtime, {
    name: 'safety_restore',
    description:
      'Bring deleted or overwritten files back from the trash, by original path or by id from safety_list. ' +
      'It never overwrites: if the name is taken, the file comes back as "name (restored-1).ext".',
    args: z.object({
      ids: z.array(z.string().required()).max(MOST_ITEMS).description('Entry ids, to get an exact version.'),
      paths: z.array(z.string().required()).max(MOST_ITEMS).description('Original paths. Restores the newest version of each, and of all that was kept under a folder.'),
      replace: z.boolean().description('Move a file that has the name to the trash first, and restore in its place.'),
    }),
    async run({ ids, paths, replace }, exec) {
      if (ids.length + paths.length === 0) throw new Error('Give ids or paths. safety_list shows both.')
      const trash = await runtime.trashOf(exec.agent?.session)
      const situation = trash.situation(runtime.adapter.sandboxOf(exec.agent))
      const { items, misses } = selectItems({ ids, paths }, trash.workspace, trash, await trash.store.journals(trash.journal.workspace))
      const replaceWith = replace ? trash.keeper(originOf(exec)) : undefined
      const outcomes = await restore(items, { replaceWith, authorize: (place) => assertChangeable(place, situation) })
      const shown = (path: string): string => shortPath(trash.workspace, path)
      const results = outcomes.map((outcome): Result => {
        const path = shown(originalPath(outcome.item))
        return outcome.error === undefined ? { path, restoredTo: shown(outcome.to), replacedId: outcome.replaced?.id } : { path, error: outcome.error }
      })
      return { results: [...misses.map(({ asked, error }): Result => ({ path: asked, error: `${error}; see safety_list` })), ...results] }
    },
    render: ({ results }) =>
      outcomeLines(results, ({ path, restoredTo, replacedId, error }) => {
        if (error) return `Not restored ${quoted(path)}: ${error}.`
        if (restoredTo !== path) return `Restored ${quoted(path)} as ${quoted(restoredTo!)}, since the name is taken.`
        return `Restored ${quoted(path)}.${replacedId ? ` What was there is now in the trash (id ${replacedId}).` : ''}`
      }),
  })
}
