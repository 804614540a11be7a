/** What the panel's buttons do. */
import { mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { attempt, type Failure, failure, failureOf, TrashError } from '../../base/errors.ts'
import { inspect } from '../../base/files.ts'
import { shortPath } from '../../base/paths.ts'
import { removeTree } from '../../base/tree.ts'
import { setMetadata } from '../../base/writing.ts'
import type { Engines } from '../../engine/engines.ts'
import { membersOf } from '../../store/entries.ts'
import { draftPath } from '../../store/intents.ts'
import { pathBefore } from '../../store/model.ts'
import { prepareFolder } from '../../store/session-folders.ts'
import { gapOnDisk, plainCopyOf, writeVersion } from '../../store/versions.ts'
import { type Caller, locationFor } from '../caller.ts'
import { purgeSelected } from '../purge.ts'
import { restoreSelected } from '../restore.ts'
import type { Selected } from '../select.ts'
import type { Action, Selection } from '../view.ts'
import { expand } from './refs.ts'

export interface Acted {
  name: string
  /** Set if it came back under another name. */
  as?: string
  failure?: Failure
}

export async function act(
  engines: Engines,
  { caller, action, ...selection }: { caller: Caller; action: Action } & Selection,
): Promise<Acted[]> {
  const { selected, handPlaced, stale } = expand(engines.store, selection)
  const nameOf = (path: string): string => shortPath(caller.configuration.workspace, path)
  const results: Acted[] = stale.map((each) => ({ name: basename(each.ref), failure: each.failure }))
  if (action === 'restore' || action === 'replace') {
    const restored = restoreSelected(engines, caller, selected, action === 'replace')
    return [
      ...results,
      ...handPlaced.map((stored) => ({ name: basename(stored), failure: failure('placed-by-hand') })),
      ...restored.map(({ path, to = path, failure: why }) => ({
        name: nameOf(path),
        as: to === path ? undefined : nameOf(to),
        failure: why,
      })),
    ]
  }
  for (const stored of handPlaced) {
    const why =
      action === 'delete' ? attempt(() => removeTree(stored)) : await moveToSystemTrash(stored).then(() => undefined, failureOf)
    results.push({ name: basename(stored), failure: why })
  }
  const leaving: Selected[] = []
  for (const each of selected) {
    const why = action === 'delete' ? undefined : await handOver(each, caller).then(() => undefined, failureOf)
    if (why) results.push({ name: nameOf(each.path), failure: why })
    else leaving.push(each)
  }
  return [
    ...results,
    ...purgeSelected(engines, caller, leaving).results.map(({ path, failure: why }) => ({ name: nameOf(path), failure: why })),
  ]
}

/** Never falls back to deleting. */
async function moveToSystemTrash(path: string): Promise<void> {
  if (!path.isWellFormed()) throw new TrashError('name-not-text')
  const { default: trash } = await import('trash')
  // With globbing, a file named [ab].txt would take a.txt and b.txt along.
  await trash(path, { glob: false })
  if (inspect(path)) throw new TrashError('system-trash-refused')
}

/** The system trash takes only real files, so what is in the history is written out first. */
async function handOver({ history, entry, path }: Selected, caller: Caller): Promise<void> {
  const members = membersOf(history, entry, path).filter(
    ({ before }) => before!.kind !== 'special' && !gapOnDisk(history, before!),
  )
  if (!members[0] || pathBefore(members[0]) !== path) return
  const plain = plainCopyOf(history, members[0].before!)
  if (plain !== undefined && members.every(({ before }) => plainCopyOf(history, before!))) return moveToSystemTrash(plain)
  const folder = history.exclusively(() => prepareFolder(history, caller.session, locationFor(history, caller)))
  const draft = draftPath(history, { folder: folder.id })
  const written = members.map((change) => ({
    at: join(draft, basename(path)) + pathBefore(change).slice(path.length),
    version: change.before!,
  }))
  try {
    mkdirSync(draft, 0o700)
    for (const { at, version } of written) writeVersion(history, version, at)
    for (const { at, version } of written.toReversed()) setMetadata(at, version)
    await moveToSystemTrash(written[0]!.at)
  } finally {
    removeTree(draft)
  }
}
