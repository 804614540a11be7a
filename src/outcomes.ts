/** What became of a removal or a restore, as data and as lines of text. */
import type { Removal, Selection } from './actions.ts'
import { shortPath } from './base/paths.ts'
import { originalPath, type RestoreOutcome } from './store/restore.ts'
import { quoted } from './base/text.ts'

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

export const removalResult = ({ path, entry, error }: Removal): RemovalResult => ({ path, id: entry?.id, error })

export function removalText({ path, id, error }: RemovalResult): string {
  if (error) return `Not removed ${quoted(path)}: ${error}.`
  return id ? `Moved to the trash ${quoted(path)} (id ${id}).` : `Removed ${quoted(path)}.`
}

export function restoreResults(outcomes: RestoreOutcome[], misses: Selection['misses'], workspace: string): RestoreResult[] {
  const results = outcomes.map((outcome): RestoreResult => {
    const path = shortPath(workspace, originalPath(outcome.item))
    if (outcome.error !== undefined) return { path, error: outcome.error }
    return { path, restoredTo: shortPath(workspace, outcome.to), replacedId: outcome.replaced?.id }
  })
  return [...misses.map(({ asked, error }) => ({ path: asked, error })), ...results]
}

export function restoreText({ path, restoredTo, replacedId, error }: RestoreResult): string {
  if (error) return `Not restored ${quoted(path)}: ${error}.`
  if (restoredTo !== path) return `Restored ${quoted(path)} as ${quoted(restoredTo!)}, since the name is taken.`
  return `Restored ${quoted(path)}.${replacedId ? ` What was there is now in the trash (id ${replacedId}).` : ''}`
}

/** One line for each outcome, failures first. */
export function outcomeLines<Outcome extends { error?: string }>(
  outcomes: Outcome[],
  lineOf: (outcome: Outcome) => string,
): string[] {
  const some = (group: Outcome[], what: string): string[] => {
    const lines = group.slice(0, MOST_LINES).map(lineOf)
    return group.length > MOST_LINES ? [...lines, `… and ${group.length - MOST_LINES} more ${what}.`] : lines
  }
  return [
    ...some(
      outcomes.filter(({ error }) => error),
      'failed',
    ),
    ...some(
      outcomes.filter(({ error }) => !error),
      'succeeded',
    ),
  ]
}
