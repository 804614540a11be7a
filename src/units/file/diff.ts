/** The difference between two versions of a path. */
import { isUtf8 } from 'node:buffer'
import { structuredPatch, type StructuredPatchHunk } from 'diff'
import { failureOf } from '../../base/errors.ts'
import { sumOf } from '../../base/lists.ts'
import type { History } from '../../store/history.ts'
import type { Version } from '../../store/model.ts'
import { readVersion } from '../../store/versions.ts'
import { type DatabaseSide, databaseChanges } from '../sqlite/diff.ts'
import type { DiffNote, LineEnds } from './diff-notes.ts'

export interface Side {
  version: Version & Partial<DatabaseSide['version']>
  /** @throws if the bytes are not kept. */
  read(): Buffer
  /** With this and its journals, a database is told by its tables. `sqlite/sides.ts` makes such sides. */
  blocksOf?: DatabaseSide['blocksOf']
}

export type LineMark = ' ' | '+' | '-'

export interface Diff {
  notes: DiffNote[]
  /** A unified diff without its header. */
  lines: string[]
  /** The marks of the lines whose encoding is unknown. They are read as Latin-1, so they have one character for each byte. */
  undecoded?: LineMark[]
}

export const LARGEST_DIFF = 16 << 20
const CONTEXT = 3
/** Finding the shortest diff takes a time that grows with the square of this. */
const MOST_EDITS = 2500

export const sideOf = (history: History, version: Version | undefined): Side | undefined =>
  version && { version, read: () => readVersion(history, version) }

/** A missing side is an empty one. */
export function diffOf(before?: Side, after?: Side): Diff {
  const old = before?.version
  const now = after?.version
  const notes = old && now && now.gap !== 'unrecorded' ? rightsNotes(old, now) : []
  const targets = [
    old?.target === undefined ? [] : `-link to ${old.target}`,
    now?.target === undefined ? [] : `+link to ${now.target}`,
  ].flat()
  const oldFile = old?.kind === 'file' ? before : undefined
  const newFile = now?.kind === 'file' ? after : undefined
  const inDatabase = databaseNotes(oldFile, newFile)
  if (inDatabase) return { notes: [...notes, ...inDatabase], lines: targets }
  const isSame = old?.content !== undefined && old.content === now?.content
  if (isSame && journalsOf(before) !== journalsOf(after)) {
    return { notes: [...notes, { kind: 'binary', from: sizeWithJournals(before), to: sizeWithJournals(after) }], lines: [] }
  }
  if (isSame || (!oldFile && !newFile)) return { notes, lines: old?.target === now?.target ? [] : targets }
  const sizes = { from: old?.size, to: now?.size }
  const only = (note: DiffNote): Diff => ({ notes: [...notes, note], lines: [] })
  if ([oldFile, newFile].some((side) => side && side.version.size > LARGEST_DIFF)) return only({ kind: 'too-large', ...sizes })
  let oldBytes: Buffer
  let newBytes: Buffer
  try {
    oldBytes = oldFile?.read() ?? Buffer.alloc(0)
    newBytes = newFile?.read() ?? Buffer.alloc(0)
  } catch (error) {
    return only({ kind: 'unreadable', failure: failureOf(error) })
  }
  if (oldBytes.equals(newBytes)) return { notes, lines: targets }
  const from = decode(oldBytes)
  const to = decode(newBytes)
  if (!from || !to) return only({ kind: 'binary', ...sizes })
  const text = textDiff(from.text, to.text)
  return {
    notes: [...notes, ...(oldFile && newFile ? encodingNotes(from, to) : []), ...text.notes],
    lines: [...targets, ...text.lines],
    ...undecodedIn(from, to),
  }
}

function undecodedIn(from: Decoded, to: Decoded): Pick<Diff, 'undecoded'> {
  const sidesOf: [LineMark, Decoded[]][] = [
    ['-', [from]],
    ['+', [to]],
    [' ', [from, to]],
  ]
  const undecoded = sidesOf.flatMap(([mark, sides]) => (sides.every(({ encoding }) => encoding === 'Latin1') ? mark : []))
  return undecoded.length > 0 ? { undecoded } : {}
}

const isDatabaseSide = (side: Side): side is Side & DatabaseSide =>
  side.blocksOf !== undefined && side.version.journals !== undefined

/** Those that hold anything, as text to compare. */
const journalsOf = (side: Side | undefined): string =>
  JSON.stringify(
    Object.values(side?.version.journals ?? {}).flatMap(({ size, content, mtime }) => (size > 0 ? (content ?? mtime) : [])),
  )

const sizeWithJournals = (side: Side | undefined): number | undefined =>
  side && side.version.size + sumOf(Object.values(side.version.journals ?? {}), ({ size }) => size)

function databaseNotes(before: Side | undefined, after: Side | undefined): DiffNote[] | undefined {
  if ((before && !isDatabaseSide(before)) || (after && !isDatabaseSide(after))) return undefined
  const content = before?.version.content
  if (content !== undefined && content === after?.version.content && journalsOf(before) === journalsOf(after)) return undefined
  return databaseChanges(before, after)?.map((change) => ({ kind: 'database', change }))
}

function rightsNotes(old: Version, now: Version): DiffNote[] {
  const facts = { mode: ({ mode }: Version) => (mode & 0o7777).toString(8), owner: ({ uid, gid }: Version) => `${uid}:${gid}` }
  return (['mode', 'owner'] as const)
    .map((kind) => ({ kind, from: facts[kind](old), to: facts[kind](now) }))
    .filter(({ from, to }) => from !== to)
}

function encodingNotes(from: Decoded, to: Decoded): DiffNote[] {
  // Plain ASCII is valid in both of the others.
  const isRecoded = from.text === to.text || [from, to].some(({ encoding }) => encoding.startsWith('UTF-16'))
  if (from.encoding !== to.encoding && isRecoded) return [{ kind: 'encoding', from: from.encoding, to: to.encoding }]
  return from.hasMark === to.hasMark ? [] : [{ kind: to.hasMark ? 'bom-added' : 'bom-removed' }]
}

export function lineEndsOf(text: string): LineEnds | undefined {
  const hasCrlf = text.includes('\r\n')
  const hasLf = /(?<!\r)\n/.test(text)
  return hasCrlf ? (hasLf ? 'mixed' : 'CRLF') : hasLf ? 'LF' : undefined
}

/** A change of line ends is a note, so that it does not bury the other changes. */
function textDiff(before: string, after: string): Diff {
  const from = lineEndsOf(before)
  const to = lineEndsOf(after)
  const old = before.replaceAll('\r\n', '\n')
  const now = after.replaceAll('\r\n', '\n')
  const differ = from && to && (from !== to || (old === now && before !== after))
  return { notes: differ ? [{ kind: 'line-ends', from, to }] : [], lines: hunksBetween(old, now).flatMap(linesOfHunk) }
}

/** The hunks that every diff shows. Both texts end their lines with LF. */
export function hunksBetween(old: string, now: string, context: number = CONTEXT): StructuredPatchHunk[] {
  const patch = old && now ? structuredPatch('', '', old, now, '', '', { context, maxEditLength: MOST_EDITS }) : undefined
  return patch?.hunks ?? replacement(old, now)
}

/** The first one is its header. */
export function linesOfHunk({ oldStart, oldLines, newStart, newLines, lines }: StructuredPatchHunk): string[] {
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`
  return [`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`, ...lines]
}

/** All between the common start and the common end goes, and its replacement comes. It is right, if not the shortest. */
function replacement(before: string, after: string): StructuredPatchHunk[] {
  const old = before ? before.split(/(?<=\n)/) : []
  const now = after ? after.split(/(?<=\n)/) : []
  const most = Math.min(old.length, now.length)
  let start = 0
  let end = 0
  while (start < most && old[start] === now[start]) start++
  while (start + end < most && old.at(-1 - end) === now.at(-1 - end)) end++
  const gone = old.slice(start, old.length - end)
  const come = now.slice(start, now.length - end)
  const marked = (mark: string, lines: string[]): string[] =>
    lines.flatMap((line) => (line.endsWith('\n') ? mark + line.slice(0, -1) : [mark + line, '\\ No newline at end of file']))
  const lines = [...marked('-', gone), ...marked('+', come)]
  return lines.length > 0
    ? [{ oldStart: start + 1, oldLines: gone.length, newStart: start + 1, newLines: come.length, lines }]
    : []
}

export interface Decoded {
  text: string
  encoding: 'UTF-8' | 'UTF-16LE' | 'UTF-16BE' | 'Latin1'
  hasMark: boolean
}

export const MARKS = { 'UTF-8': 'efbbbf', 'UTF-16LE': 'fffe', 'UTF-16BE': 'feff' } as const

/** Undefined for a binary file. Latin-1 gives each byte a character of its own, so a diff misses no change in it. */
export function decode(bytes: Buffer, fallback: Decoded['encoding'] = 'Latin1'): Decoded | undefined {
  const [marked] = Object.entries(MARKS).find(([, mark]) => bytes.toString('hex', 0, 3).startsWith(mark)) ?? []
  if (!marked?.startsWith('UTF-16') && bytes.includes(0)) return undefined
  const encoding = marked?.startsWith('UTF-16') ? (marked as Decoded['encoding']) : isUtf8(bytes) ? 'UTF-8' : fallback
  return { text: new TextDecoder(encoding).decode(bytes), encoding, hasMark: marked !== undefined }
}
