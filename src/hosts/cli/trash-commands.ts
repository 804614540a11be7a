/** The commands for the trash: list, restore, remove and purge. */
import { sentenceOf, TrashError } from '../../base/errors.ts'
import { shortPath } from '../../base/paths.ts'
import { counted, formatSize, localTime, nameSome, quoted } from '../../base/text.ts'
import { remove } from '../../calls/remove.ts'
import type { Holder } from '../../retention/purge-history.ts'
import { purge, type PurgeResult } from '../../retention/purge.ts'
import { restore } from '../../undo/restore.ts'
import { idsAndPaths } from '../../undo/select-entries.ts'
import { listingLines } from '../../views/list-text.ts'
import { list } from '../../views/list.ts'
import { removalResult, removalText, restoreResult, restoreText } from '../../views/results.ts'
import { assertUser } from './agent.ts'
import { withStore, withWritableStore } from './project.ts'
import { confirm, print, printJson, warn } from './terminal.ts'

interface Options {
  all?: boolean
  json?: boolean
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

/** As in "2 entries and 1 history whose folder is gone". */
function whatGoes({ count, hasOthers, gone }: PurgeResult): string {
  const parts = [
    count > 0 && counted(count, 'entry', 'entries'),
    count === 0 && hasOthers && 'the commands and old versions that no entry lists',
    gone.length > 0 && counted(gone.length, 'history whose folder is gone', 'histories whose folders are gone'),
  ]
  return parts.filter(Boolean).join(' and ')
}

function holderLines(holders: Holder[], cwd: string): string[] {
  const { files, entries, aside } = Object.groupBy(holders, ({ id, isSetAside }) =>
    id ? 'entries' : isSetAside ? 'aside' : 'files',
  )
  const names = (some: Holder[]): string => nameSome(some.map(({ id, path }) => id ?? shortPath(cwd, path)))
  return [
    ...(files ? [`The same bytes are still kept for the present ${names(files)}.`] : []),
    ...(entries ? [`The same bytes are still in the trash, as ${names(entries)}.`] : []),
    ...(aside ? [`The same bytes may still be in the damaged history in ${names(aside)}, which a plain purge deletes.`] : []),
  ]
}

export function purgeCommand(wanted: string[], { all, json, olderThan = 0, yes }: Options): Promise<void> {
  assertUser()
  return withWritableStore(async ({ engines, caller, cwd, purged }) => {
    const until = olderThan > 0 ? Date.now() - olderThan : Infinity
    const asked = { caller, base: cwd, folder: all ? undefined : purged, until, ...idsAndPaths(wanted) }
    const counting = purge(engines, { ...asked, dryRun: true })
    const where = wanted.length > 0 ? `for ${nameSome(wanted)}` : `from ${all ? 'all workspaces' : quoted(purged)}`
    const what = whatGoes(counting)
    if (what && !yes) {
      if (counting.gone.length > 0) warn([`Gone: ${nameSome(counting.gone)}.`])
      await confirm(`Delete ${what} (${formatSize(counting.bytes)}) ${where} for good?`)
    }
    // With nothing to ask about, it still removes the copies that nothing refers to.
    const done = purge(engines, { ...asked, shown: counting.shown })
    const outcomes = [...done.misses, ...done.results].map(({ failure, ...rest }) => ({
      ...rest,
      error: failure && sentenceOf(failure),
    }))
    const shown = json ? outcomes : outcomes.filter(({ error }) => error)
    report(shown, ({ path, error }) => `Not purged ${quoted(path)}: ${error}.`, json)
    warn(holderLines(done.holders, cwd))
    const went = whatGoes({ ...done, count: done.results.filter(({ failure }) => !failure).length })
    if (!json && (went || shown.length === 0)) print([went ? `Purged ${went} ${where}.` : `There is nothing to purge ${where}.`])
  })
}
