/** Puts back what the user chose to keep. The command ran as written, so it is taken out of the call's entries. */
import { relative } from 'node:path'
import { isWithin, Trees } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import type { Entry } from './journal.ts'
import type { Keeper } from './keeper.ts'
import { type Item, locate, restore, type RestoreOutcome } from './restore.ts'
import { holds } from './select.ts'
import { measureAnew } from './survey.ts'

/** Whatever the command has since put in their places goes to the trash through `keeper`. */
export async function spare(paths: string[], entries: Entry[], keeper: Keeper): Promise<RestoreOutcome[]> {
  const kept = new Trees(paths)
  const items = entries
    .filter(({ state }) => state === 'kept')
    .flatMap((entry): Item[] => {
      if (kept.holds(entry.path)) return [{ entry }]
      return entry.kind === 'folder'
        ? paths
            .filter((path) => isWithin(entry.path, path) && holds(entry, path))
            .map((path) => ({ entry, part: relative(entry.path, path) }))
        : []
    })
  const outcomes = await restore(items, { replaceWith: keeper })
  const back = outcomes.filter(({ error }) => error === undefined).map(({ item }) => item)
  const { whole = [], parts = [] } = Object.groupBy(back, ({ part }) => (part ? 'parts' : 'whole'))
  await keeper.journal.change(
    whole.map(({ entry }) => ({ entry, state: 'released' })),
    { durable: false },
  )
  for (const item of parts) await removeTree(locate(item))
  for (const entry of new Set(parts.map((item) => item.entry))) await measureAnew(entry)
  return outcomes
}
