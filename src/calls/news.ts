/**
 * Whether the model has to be told that a file was overwritten. It knows what it has read or written itself, and an edit
 * leaves most of a file as it was. A note about those would only teach it to pass over our notes.
 */
import { readFileSync } from 'node:fs'
import { attempt } from '../base/debug-log.ts'
import { withLocalFile } from '../base/descriptors.ts'
import { unless } from '../base/errors.ts'
import { ABSENT } from '../base/files.ts'
import { Trees } from '../base/paths.ts'
import { changeOf, findChanges } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import type { Call } from '../store/leases.ts'
import type { Change, Entry, Version } from '../store/model.ts'
import { stepBehind } from '../store/steps.ts'
import { readVersion } from '../store/versions.ts'
import { tailOf } from './progress.ts'

/** What one call may read. Beyond that, a file that has kept half of its size counts as edited. */
const MOST_READ = { files: 40, bytes: 256 << 10 }
/** About as much as a model still has in its context. */
const REMEMBERED_BYTES = 4 << 20
const LINES_LOOKED_FOR = 8
/** A shorter line is in any transcript by chance. */
const SHORTEST_LINE = 5

/** Only a line's letters and digits, since a formatter changes the rest. */
const wordsOf = (line: string): string => line.replace(/[^\p{L}\d]+/gu, '')

/** The lines that the file had and has no more, the longest first, and how many it had. Undefined if it is no text. */
function linesLost(history: History, version: Version, path: string): { lost: string[]; total: number } | undefined {
  const old = readVersion(history, version)
  if (old.includes(0)) return undefined
  const now = new Set(
    String(withLocalFile(path, (file) => readFileSync(file)))
      .split('\n')
      .map(wordsOf),
  )
  const lines = String(old)
    .split('\n')
    .map((line) => line.trim())
    .filter(wordsOf)
  return { lost: lines.filter((line) => !now.has(wordsOf(line))).toSorted((a, b) => b.length - a.length), total: lines.length }
}

const MOST_LOOKED_BACK = 20

/** Whether the session made the file, and nobody else has changed it. An append to the user's file does not make it the agent's. */
function isSessionsOwn(history: History, { path, first }: Entry, session: string | undefined): boolean {
  const earlier = findChanges(history, { path, last: first - 1, order: 'newest', limit: MOST_LOOKED_BACK })
  const made = earlier.findIndex(({ type }) => type === 'created')
  const isOwn = (change: Change): boolean => {
    const step = stepBehind(history, change)
    return !change.doubt && step.actor === 'agent' && step.session === session
  }
  if (made < 0) return earlier.length === MOST_LOOKED_BACK && earlier.every(isOwn)
  return earlier.slice(0, made + 1).every(isOwn)
}

/** Returns a test for the entries of a call that were overwritten. */
export function unknownToModel(
  history: History,
  { origin, claims, isUnbounded, isEdit, transcript }: Call,
): (entry: Entry) => boolean {
  const replaced = new Trees(claims?.replaced)
  const edited = new Trees(claims?.edited)
  let read = 0
  let conversation: Buffer[] | undefined
  // Whichever tool it read a file with, the lines are then in its transcript.
  const hasSeen = (line: string): boolean =>
    line.length >= SHORTEST_LINE &&
    (conversation ??= (transcript?.files ?? []).map((file) => tailOf(file, REMEMBERED_BYTES))).some((bytes) =>
      bytes.includes(JSON.stringify(line).slice(1, -1)),
    )
  return (entry) => {
    const { path, first, version } = entry
    // The file may have been renamed as well.
    const { after, path: now = path } = changeOf(history, first) ?? {}
    if (version.kind !== 'file' || after?.kind !== 'file') return true
    if (isEdit) return false
    // A file tool that does not edit replaces the whole file.
    const isReplaced = !isUnbounded || replaced.holds(path)
    const hasKeptSize = after.size * 2 >= version.size
    if (!isReplaced && hasKeptSize && edited.holds(path)) return false
    const isOwn = isSessionsOwn(history, entry, origin.session)
    if (++read > MOST_READ.files || Math.max(version.size, after.size) > MOST_READ.bytes) {
      return !isOwn && (isReplaced || !hasKeptSize)
    }
    const lines = attempt('comparing an overwritten file', () => unless(ABSENT, () => linesLost(history, version, now)))
    // The model does not know what is in a database, even if its own script has filled it.
    if (!lines) return true
    const { lost, total } = lines
    const [longest] = lost
    if (isOwn || longest === undefined || (!isReplaced && lost.length * 2 <= total)) return false
    return !hasSeen(longest) || !lost.slice(0, LINES_LOOKED_FOR).every((line) => line.length < SHORTEST_LINE || hasSeen(line))
  }
}
