/** What lies at the top of the home folder and beside the workspace is not kept. Its names are compared, so that a loss is told. */
import { readdirSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { realPath } from '../base/files.ts'
import { Trees } from '../base/paths.ts'
import { mightReach, type Sandbox } from '../policy/sandbox.ts'
import { changeBefore } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import type { Call } from '../store/leases.ts'

/** The names are stored with the call's lease. */
const MOST_NAMES = 500

/** Other programs make and remove these all the time. */
const PASSING = /(^|[._-])(lock|te?mp|sw[a-p]|part|crdownload|wal|shm|journal)([._-]|$)|^~|~$/i

/** A hidden file is nearly always some program's own state, while a hidden folder may be `.ssh`. */
function lastingNamesIn(folder: string): string[] | undefined {
  return attempt('listing a folder beside the workspace', () => readdirSync(folder, { withFileTypes: true }))
    ?.filter((each) => (each.isDirectory() || !each.name.startsWith('.')) && !PASSING.test(each.name))
    .map(({ name }) => name)
}

export function neighboursOf({ workspace }: History, sandbox: Sandbox): Call['neighbours'] {
  const folders = new Set([realPath(homedir()), dirname(workspace.path)]).difference(new Set([realPath(tmpdir())]))
  const listed = [...folders].flatMap((folder) => {
    const names = lastingNamesIn(folder)?.filter((name) => mightReach(sandbox, join(folder, name)))
    return names && names.length <= MOST_NAMES ? [[folder, names] as const] : []
  })
  return Object.fromEntries(listed)
}

/** The neighbours that have gone since the call began, and that were neither covered nor named by its command. */
export function vanishedDuring(
  history: History,
  { neighbours = {}, claims, outerRoots = [], limits }: Call,
  step: number | undefined,
): string[] {
  const gone = Object.entries(neighbours).flatMap(([folder, before]) => {
    const now = new Set(lastingNamesIn(folder))
    return before.filter((name) => !now.has(name)).map((name) => join(folder, name))
  })
  if (gone.length === 0) return []
  const intended = new Trees([...(claims?.paths ?? []), ...outerRoots, ...limits.unprotected])
  const isRecorded = (path: string): boolean =>
    step !== undefined && history.read(() => changeBefore(history, path))?.step === step
  return gone.filter((path) => !intended.holds(path) && !isRecorded(path))
}
