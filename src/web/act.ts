/** What the panel's and the chat's buttons do. */
import { basename } from 'node:path'
import type { Action, Outcome, Report } from './api.ts'
import { causeOf, TrashError } from '../base/errors.ts'
import { shortPath } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import type { Entry } from '../store/journal.ts'
import { assertUnmoved } from '../store/locations.ts'
import { purge } from '../store/purge.ts'
import { originalPath, type RestoreOutcome } from '../store/restore.ts'
import { measureAnew } from '../store/survey.ts'
import { stepsOf, UNDO_TOOL, undoLastStep } from '../store/undo.ts'
import type { SessionTrash } from '../trash.ts'
import { restoreForUser, tellModel } from '../user-restore.ts'
import { moveToSystemTrash } from './desktop.ts'
import type { Expansion } from './things.ts'

const MOST_OUTCOMES = 500

export type OnProgress = (done: number, total: number) => void

function reportOf(outcomes: Outcome[]): Report {
  const rank = ({ error, as }: Outcome): number => (error ? 0 : as ? 1 : 2)
  const failed = outcomes.filter(({ error }) => error).length
  return {
    succeeded: outcomes.length - failed,
    failed,
    outcomes: outcomes.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_OUTCOMES),
  }
}

const nameOf = (entry: Entry, path: string = entry.path): string => shortPath(entry.call.journal.workspace.path, path)

function outcomeOf(outcome: RestoreOutcome): Outcome {
  const name = nameOf(outcome.item.entry, originalPath(outcome.item))
  if (outcome.error !== undefined) return { name, error: outcome.error }
  const as = nameOf(outcome.item.entry, outcome.to)
  return as === name ? { name } : { name, as }
}

export async function act(
  trash: SessionTrash,
  action: Action,
  { found, stale }: Expansion,
  onProgress: OnProgress,
): Promise<Report> {
  const missing = stale.map(({ ref, error }) => ({ name: basename(ref), error: causeOf(error) }))
  const progress = (done: number): void => onProgress(done, found.length)
  const outcomes =
    action === 'restore' || action === 'replace'
      ? await restoreAll(trash, found, action === 'replace', progress)
      : await removeAll(found, action === 'delete' ? removeTree : moveToSystemTrash, progress)
  return reportOf([...missing, ...outcomes])
}

async function restoreAll(
  trash: SessionTrash,
  found: Expansion['found'],
  replace: boolean,
  progress: (done: number) => void,
): Promise<Outcome[]> {
  const byHand = found.filter(({ what }) => what === 'hand-placed')
  const items = found.filter((each) => each.what === 'entry')
  // Of several versions of one path, the newest is to end up under the real name.
  const inOrder = items.toSorted((a, b) => (replace ? 1 : -1) * (a.entry.call.time - b.entry.call.time))
  const outcomes = await restoreForUser(trash, inOrder, replace, progress)
  return [
    ...byHand.map(({ stored }) => ({ name: basename(stored), error: 'it has no original path', isHandPlaced: true })),
    ...outcomes.map(outcomeOf),
  ]
}

async function removeAll(
  found: Expansion['found'],
  dispose: (path: string) => Promise<void>,
  progress: (done: number) => void,
): Promise<Outcome[]> {
  const whole = found.flatMap((each) => (each.what === 'entry' && !each.part ? each.entry : []))
  const outcomes: Outcome[] = (await purge(whole, { dispose, onProgress: progress })).map(({ entry, error }) => ({
    name: nameOf(entry),
    error,
  }))
  const shrunk = new Set<Entry>()
  const removeOne = async (each: Expansion['found'][number]): Promise<void> => {
    if (each.what === 'entry' && each.entry.state !== 'kept') throw new TrashError('something else is working on it; try again')
    assertUnmoved(each.stored)
    await dispose(each.stored)
    if (each.what === 'entry') shrunk.add(each.entry)
  }
  for (const each of found.filter((one) => one.what !== 'entry' || one.part)) {
    outcomes.push({ name: basename(each.stored), error: await removeOne(each).then(() => undefined, causeOf) })
    progress(outcomes.length)
  }
  for (const entry of shrunk) await measureAnew(entry)
  return outcomes
}

export async function undo(trash: SessionTrash, callId: string, onProgress: OnProgress): Promise<Report> {
  const calls = [...trash.journal.calls.values()].filter((call) => call.callId === callId)
  if (calls.length === 0) throw new TrashError('This call lost nothing that the trash knows of.')
  const steps = stepsOf(calls)
  const keeper = trash.keeper({ tool: UNDO_TOOL, label: calls[0]!.label, callId })
  const { restored, removed } = await undoLastStep(steps, keeper, (done) => onProgress(done, steps.at(-1)!.length))

  const { session } = trash.journal
  const isRedo = steps.length % 2 === 0
  const back = restored.flatMap((outcome) => (outcome.error === undefined ? outcome.to : []))
  tellModel(
    trash,
    session,
    isRedo
      ? 'took back an undo, so these are again as your call left them'
      : 'undid one of your calls, so these are as they were before it',
    back,
  )
  tellModel(
    trash,
    session,
    'took back an undo, so these are gone again',
    removed.flatMap(({ path, error }) => (error ? [] : path)),
  )
  return reportOf([
    ...restored.map(outcomeOf),
    ...removed.map(({ path, error }) => ({ name: shortPath(trash.workspace, path), error })),
  ])
}
