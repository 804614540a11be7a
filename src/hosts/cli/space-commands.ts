/** The commands that free space: tidy and forget. */
import { sentenceOf, TrashError } from '../../base/errors.ts'
import { placeOf, realPath } from '../../base/files.ts'
import { isWithin } from '../../base/paths.ts'
import { formatSize, nameSome, quoted } from '../../base/text.ts'
import { forget, spaceOfWorkspace } from '../../retention/forget.ts'
import { tidy } from '../../retention/upkeep.ts'
import type { Store } from '../../store/store.ts'
import type { Workspace } from '../../store/workspaces.ts'
import { assertUser } from './agent.ts'
import { withWritableStore } from './project.ts'
import { confirm, print, printJson, warn } from './terminal.ts'

export function tidyCommand({ all, json }: { all?: boolean; json?: boolean }): Promise<void> {
  return withWritableStore(({ engines, caller }) => {
    const { failures, ...sizes } = tidy(engines, { caller, all })
    warn(failures.map(({ path, failure }) => `Not tidied ${quoted(path)}: ${sentenceOf(failure)}.`))
    if (failures.length > 0) process.exitCode = 1
    if (json) printJson(sizes)
    else print([`The history and the trash took ${formatSize(sizes.before)}, and now take ${formatSize(sizes.after)}.`])
  })
}

/** A folder that is typed must be the workspace itself: the history above it is far more than was asked for. */
function workspaceToForget(store: Store, typed: string | undefined, cwd: string, own: string): Workspace {
  const path = typed === undefined ? own : realPath(placeOf(typed, cwd))
  const workspace = store.workspaces.find(path) ?? store.workspaces.get(typed ?? '')
  if (!workspace || !store.hasHistory(workspace)) throw new TrashError('no-history', { path })
  return workspace
}

export function forgetCommand(typed: string | undefined, { yes, json }: { yes?: boolean; json?: boolean }): Promise<void> {
  assertUser()
  return withWritableStore(async ({ engines, cwd, configuration }) => {
    const { store } = engines
    const workspace = workspaceToForget(store, typed, cwd, configuration.workspace)
    const { path } = workspace
    const bytes = spaceOfWorkspace(store, workspace)
    if (!yes) await confirm(`Delete the whole history and trash of ${quoted(path)} (${formatSize(bytes)}) for good?`)
    forget(engines, workspace)
    const overlapping = store.workspaces
      .all()
      .filter((other) => store.hasHistory(other) && (isWithin(other.path, path) || isWithin(path, other.path)))
      .map((other) => other.path)
    if (json) return printJson({ workspace: path, bytes, overlapping })
    print([`Forgot ${quoted(path)}, which frees ${formatSize(bytes)}. Its files are untouched.`])
    if (overlapping.length > 0) warn([`Some of the same files may still be in the history of ${nameSome(overlapping)}.`])
  })
}
