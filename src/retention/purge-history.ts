/** One history's share of a purge: what goes, how much space that frees, and removing it. */
import { dirname } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { type Failure, failureIn, TrashError } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { isWithin, outermost } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import { rememberUsersWork } from '../store/authors.ts'
import { spaceOfTrees } from '../store/disk-space.ts'
import type { History } from '../store/history.ts'
import { forgetHookTexts, hookSessionsIn } from '../store/hook-sessions.ts'
import { gapOf } from '../store/model.ts'
import { blankNotices } from '../store/notices.ts'
import {
  contentsOf,
  earlierChanges,
  findLeftBehind,
  findOldChanges,
  holdersOf,
  type Loss,
  lossesIn,
  type OldChanges,
  type SameBytes,
  sameBytesAs,
  unlist,
  unlistedVersionsOf,
  unlistedVersionsWith,
} from '../store/purging.ts'
import { setAsideIn } from '../store/salvage.ts'
import {
  collectGarbage,
  compact,
  dropVersions,
  emptyLog,
  scrubSoon,
  slackOf,
  spaceFreedByScrub,
  spaceOfContent,
} from '../store/space.ts'
import { sessionsIn } from '../store/steps.ts'
import { forgetCommands, forgetOtherCommands, redact, secretsIn } from '../store/texts.ts'
import { assertDirect, pruneSlots, slotPath } from '../store/trash/session-folders.ts'
import { forgetUnchecked } from '../store/unchecked.ts'
import { readVersion } from '../store/versions.ts'
import { unmountedVolumeOf } from '../store/volumes.ts'
import type { Selected } from '../undo/select-entries.ts'

export interface Share {
  history: History
  selected: Selected[]
  /** The old versions of these changes go too, although they are no entries. With `olderThan`, the purge is an expiry. */
  others?: OldChanges
  /** The whole history is forgotten instead. */
  takesAll?: boolean
}

/** What still has some of the bytes that were purged: a file in the workspace or, with an id, another entry. */
export interface Holder {
  path: string
  id?: string
  /** It is a damaged history that a repair has set aside, and may have them. */
  isSetAside?: boolean
}

export interface Purged {
  results: { id: string; path: string; failure?: Failure }[]
  holders: Holder[]
}

/** An expiry is no attempt to be rid of a secret, so other versions with the same bytes stay, and so do the waiting notes. */
const isExpiry = ({ others }: Share): boolean => others !== undefined && 'olderThan' in others

/** The time up to which all of the history goes, if the purge is not for some entries or paths only. */
export const wholeUntil = ({ others }: Share): number | undefined =>
  others && 'until' in others && !others.within ? others.until : undefined

const setAsideFor = (share: Share): string[] => (wholeUntil(share) === Infinity ? setAsideIn(share.history.folder) : [])

interface Purging extends Pick<Selected, 'entry' | 'path'> {
  members: Loss[]
  failure: Failure | undefined
}

function chosenIn({ history, selected }: Share): Purging[] {
  return history.read(() =>
    selected.map(({ entry, path }) => ({ entry, path, members: lossesIn(history, entry, path), failure: undefined })),
  )
}

const sameBytesIn = (share: Share, chosen: Purging[]): SameBytes =>
  sameBytesAs(share.history, isExpiry(share) ? [] : chosen.flatMap(({ members }) => members.map(({ before }) => before)))

interface Going {
  changes: number[]
  versions: number[]
  contents: number[]
}

/** All that goes along with `lost`. It only reads. */
function goingWith(share: Share, lost: Loss[], same: SameBytes): Going {
  const { history, others } = share
  const old = others ? findOldChanges(history, others) : []
  const changes = lost.map(({ id }) => id)
  const earlier = isExpiry(share) ? [] : earlierChanges(history, changes)
  const versions = [
    ...lost.map(({ before }) => before.id),
    ...unlistedVersionsOf(history, [...old, ...earlier]),
    ...(others ? findLeftBehind(history, others) : []),
  ]
  const contents = [...new Set([...same.contents, ...contentsOf(history, versions)])]
  const alike = isExpiry(share) ? [] : unlistedVersionsWith(history, contents)
  return { changes: [...changes, ...old], versions: [...versions, ...alike], contents }
}

/** The bytes that an entry takes in its table and in the index. */
export const ENTRY_ROW = 45

/** The bytes that purging it would free on the disk. Copies are compressed and shared, so that is not the entries' size. */
export function spaceOfShare(share: Share): number {
  const { history } = share
  const chosen = chosenIn(share)
  const lost = chosen.flatMap(({ members }) => members)
  const { versions } = goingWith(share, lost, sameBytesIn(share, chosen))
  const files = [...outermost(plainCopiesOf(history, lost)), ...setAsideFor(share)]
  const rows = chosen.length * ENTRY_ROW + (isExpiry(share) ? 0 : spaceFreedByScrub(history))
  return spaceOfContent(history, versions) + rows + slackOf(history) + spaceOfTrees(files, history.monitor)
}

/** It needs the lock. One entry's failure does not stop the rest. */
export function purgeShare(share: Share): Purged {
  const { history } = share
  const until = wholeUntil(share)
  const chosen = chosenIn(share)
  const same = sameBytesIn(share, chosen)
  const secrets = isExpiry(share) || until === Infinity ? new Set<string>() : secretsOf(history, chosen)
  const unmounted = unmountedVolumeOf(history.folder)
  // The plain copies go first: on a full disk that makes the room for the rest.
  for (const [done, each] of chosen.entries()) {
    history.monitor.report('purging', done, chosen.length)
    each.failure = failureIn(() => {
      const copies = plainCopiesOf(history, each.members)
      if (unmounted) assertWithinReach(copies, unmounted)
      removeTrees(history, copies)
    })
  }
  removeTrees(history, setAsideFor(share))
  const gone = chosen.filter(({ failure }) => !failure)
  const emptied = gone.flatMap(({ members }) => members[0]?.before.slot ?? [])
  pruneSlots(history, emptied)
  const holders = history.withReserve(() => {
    const contents = history.write(() => {
      const going = goingWith(
        share,
        gone.flatMap(({ members }) => members),
        same,
      )
      for (const { entry, path, members } of gone) unlist(history, entry, path, members)
      if (isExpiry(share)) rememberUsersWork(history, going.versions)
      dropVersions(history, going.versions, 'purged')
      forgetCommands(history, going.changes, isExpiry(share) ? [] : going.versions)
      if (until !== undefined) forgetOtherCommands(history, until)
      redact(history, secrets)
      // The records of unchecked calls hold their commands too.
      if (!isExpiry(share)) forgetUnchecked(history)
      return going.contents
    })
    if (isExpiry(share)) return []
    forgetWaitingTexts(history)
    collectGarbage(history)
    scrubSoon(history)
    compact(history)
    emptyLog(history)
    return [
      ...holdersOf(history, { ...same, contents }),
      ...setAsideIn(history.folder).map((path) => ({ path, isSetAside: true })),
    ]
  })
  return { results: chosen.map(({ entry, path, failure }) => ({ id: entry.id, path, failure })), holders }
}

function forgetWaitingTexts(history: History): void {
  const ofHooks = hookSessionsIn(history.storeHome, history.workspace.path)
  for (const session of ofHooks) forgetHookTexts(history.storeHome, session)
  blankNotices(history.storeHome, [...new Set([...sessionsIn(history), ...ofHooks])])
}

/** Keys and passwords are kept in small files. */
const SEARCHED = { files: 500, size: 16 << 10 }

function secretsOf(history: History, chosen: Purging[]): Set<string> {
  const small = chosen
    .values()
    .flatMap(({ members }) => members.map(({ before }) => before))
    .filter((version) => version.kind === 'file' && version.size <= SEARCHED.size && !gapOf(version))
    .take(SEARCHED.files)
  return new Set(
    small.flatMap((file) => attempt('reading a purged file', () => secretsIn(readVersion(history, file).toString())) ?? []),
  )
}

/** The paths of their plain copies, without those that lie in another's. */
function plainCopiesOf(history: History, members: Loss[]): string[] {
  const slots = new Set(members.flatMap(({ before }) => (before.slot ? `${before.slot.folder}:${before.slot.path}` : [])))
  return members.flatMap(({ before: { slot } }) =>
    slot && !slots.has(`${slot.folder}:${dirname(slot.path)}`) ? slotPath(history, slot) : [],
  )
}

/** A copy on a disk that is not mounted only seems to be gone, so its entry has to stay until the disk is back. */
function assertWithinReach(copies: string[], unmounted: string): void {
  const path = copies.find((copy) => isWithin(unmounted, copy) && !inspect(copy))
  if (path !== undefined) {
    throw new TrashError('trash-unusable', { path: dirname(path) }, new TrashError('not-mounted', { path: unmounted }))
  }
}

function removeTrees({ monitor }: History, paths: string[]): void {
  for (const path of outermost(paths)) {
    assertDirect(path)
    if (inspect(path)) removeTree(path, monitor)
  }
}
