/** What in a step is news to the model. All of it is kept and listed either way. */
import { attempt } from '../base/debug-log.ts'
import { askRepository } from '../base/git.ts'
import { outputAmong } from '../base/output.ts'
import type { Gap } from '../base/sentences.ts'
import { changeBefore, doubtedIn, findChanges, isChangedByOthers } from '../store/changes.ts'
import { entriesOf, membersOf } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import type { Call } from '../store/leases.ts'
import type { Entry } from '../store/model.ts'
import { stepBehind } from '../store/steps.ts'
import { checkedGapOf } from '../store/versions.ts'
import { isObjectId } from '../units/git/commits.ts'
import { eventText, type GitEvent } from '../units/git/event-text.ts'
import { gitEventsOf, withCommits } from '../units/git/events.ts'
import { unknownToModel } from './news.ts'

export interface Losses {
  deleted: string[]
  overwritten: string[]
  notKept: { path: string; gap: Gap }[]
  /** Git work that left commits with nothing that refers to them, in words. */
  orphaned: string[]
  /** What was not covered, and went while the call ran. */
  vanished?: string[]
}

export const NO_LOSSES: Losses = { deleted: [], overwritten: [], notKept: [], orphaned: [] }

export function lossesOf(history: History, step: number, call: Call, isRoutine: boolean): Losses {
  const { isUnbounded, backups, claims } = call
  // A file tool makes no backup of what the agent itself last wrote.
  const isNews = (entry: Entry): unknown =>
    isUnbounded ? !isRepeat(history, entry) : entry.version.slot || backups?.paths.includes(entry.path)
  const news = history.read(() => entriesOf(history, step).filter(isNews))
  const notKept = new Map(history.read(() => news.flatMap((entry) => gapsIn(history, entry))))
  // The model must not be told that it destroyed what may be someone else's doing, or it would put that back.
  const doubted = doubtedIn(history, step)
  const kept = isRoutine ? [] : news.filter(({ path, first }) => !notKept.has(path) && !doubted.has(first))
  const told = history.read(() => worthTelling(history, kept, call))
  const paths = (reason: Entry['reason']): string[] => told.filter((entry) => entry.reason === reason).map(({ path }) => path)
  // Reading 20,000 refs to learn that a commit has orphaned nothing would cost more than the rest of the call.
  const mayOrphan = !isRoutine && claims?.git !== 'additions'
  const inGit = mayOrphan ? findChanges(history, { step, mayHoldRefs: true, order: 'oldest' }).filter(({ doubt }) => !doubt) : []
  return {
    deleted: paths('deleted'),
    overwritten: paths('overwritten'),
    notKept: [...notKept].map(([path, gap]) => ({ path, gap })),
    orphaned: withCommits(gitEventsOf(history, inGit).filter(orphans)).map(eventText),
  }
}

function worthTelling(history: History, kept: Entry[], call: Call): Entry[] {
  // What has a plain copy was deleted by name, and is told whatever it is.
  const found = kept.flatMap((entry) => (entry.version.slot ? [] : { entry, path: entry.path, kind: entry.version.kind }))
  const output = new Set(
    outputAmong(found, history.workspace.path)
      .values()
      .map(({ entry }) => entry),
  )
  const isUnknown = unknownToModel(history, call)
  return kept.filter((entry) => !output.has(entry) && (entry.reason === 'deleted' || isUnknown(entry)))
}

/** Whether the same command wrote all of it, as a build does. */
function isRepeat(history: History, { path, first, version, step }: Entry): boolean {
  const earlier = changeBefore(history, path, first)
  if (!earlier) return false
  const writer = stepBehind(history, earlier)
  if (writer.actor !== 'agent' || writer.label !== step.label) return false
  return version.kind !== 'folder' || !isChangedByOthers(history, path, earlier.id, first, step.label)
}

/** Content is read back before anyone is told that it is kept. */
function gapsIn(history: History, entry: Entry): [string, Gap][] {
  const versions =
    entry.last === entry.first || entry.version.slot ? [{ path: entry.path, before: entry.version }] : membersOf(history, entry)
  return versions.flatMap(({ path, before }): [string, Gap][] => {
    const gap = checkedGapOf(history, before)
    return gap && gap !== 'special' ? [[path, gap]] : []
  })
}

function orphans({ kind, left, gitDir }: GitEvent): boolean {
  // The commit that replaces an amended one has its work.
  if (!isObjectId(left) || kind === 'amended') return false
  const unreachable = attempt('asking git about a commit', () =>
    askRepository(gitDir, ['rev-list', '--max-count=1', left, '--not', '--all']),
  )
  // Without an answer, the commit may be gone altogether.
  return unreachable === undefined || unreachable.length > 0
}
