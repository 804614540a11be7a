/** Deletes all that the store has of a workspace, also if its history is damaged. Only its settings stay. */
import { ftruncateSync, renameSync, unlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { withDescriptor } from '../base/descriptors.ts'
import { hasCode, TrashError } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { removeTree } from '../base/tree.ts'
import { recover } from '../calls/end.ts'
import type { Engines } from '../calls/engine.ts'
import { WORKSPACE_TRASH } from '../settings/location.ts'
import { spaceOfTrees } from '../store/disk-space.ts'
import { HISTORY_FILE } from '../store/history.ts'
import { hookSessionsIn, SessionFiles } from '../store/hook-sessions.ts'
import { leasesOf } from '../store/leases.ts'
import { withLock } from '../store/lock.ts'
import { takeNotices } from '../store/notices.ts'
import { sessionsIn } from '../store/steps.ts'
import type { Store } from '../store/store.ts'
import { intentsOf } from '../store/trash/intents.ts'
import { assertDirect, removeIfEmpty, sessionFolders, sessionFoldersByName } from '../store/trash/session-folders.ts'
import { DATABASE_SUFFIXES } from '../store/unit-paths.ts'
import { forgetUse } from '../store/use.ts'
import type { Workspace } from '../store/workspaces.ts'

/** Its session folders, without one that another history has files in too, as format 1 allowed in a custom location. */
export function ownFolders(store: Store, workspace: Workspace): string[] {
  const listedBy = (some: Workspace[]): string[] =>
    store.visit(some, sessionFolders).flatMap(({ result = [] }) => result.map(({ path }) => path))
  const named = sessionFoldersByName(store.home, workspace)
  const others = listedBy([workspace]).filter((path) => !named.includes(path) && inspect(path))
  const shared = others.length > 0 ? listedBy(store.workspaces.all().filter(({ id }) => id !== workspace.id)) : []
  return [...named, ...others.filter((path) => !shared.includes(path))]
}

/** The bytes that `forget` frees. */
export const spaceOfWorkspace = (store: Store, workspace: Workspace): number =>
  spaceOfTrees([store.workspaces.folderOf(workspace.id), ...ownFolders(store, workspace)], store.monitor)

/** @throws TrashError, with nothing deleted, if a running command has moved files into its trash, or its history cannot be deleted. */
export function forget(engines: Engines, workspace: Workspace): void {
  const { store } = engines
  const { home, monitor, workspaces } = store
  const folder = workspaces.folderOf(workspace.id)
  const folders = ownFolders(store, workspace)
  const [visited] = engines.visit([workspace], (engine) => {
    const { history } = engine
    // What a crash has left in the trash goes back first.
    attempt('finishing calls before forgetting', () => engine.exclusively(() => recover(engine)))
    return { sessions: sessionsIn(history), isBusy: leasesOf(history).some(({ id }) => intentsOf(history, id).length > 0) }
  })
  const { sessions = [], isBusy = false } = visited?.result ?? {}
  if (isBusy) throw new TrashError('call-running')
  engines.release(workspace)
  withLock(folder, monitor, () => {
    assertDeletable(join(folder, HISTORY_FILE))
    for (const path of folders) removeSessionFolder(path, store)
    forgetUse(folder)
    for (const suffix of DATABASE_SUFFIXES) destroy(join(folder, HISTORY_FILE + suffix))
  })
  const ofHooks = hookSessionsIn(home, workspace.path)
  for (const session of [...sessions, ...ofHooks]) takeNotices(home, session)
  for (const session of ofHooks) new SessionFiles(home, session).remove()
  // Its settings go by its number, and forgetting must not loosen them.
  const hasSettings = [workspace.id, `${workspace.id}.json`].some((name) => inspect(join(home, 'settings', name)))
  workspaces.remove(workspace, { keepsNumber: hasSettings })
}

/** Windows neither deletes nor renames a file that SQLite has open, so a rename tells whether another program has. */
function assertDeletable(file: string): void {
  if (process.platform !== 'win32' || !inspect(file)) return
  try {
    renameSync(file, `${file}-tried`)
  } catch (error) {
    throw hasCode(error, 'EBUSY', 'EPERM') ? new TrashError('history-open') : error
  }
  renameSync(`${file}-tried`, file)
}

function removeSessionFolder(path: string, { monitor }: Store): void {
  assertDirect(path)
  removeTree(path, monitor)
  const parent = dirname(path)
  if (basename(parent) === WORKSPACE_TRASH || parent.endsWith('-trash-root')) removeIfEmpty(parent)
}

/** Another process may have the file open, which would keep its bytes on the disk. Shared memory must not be cut short. */
function destroy(file: string): void {
  if (!inspect(file)) return
  if (file.endsWith('-shm')) return unlinkSync(file)
  withDescriptor(file, 'r+', (descriptor) => {
    unlinkSync(file)
    ftruncateSync(descriptor)
  })
}
