/** A restore that a person asked for. It has their authority, not the agent's, and the model hears of it. */
import { assertChangeable } from './actions.ts'
import { UNCONFINED } from './circumstances.ts'
import { shortPath } from './base/paths.ts'
import { leaveNotice } from './store/notices.ts'
import { type Item, restore, type RestoreOutcome } from './store/restore.ts'
import { nameSome } from './base/text.ts'
import type { SessionTrash } from './trash.ts'

export const REPLACE_TOOL = 'replace'

/** What the command line does is filed under this session, which has no model. */
export const CLI_SESSION = 'command-line'

export async function restoreForUser(
  trash: SessionTrash,
  items: Item[],
  replace: boolean,
  onProgress?: (done: number) => void,
): Promise<RestoreOutcome[]> {
  const policy = trash.policy(UNCONFINED)
  const replaceWith = replace ? trash.keeper({ tool: REPLACE_TOOL, label: '' }) : undefined
  const outcomes = await restore(items, { replaceWith, onProgress, authorize: (place) => assertChangeable(place, policy) })
  const done = outcomes.filter((outcome) => outcome.error === undefined)
  // The session that the user is in, and those that had lost the files.
  for (const journal of new Set([trash.journal, ...done.map(({ item }) => item.entry.call.journal)])) {
    const paths = done.filter(({ item }) => journal === trash.journal || item.entry.call.journal === journal).map(({ to }) => to)
    tellModel(trash, journal.session, 'restored from the trash', paths)
  }
  return outcomes
}

export function tellModel({ store, workspace }: SessionTrash, session: string, what: string, paths: string[]): void {
  if (paths.length === 0 || session === CLI_SESSION) return
  try {
    leaveNotice(store.home, session, `The user ${what}: ${nameSome(paths.map((path) => shortPath(workspace, path)))}.`)
  } catch {
    // The files are back all the same, and that is what the user must be told.
  }
}
