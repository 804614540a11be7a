/** Work that runs in the background for as long as the plugin is loaded. */
import { purge } from '../../store/purge.ts'
import { listEntries } from '../../store/select.ts'
import type { Runtime } from './runtime.ts'

const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS

/** After start-up or a change of settings. */
const SOON_MS = 3000

export function installUpkeep(runtime: Runtime): void {
  scheduleUpkeep(runtime)
  const timer = setInterval(() => scheduleUpkeep(runtime), HOUR_MS).unref()
  runtime.signal.addEventListener('abort', () => clearInterval(timer))
}

export function scheduleUpkeep(runtime: Runtime): void {
  setTimeout(
    () => runtime.inBackground('upkeep', () => purgeExpired(runtime).finally(() => runtime.nets.tidy())),
    SOON_MS,
  ).unref()
}

async function purgeExpired({ store, levels, signal }: Runtime): Promise<void> {
  for (const journal of await store.findJournals()) {
    if (signal.aborted) return
    const { settings, problems } = levels.resolve({ workspace: journal.workspace.id, session: journal.session })
    // The level that cannot be read may be the one that says to keep everything.
    if (settings.retentionDays === 0 || settings.bypass || problems.length > 0) continue
    await journal.refresh()
    const cutoff = Date.now() - settings.retentionDays * DAY_MS
    await purge(listEntries([journal]).filter(({ call }) => call.time < cutoff))
  }
}
