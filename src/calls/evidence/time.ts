/** Time: a change from before a command started, or from after it stopped, is not its call's. */
import { dirname } from 'node:path'
import { Node } from '../../snapshot/node.ts'
import type { Snapshot } from '../../snapshot/snapshot.ts'
import type { Call, Lease } from '../../store/leases.ts'
import type { NewChange } from '../../store/model.ts'
import type { Found } from './found.ts'

/** Between a command's start, and the moment at which its host notes that. */
export const LONGEST_DELAY_MS = 1000
/** A command that is told to stop may still tidy up. */
const TIME_TO_STOP_MS = 200
/** The kernel's clock for files is a few milliseconds behind. */
export const CLOCK_LAG_MS = 20
/** While a call is shorter than this, a person is unlikely to save a file during it. */
const LONG_CALL_MS = 3000
/** Few commands run for longer, so what changes later is probably not the doing of a call whose end is unknown. */
export const LONGEST_LIKELY_MS = 600_000

/** Gives each of `all` its time, and those of `leases` whose commands were running then. `leases` come newest first. */
export function placeInTime(all: Found[], leases: Lease[], snapshot: Snapshot): void {
  const since = Math.min(...leases.map(({ call }) => call.time ?? Infinity)) - CLOCK_LAG_MS
  const folderTimes = new Map<string, number>()
  const timeOfFolder = (folder: string): number => {
    let time = folderTimes.get(folder)
    if (time === undefined) {
      time = snapshot.find(folder)?.ctime ?? 0
      if (time < since && dirname(folder) !== folder) time = timeOfFolder(dirname(folder))
      folderTimes.set(folder, time)
    }
    return time
  }
  // A deletion has its folder's time, and so has what only came along when a folder was moved.
  const timeOf = ({ type, path, after }: NewChange): number => {
    if (!(after instanceof Node)) return timeOfFolder(dirname(path))
    if (type === 'created' && after.children && after.birth >= since) return after.birth
    return after.ctime < since && (type === 'created' || type === 'renamed') ? timeOfFolder(dirname(path)) : after.ctime
  }
  for (const found of all) {
    found.time = Math.max(...found.changes.map(timeOf))
    found.leases = leases.filter(({ call }) => wasRunning(call, found))
  }
}

/** When a file was changed where it lies. Only such a change can have raised no event, and its time is its own. */
export function timeInPlace({ type, before, after }: NewChange): number | undefined {
  if (!(before instanceof Node && after instanceof Node) || (type !== 'modified' && type !== 'mode')) return undefined
  const isInPlace = !after.children && after.inode === before.inode && after.birth === before.birth
  return isInPlace && after.ctime !== before.ctime ? after.ctime : undefined
}

function wasRunning(call: Call, { time, path, changes }: Found): boolean {
  const { time: began = 0, quickScanAt = 0, notRunBefore = 0, stoppedAt = Infinity } = call
  const [{ type }] = changes
  if (time < quickScanAt && changes.some((change) => timeInPlace(change) !== undefined)) return false
  // The call's first scan has found all else, so a time before that only shows that the disk has another clock.
  if (call.isRejected || (time > began && time < notRunBefore)) return false
  // A folder's time is that of the last thing that happened in it, which may be later than the deletion.
  return time <= stoppedAt + TIME_TO_STOP_MS || (type === 'deleted' && call.claims?.paths.includes(path) === true)
}

/** Whether its command has run for so long, by `now`, that a person may well have saved a file meanwhile. */
export function isLong({ time = 0, notRunBefore, hasWaited, stoppedAt = Infinity }: Call, now: number): boolean {
  // Until its start is known, it may still have been waiting for the user.
  if (hasWaited && notRunBefore === undefined) return true
  const started = notRunBefore === undefined ? time : notRunBefore + LONGEST_DELAY_MS
  return Math.min(now, stoppedAt) - started > LONG_CALL_MS
}

/** Nothing says when the call ended, and the change came long after it began. */
export const isTooLateFor = ({ isAbandoned, call }: Lease, { time }: Found): boolean =>
  isAbandoned === true && call.stoppedAt === undefined && time > (call.time ?? Infinity) + LONGEST_LIKELY_MS
