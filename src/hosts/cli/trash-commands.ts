/** The commands for the trash: list, restore, remove and purge. */
import { sentenceOf, TrashError } from '../../base/errors.ts'
import { shortPath } from '../../base/paths.ts'
import { counted, formatSize, localTime, nameSome, quoted } from '../../base/text.ts'
import { remove } from '../../calls/remove.ts'
import { purge } from '../../retention/purge.ts'
import { restore } from '../../undo/restore.ts'
import { idsAndPaths } from '../../undo/select-entries.ts'
import { listingLines } from '../../views/list-text.ts'
import { list } from '../../views/list.ts'
import { removalResult, removalText, restoreResult, restoreText } from '../../views/results.ts'
import { assertUser } from './agent.ts'
import { withStore, withWritableStore } from './session.ts'
import type { StoreOptions } from './store-commands.ts'
import { confirm, print, printJson, warn } from './terminal.ts'

interface Options extends StoreOptions {
  limit?: number
  replace?: boolean
  /** In milliseconds. */
  olderThan?: number
  yes?: boolean
}

function report<Result extends { error?: string }>(results: Result[], textOf: (result: Result) => string, json?: boolean): void {
  if (json) printJson(results)
  else for (const result of results) (result.error ? warn : print)([textOf(result)])
  if (results.some(({ error }) => error)) process.exitCode = 1
}

export function listCommand(query: string | undefined, { all, json, limit = Infinity }: Options): Promise<void> {
  return withStore(({ engines, caller, cwd, listed }) => {
    if (all) assertUser()
    const listing = list(engines, { caller, query, limit, all, base: cwd, folder: listed, shownFrom: json || all ? '' : cwd })
    if (json) printJson(listing.rows)
    else if (listing.total === 0 && !query) print([`The trash holds nothing${all ? '' : ` from ${quoted(listed)}. Try --all`}.`])
    else print(listingLines(listing, localTime))
  })
}

export function restoreCommand(wanted: string[], { json, replace }: Options): Promise<void> {
  return withWritableStore(({ engines, caller, cwd }) => {
    const restored = restore(engines, { caller, base: cwd, replace, ...idsAndPaths(wanted) })
    const results = restored.map((each) => restoreResult(each, json ? '' : cwd))
    report(results, restoreText, json)
  })
}

export function removeCommand(paths: string[], { json }: Options): Promise<void> {
  return withWritableStore(({ engines, caller, cwd, configuration: { problems } }) => {
    if (problems.length > 0) throw new TrashError('settings-problems', { problems: problems.map(sentenceOf) })
    const origin = caller.origin ?? {
      tool: 'cli',
      label: `safety-trash remove ${paths.slice(0, 50).join(' ')}`,
      call: crypto.randomUUID(),
    }
    report(remove(engines, { caller: { ...caller, origin }, paths, base: cwd }).removals.map(removalResult), removalText, json)
  })
}

export function purgeCommand(wanted: string[], { all, json, olderThan = 0, yes }: Options): Promise<void> {
  assertUser()
  return withWritableStore(async ({ engines, caller, cwd, purged }) => {
    const asked = { caller, base: cwd, folder: all ? undefined : purged, ...idsAndPaths(wanted) }
    // The count starts with a scan, and what that finds is purged too.
    const counting = purge(engines, { ...asked, until: olderThan > 0 ? Date.now() - olderThan : Infinity, dryRun: true })
    const until = Date.now() - olderThan
    const where = wanted.length > 0 ? `for ${nameSome(wanted)}` : `from ${all ? 'all workspaces' : quoted(purged)}`
    const hasWork = counting.count > 0 || counting.hasOthers
    if (hasWork && !yes) {
      await confirm(`Delete ${counted(counting.count, 'entry', 'entries')} (${formatSize(counting.bytes)}) ${where} for good?`)
    }
    const { results, holders, misses } = hasWork ? purge(engines, { ...asked, until }) : counting
    const outcomes = [...misses, ...results].map(({ failure, ...rest }) => ({ ...rest, error: failure && sentenceOf(failure) }))
    const shown = json ? outcomes : outcomes.filter(({ error }) => error)
    report(shown, ({ path, error }) => `Not purged ${quoted(path)}: ${error}.`, json)
    const files = holders.filter(({ id }) => !id).map(({ path }) => shortPath(cwd, path))
    const entries = holders.flatMap(({ id }) => id ?? [])
    if (files.length > 0) warn([`The same bytes are still kept for the present ${nameSome(files)}.`])
    if (entries.length > 0) warn([`The same bytes are still in the trash, as ${nameSome(entries)}.`])
    const count = results.filter(({ failure }) => !failure).length
    if (!json) print([hasWork ? `Purged ${counted(count, 'entry', 'entries')} ${where}.` : `There is nothing to purge ${where}.`])
  })
}
