/** The commands that work on the store: list, restore, remove, purge and status. */
import { homedir } from 'node:os'
import { join } from 'node:path'
import { removePaths, selectItems } from '../../actions.ts'
import { UNCONFINED } from '../../circumstances.ts'
import { causeOf, TrashError } from '../../base/errors.ts'
import { realPath } from '../../base/files.ts'
import { listTree, sizeOf } from '../../base/tree.ts'
import { damageIn, listingLines, searchTrash } from '../../listing.ts'
import { MOST_FILES, Nets } from '../../net/nets.ts'
import { removalResult, removalText, restoreResults, restoreText } from '../../outcomes.ts'
import { flatten } from '../../settings/schema.ts'
import type { Entry, Journal } from '../../store/journal.ts'
import { purge } from '../../store/purge.ts'
import type { RestoreOutcome } from '../../store/restore.ts'
import { isEntryId, listEntries } from '../../store/select.ts'
import { Store } from '../../store/store.ts'
import { findMissing, measure } from '../../store/survey.ts'
import { counted, formatSize, quoted } from '../../base/text.ts'
import { SessionTrash } from '../../trash.ts'
import { CLI_SESSION, restoreForUser } from '../../user-restore.ts'
import { type Here, hereAt } from './here.ts'
import { confirm, print, printJson, warn, withProgress } from './terminal.ts'

export interface Options {
  all?: boolean
  json?: boolean
  limit?: number
  replace?: boolean
  /** In milliseconds. */
  olderThan?: number
  yes?: boolean
}

interface Opened {
  here: Here
  store: Store
  journals: Journal[]
}

/** Runs `use` on the store, after finishing whatever a crash left open: that may be why DSH will not start. */
async function withStore({ all }: Options, use: (opened: Opened) => Promise<void>): Promise<void> {
  const here = await hereAt(process.cwd())
  const store = new Store(here.storeHome)
  const failures = await store.recover()
  await new Nets(store, { home: realPath(homedir()), mostFiles: MOST_FILES, isAsToolLeft: () => false, onChange: () => {} })
    .recover()
    .catch((error) => failures.push(error))
  warn(failures.map((error) => `Recovery after a crash failed: ${causeOf(error)}.`))
  try {
    await use({ here, store, journals: all || here.known ? await store.journals(all ? undefined : here.known) : [] })
  } finally {
    store.close()
  }
}

function report<Result extends { error?: string }>(
  results: Result[],
  textOf: (result: Result) => string,
  { json }: Options,
): void {
  if (json) printJson(results)
  else for (const result of results) (result.error ? warn : print)([textOf(result)])
  if (results.some(({ error }) => error)) process.exitCode = 1
}

export function list(query: string | undefined, options: Options): Promise<void> {
  return withStore(options, async ({ here, journals }) => {
    const listing = await searchTrash(
      journals,
      query ?? '',
      options.limit ?? Infinity,
      here.cwd,
      options.json || options.all ? '' : here.cwd,
    )
    if (options.json) printJson(listing.rows)
    else if (listing.total === 0 && !query) {
      print([`The trash holds nothing${options.all ? '' : ` from ${quoted(here.workspace)}. Try --all`}.`])
    } else print(listingLines({ ...listing, warnings: [] }))
    warn(listing.warnings)
  })
}

export function restore(wanted: string[], options: Options): Promise<void> {
  // An id or a path says which workspace is meant.
  return withStore({ all: true }, async ({ here, store, journals }) => {
    const { ids = [], paths = [] } = Object.groupBy(wanted, (each) => (isEntryId(each.trim()) ? 'ids' : 'paths'))
    const { items, misses } = selectItems({ ids, paths }, here.cwd, [journals])
    const outcomes = await withProgress('Restoring', items.length, async (onProgress) => {
      const all: RestoreOutcome[] = []
      for (const [{ path }, own] of Map.groupBy(items, ({ entry }) => entry.call.journal.workspace)) {
        all.push(
          ...(await restoreForUser(
            new SessionTrash(store, here.levels, path, CLI_SESSION, here.team),
            own,
            Boolean(options.replace),
            (done) => onProgress(all.length + done),
          )),
        )
      }
      return all
    })
    report(restoreResults(outcomes, misses, options.json ? '' : here.cwd), restoreText, options)
  })
}

export function remove(paths: string[], options: Options): Promise<void> {
  return withStore(options, async ({ here, store }) => {
    if (here.problems.length > 0) throw new TrashError(here.problems.join(' '))
    const trash = new SessionTrash(store, here.levels, here.workspace, CLI_SESSION, here.team)
    const keeper = trash.keeper({ tool: 'cli', label: `safety-trash remove ${paths.slice(0, 50).join(' ')}` })
    const removals = await withProgress('Removing', paths.length, (onProgress) =>
      removePaths(paths, here.cwd, keeper, trash.policy(UNCONFINED), onProgress),
    )
    report(removals.map(removalResult), removalText, options)
  })
}

const bytesOf = (entries: Entry[]): number => entries.reduce((sum, { state, size = 0 }) => sum + (state === 'kept' ? size : 0), 0)

export function purgeEntries(options: Options): Promise<void> {
  return withStore(options, async ({ here, journals }) => {
    const cutoff = Date.now() - (options.olderThan ?? 0)
    const entries = listEntries(journals).filter(({ call }) => call.time <= cutoff)
    if (entries.length === 0) return options.json ? printJson([]) : print(['There is nothing to purge.'])
    await measure(entries, AbortSignal.timeout(2000)).catch((error) => warn([`Sizes are incomplete: ${causeOf(error)}.`]))
    const what = `${counted(entries.length, 'entry', 'entries')} (${formatSize(bytesOf(entries))}) from ${options.all ? 'all workspaces' : quoted(here.workspace)}`
    if (!options.yes && !(await confirm(`Delete ${what} for good?`))) throw new TrashError('Nothing was purged.')

    const outcomes = await withProgress('Purging', entries.length, (onProgress) => purge(entries, { onProgress }))
    const results = outcomes.map(({ entry: { id, path }, error }) => ({ id, path, error }))
    report(
      options.json ? results : results.filter(({ error }) => error),
      ({ path, error }) => `Not purged ${quoted(path)}: ${error}.`,
      options,
    )
    if (!options.json) print([`Purged ${counted(results.filter(({ error }) => !error).length, 'entry', 'entries')}.`])
  })
}

export function status(options: Options): Promise<void> {
  return withStore(options, async ({ here, store, journals }) => {
    const entries = listEntries(journals)
    const kept = entries.filter(({ state }) => state === 'kept')
    await withProgress('Measuring', 1, () => measure(kept)).catch((error) => warn([`Sizes are incomplete: ${causeOf(error)}.`]))
    const netBytes =
      options.all || here.known ? sizeOf(await listTree(join(store.home, 'net', options.all ? '' : here.known!.id))) : 0
    const missing = (await findMissing(kept)).map(
      ({ id, path }) => `The copy of ${quoted(path)} (id ${id}) is missing from the trash.`,
    )
    const damage = [...here.problems, ...journals.flatMap(damageIn), ...missing]
    const folders = journals.flatMap((journal) => [...journal.folders])
    const { workspace, settings, team } = here
    if (damage.length > 0) process.exitCode = 1
    if (options.json) {
      return printJson({
        store: store.home,
        workspace,
        entries: kept.length,
        bytes: bytesOf(kept),
        netBytes,
        folders,
        settings,
        team: { mode: team.mode, rules: team.rules },
        damage,
      })
    }
    print([
      `Store:      ${store.home}`,
      `Workspace:  ${options.all ? 'all' : workspace}`,
      `Trash:      ${counted(kept.length, 'entry', 'entries')}, ${formatSize(bytesOf(kept))}`,
      `Net:        ${formatSize(netBytes)}`,
      'Settings:',
      ...Object.entries(flatten(settings)).map(([field, value]) => `  ${field}: ${JSON.stringify(value)}`),
      ...(team.mode || team.rules.length > 0
        ? [`Team policy: ${team.mode ? `mode ${team.mode}, ` : ''}${counted(team.rules.length, 'rule')}`]
        : []),
      damage.length > 0 ? 'Damaged:' : 'Nothing is damaged.',
      ...damage.map((line) => `  ${line}`),
    ])
  })
}
