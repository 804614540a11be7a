/** Finishes what a dead process left half done in one journal. */
import { join } from 'node:path'
import { namesIn } from '../base/files.ts'
import { removeTree } from '../base/tree.ts'
import { isUnfinished, type Journal } from './journal.ts'
import { assertDirect } from './locations.ts'
import { isAlive } from './owner.ts'
import { recoverPurge } from './purge.ts'
import { recoverRestore } from './restore.ts'
import { settlePending } from './settle.ts'

/** Does all that it can, and then throws the first failure, if there was one. */
export async function recoverJournal(journal: Journal): Promise<void> {
  await journal.refresh()
  const abandoned = [...journal.entries()].filter((entry) => isUnfinished(entry) && !isAlive(entry.by))
  const failures: unknown[] = []
  const attempt = (step: Promise<void>): Promise<unknown> => step.catch((error) => failures.push(error))

  // Claimed first, since two hosts may start at once.
  const pending = abandoned.filter((entry) => entry.state === 'pending')
  await attempt(
    journal.change(pending.map((entry) => ({ entry, state: 'pending' }))).then((ours) => settlePending(journal, ours)),
  )
  for (const entry of abandoned) {
    if (entry.state === 'restoring') await attempt(recoverRestore(entry))
    if (entry.state === 'purging') await attempt(recoverPurge(entry))
  }
  for (const folder of journal.folders) await attempt(clearDrafts(join(folder, 'tmp')))
  if (failures.length > 0) throw failures[0]
}

async function clearDrafts(folder: string): Promise<void> {
  assertDirect(folder)
  for (const name of await namesIn(folder)) {
    if (/^\d+-\d+-/.test(name) && !isAlive(name)) await removeTree(join(folder, name))
  }
}
