/** What became of a removal or a restore, as data and as lines of text. */
import { sentenceOf } from '../base/errors.ts'
import { shortPath } from '../base/paths.ts'
import { quoted } from '../base/text.ts'
import type { Removal } from '../calls/remove.ts'
import type { Restored } from '../undo/restore.ts'

/** A report lists this many successes and this many failures, and counts the rest. */
const MOST_LINES = 50

export interface RemovalResult {
  path: string
  id?: string
  error?: string
}

export interface RestoreResult {
  path: string
  restoredTo?: string
  /** The id under which the replaced file is now kept. */
  replacedId?: string
  error?: string
}

export const removalResult = ({ path, id, failure }: Removal): RemovalResult => ({
  path,
  id,
  error: failure && sentenceOf(failure),
})

export function removalText({ path, id, error }: RemovalResult): string {
  if (error) return `Not removed ${quoted(path)}: ${error}.`
  return id ? `Moved to the trash ${quoted(path)} (id ${id}).` : `Removed ${quoted(path)}.`
}

export function restoreResult({ path, to, replacedId, failure }: Restored, shownFrom: string): RestoreResult {
  return {
    path: shortPath(shownFrom, path),
    restoredTo: to && shortPath(shownFrom, to),
    replacedId,
    error: failure && sentenceOf(failure),
  }
}

export function restoreText({ path, restoredTo = path, replacedId, error }: RestoreResult): string {
  if (error) return `Not restored ${quoted(path)}: ${error}.`
  if (restoredTo !== path) return `Restored ${quoted(path)} as ${quoted(restoredTo)}, since the name is taken.`
  return `Restored ${quoted(path)}.${replacedId ? ` What was there is now in the trash (id ${replacedId}).` : ''}`
}

/** One line for each result, failures first. */
export function resultLines<Result extends { error?: string }>(results: Result[], lineOf: (result: Result) => string): string[] {
  const { failed = [], succeeded = [] } = Object.groupBy(results, ({ error }) => (error ? 'failed' : 'succeeded'))
  return Object.entries({ failed, succeeded }).flatMap(([what, group]) => {
    const lines = group.slice(0, MOST_LINES).map(lineOf)
    return group.length > MOST_LINES ? [...lines, `… and ${group.length - MOST_LINES} more ${what}.`] : lines
  })
}
