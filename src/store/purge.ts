/** Removes entries from the trash for good. */
import { causeOf, DISK_FULL, ignoring } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { removeTree } from '../base/tree.ts'
import type { Change, Entry } from './journal.ts'
import { locate } from './restore.ts'
import { pruneSlots } from './slot-files.ts'

export interface PurgeOutcome {
  entry: Entry
  error?: string
}

export interface PurgeOptions {
  /** Takes the kept file or folder at `path` away. The default deletes it. */
  dispose?: (path: string) => Promise<void>
  onProgress?: (done: number) => void
}

const BATCH = 256

/** Purges each entry. One that holds no files any more just leaves the list. One failure does not stop the rest. */
export async function purge(entries: Entry[], { dispose = removeTree, onProgress }: PurgeOptions = {}): Promise<PurgeOutcome[]> {
  const outcomes: PurgeOutcome[] = []
  for (const [journal, all] of Map.groupBy(entries, (entry) => entry.call.journal)) {
    for (let start = 0; start < all.length; start += BATCH) {
      const batch = all.slice(start, start + BATCH)
      await journal.refresh()
      const kept = batch.filter((entry) => entry.state === 'kept')
      // A full disk is just when people purge, so then the files go although the intent could not be written.
      const claim = journal.change(kept.map((entry) => ({ entry, state: 'purging' })))
      const claimed = new Set((await claim.catch(ignoring(...DISK_FULL))) ?? kept)
      const changes: Change[] = []
      for (const entry of batch) {
        const isBusy = !claimed.has(entry) && !['restored', 'not-kept', 'purged'].includes(entry.state)
        let error = isBusy ? 'something else is working on it; try again' : undefined
        if (claimed.has(entry)) error = await disposeOf(entry, dispose).then(() => undefined, causeOf)
        if (!isBusy) changes.push({ entry, state: error ? 'kept' : 'purged' })
        outcomes.push({ entry, error })
        onProgress?.(outcomes.length)
      }
      await pruneSlots([...claimed])
      await journal.change(changes, { durable: false })
    }
  }
  return outcomes
}

async function disposeOf(entry: Entry, dispose: (path: string) => Promise<void>): Promise<void> {
  const path = locate({ entry })
  if (inspect(path)) await dispose(path)
}

/** Ends a purge whose process died. What is left stays listed: it may have been bound for the system trash. */
export async function recoverPurge(entry: Entry): Promise<void> {
  const remains = inspect(locate({ entry }))
  await entry.call.journal.change([{ entry, state: remains ? 'kept' : 'purged' }], { durable: false })
  await pruneSlots([entry])
}
