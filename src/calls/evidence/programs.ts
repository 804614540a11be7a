/** Programs: a file that an older process holds open for writing, or that keeps changing between calls, is that program's. */
import { holdersOf } from '../../base/open-files.ts'
import { startOf } from '../../base/processes.ts'
import { type EarlierWrite, lastWritesTo } from '../../store/activity.ts'
import type { History } from '../../store/history.ts'
import { isInGit } from '../../store/unit-paths.ts'
import { firstOf, type Found, type Judge, mayWriteAnything, OUTSIDE, type Owner } from './found.ts'

/** How many of one scan's files are asked about. Programs write few, and those are looked at first. */
const MOST_FILES = 200

const isAppend = ({ changes: [{ isInPlace }], groups }: Found): boolean => isInPlace === true && !groups[0]?.reason

/** A program that runs on writes its files. It does not delete or rename them, or change their modes. */
function writtenAmong(all: Found[]): Found[] {
  const { likely = [], others = [] } = Object.groupBy(all, (found) => {
    const [{ type, after }] = found.changes
    if (found.isDatabase || (type === 'modified' && isAppend(found))) return 'likely'
    return after?.kind === 'file' && (type === 'modified' || type === 'created') && !isInGit(found.path) ? 'others' : 'none'
  })
  return [...likely, ...others.slice(0, MOST_FILES)].slice(0, MOST_FILES)
}

/** The call keeps the change, and the user is asked. */
const uncertain = ({ leases }: Found): Owner => ({ ...firstOf(leases.filter(mayWriteAnything)), doubt: 'save' })

const beganAt = ({ leases }: Found): number => Math.max(...leases.filter(mayWriteAnything).map(({ call }) => call.time ?? 0))

export function byOpenFile(all: Found[]): Judge {
  const holders = holdersOf(writtenAmong(all).map(({ path }) => path))
  return (found) => {
    const writers = holders.get(found.path)?.filter(({ writes, isDeleted }) => writes && !isDeleted)
    if (!writers?.some(({ pid }) => (startOf(pid) ?? Infinity) < beganAt(found))) return undefined
    // An MCP tool's own work is done by a process from before the call.
    const mayBeTheTool = found.leases.some(({ call }) => call.origin.tool.startsWith('mcp__')) && !isAppend(found)
    return mayBeTheTool ? uncertain(found) : OUTSIDE
  }
}

const LOG = /\.(log|out|jsonl|ndjson)$|[/\\]logs?[/\\][^/\\]*$/
/** A model takes longer than this to answer, so a person's save is seldom so close before a call. */
const JUST_BEFORE_MS = 2000

/** For a program that opens its file, writes and closes it each time. A person also saves one file often, but not like that. */
export function byHabit(history: History, all: Found[]): Judge {
  const asked = new Set(writtenAmong(all))
  return (found) => {
    const earlier = asked.has(found) ? lastWritesTo(history, found.path) : []
    const [last] = earlier
    if (!last?.isOutside) return undefined
    // A deletion is no sign of a program that keeps writing.
    const outside = earlier.filter(({ isOutside, isDeletion }) => isOutside && !isDeletion)
    const isBusy = (writes: EarlierWrite[], least: number): boolean =>
      writes.length >= least && beganAt(found) - last.time < JUST_BEFORE_MS
    if (found.isDatabase) return isBusy(outside, 2) ? OUTSIDE : last.isNew ? undefined : uncertain(found)
    if (isAppend(found)) {
      const appends = outside.filter(({ hasGrown }) => hasGrown)
      return last.hasGrown && (LOG.test(found.path) || isBusy(appends, 2)) ? OUTSIDE : undefined
    }
    const hasGoneOn = outside.some(({ time }) => last.time - time > JUST_BEFORE_MS)
    return isBusy(outside, 3) && hasGoneOn ? OUTSIDE : undefined
  }
}

const EDITORS_FILE = /[/\\](\.[^/\\]+\.sw[a-p]|\.#[^/\\]+|#[^/\\]+#|\.DS_Store|\.idea[/\\]workspace\.xml)$/

/** What an editor or a file manager keeps beside the user's files. */
export const byEditor: Judge = ({ path, changes: [{ type }] }) =>
  (type === 'created' || type === 'modified') && EDITORS_FILE.test(path) ? OUTSIDE : undefined
