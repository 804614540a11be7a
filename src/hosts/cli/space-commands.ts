/** The commands that free space, tidy and forget, and what `status` says about it. */
import { sentenceOf, TrashError } from '../../base/errors.ts'
import { placeOf, realPath } from '../../base/files.ts'
import { sumOf } from '../../base/lists.ts'
import { isWithin } from '../../base/paths.ts'
import { counted, formatSize, localTime, nameSome, quoted } from '../../base/text.ts'
import { forget, spaceOfWorkspace } from '../../retention/forget.ts'
import { tidy } from '../../retention/upkeep.ts'
import type { Store } from '../../store/store.ts'
import type { Workspace } from '../../store/workspaces.ts'
import { type Disk, purgeableIn, type StoreSpace, type WorkspaceSpace } from '../../views/trash/types.ts'
import { assertUser } from './agent.ts'
import { withWritableStore } from './session.ts'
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

export const diskText = ({ name, free, size }: Disk): string => `${name}, with ${formatSize(free)} free of ${formatSize(size)}`

const stateOf = ({ failure, state }: WorkspaceSpace): string =>
  failure ? (failure.code === 'history-damaged' ? 'damaged' : 'unusable') : state === 'active' ? 'exists' : state

/** A table of the workspaces, and what would free their space. */
export function workspaceLines({ workspaces }: StoreSpace): string[] {
  if (workspaces.length === 0) return []
  const line = (size: string, freed: string, used: string, state: string, path: string): string =>
    `  ${size.padStart(8)}  ${freed.padStart(11)}  ${used.padEnd(10)}  ${state.padEnd(8)}  ${path}`
  const gone = workspaces.filter(({ state, failure }) => state === 'gone' && !failure)
  const ofGone = `, of which ${formatSize(sumOf(gone, purgeableIn))} from ${counted(gone.length, 'workspace that is', 'workspaces that are')} gone`
  return [
    'Workspaces:',
    line('Size', 'Purge frees', 'Last used', 'Folder', 'Path'),
    ...workspaces.map((each) =>
      line(formatSize(each.bytes), formatSize(purgeableIn(each)), localTime(each.lastUse).slice(0, 10), stateOf(each), each.path),
    ),
    `  safety-trash purge --all frees ${formatSize(sumOf(workspaces, purgeableIn))}${gone.length > 0 ? ofGone : ''}.`,
    "  safety-trash forget <path> frees a workspace's whole size.",
  ]
}
