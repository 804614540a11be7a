/** Stored text files as lines that know where they are from, so that a text can be pieced together from several versions. */
import type { StructuredPatchHunk } from 'diff'
import { TrashError } from '../../base/errors.ts'
import type { Piece } from '../../store/flips.ts'
import type { History } from '../../store/history.ts'
import type { Version } from '../../store/model.ts'
import { readVersion, versionOf } from '../../store/versions.ts'
import { decode, type Decoded, hunksBetween, LARGEST_DIFF, lineEndsOf, MARKS } from './diff.ts'
import type { LineEnds } from './diff-notes.ts'

export interface Text {
  version: number
  bytes: Buffer
  encoding: Decoded['encoding']
  /** How many bytes come before the first line. */
  markLength: number
  lineEnds?: LineEnds
  lines: Line[]
}

export interface Line {
  source: Text
  at: number
  /** As a diff compares it: decoded, and ending in LF if it has an end. */
  text: string
  /** Its bytes in its source. */
  start: number
  end: number
}

/** Reads each version once, so two lines are the same object only if they are the same line of the same version. */
export class Texts {
  readonly #history: History
  readonly #known = new Map<number, Text | undefined>()

  constructor(history: History) {
    this.#history = history
  }

  /** Undefined if it is no text that a diff would show. @throws TrashError if it has no copy. */
  of(version: Version): Text | undefined {
    if (version.kind !== 'file' || version.size > LARGEST_DIFF) return undefined
    if (!this.#known.has(version.id)) this.#known.set(version.id, textOf(version.id, readVersion(this.#history, version)))
    return this.#known.get(version.id)
  }

  /** @throws TrashError if one of the versions has no copy. */
  linesOf(pieces: Piece[]): Line[] {
    return pieces.flatMap(([id, start, end]) => {
      const version = versionOf(this.#history, id)
      const text = version && this.of(version)
      if (!text) throw new TrashError('no-copy', { gap: 'missing' })
      return text.lines.slice(start, end)
    })
  }
}

const isWide = ({ encoding }: Pick<Text, 'encoding'>): boolean => encoding.startsWith('UTF-16')

function encode(text: string, { encoding }: Pick<Text, 'encoding'>): Buffer {
  if (!isWide({ encoding })) return Buffer.from(text)
  const bytes = Buffer.from(text, 'utf16le')
  return encoding === 'UTF-16BE' ? bytes.swap16() : bytes
}

function textOf(version: number, bytes: Buffer): Text | undefined {
  const decoded = decode(bytes)
  if (!decoded) return undefined
  const { encoding, hasMark, text } = decoded
  const markLength = hasMark && encoding !== 'Latin1' ? MARKS[encoding].length / 2 : 0
  const source: Text = { version, bytes, encoding, markLength, lineEnds: lineEndsOf(text), lines: [] }
  const newline = encode('\n', source)
  let start = markLength
  for (const line of text ? text.replaceAll('\r\n', '\n').split(/(?<=\n)/) : []) {
    let found = bytes.indexOf(newline, start)
    // In UTF-16 the same two bytes may also be the halves of two characters.
    while (found >= 0 && found % newline.length !== 0) found = bytes.indexOf(newline, found + 1)
    const end = found < 0 ? bytes.length : found + newline.length
    source.lines.push({ source, at: source.lines.length, text: line, start, end })
    start = end
  }
  return source
}

export function piecesOf(lines: Line[]): Piece[] {
  const pieces: Piece[] = []
  for (const { source, at } of lines) {
    const last = pieces.at(-1)
    if (last?.[0] === source.version && last[2] === at) last[2]++
    else pieces.push([source.version, at, at + 1])
  }
  return pieces
}

export const isSameLines = (a: Line[], b: Line[]): boolean => a.length === b.length && a.every((line, at) => line === b[at])

export const joined = (lines: Line[]): string => lines.map(({ text }) => text).join('')

/**
 * The bytes of `lines` as a revision of `host`. A diff leaves a change of the encoding or of all line ends out of its
 * hunks, so a line from across such a change is written the way `host` is. All of one version is that version itself.
 */
export function bytesOfLines(lines: Line[], host: Text): Buffer {
  const only = lines[0]?.source
  if (only && isSameLines(lines, only.lines)) return only.bytes
  const bytesOf = ({ source, start, end }: Line): Buffer => {
    const own = source.bytes.subarray(start, end)
    const isRecoded = source.encoding !== host.encoding && (isWide(source) || isWide(host))
    const bytes = isRecoded ? encode(new TextDecoder(source.encoding).decode(own), host) : own
    const ends = `${source.lineEnds} ${host.lineEnds}`
    if (ends === 'LF CRLF') return withEnd(bytes, encode('\n', host), encode('\r\n', host))
    return ends === 'CRLF LF' ? withEnd(bytes, encode('\r\n', host), encode('\n', host)) : bytes
  }
  return Buffer.concat([host.bytes.subarray(0, host.markLength), ...lines.map(bytesOf)])
}

const withEnd = (line: Buffer, old: Buffer, now: Buffer): Buffer =>
  line.subarray(-old.length).equals(old) ? Buffer.concat([line.subarray(0, -old.length), now]) : line

/** The lines from `start` to before `end` of one text have become `lines`. */
export interface Edit {
  start: number
  end: number
  lines: Line[]
}

export const editOf = ({ oldStart, oldLines, newStart, newLines }: StructuredPatchHunk, now: Line[]): Edit => ({
  start: oldStart - 1,
  end: oldStart - 1 + oldLines,
  lines: now.slice(newStart - 1, newStart - 1 + newLines),
})

export const editsBetween = (old: Line[], now: Line[]): Edit[] =>
  hunksBetween(joined(old), joined(now), 0).map((hunk) => editOf(hunk, now))

/** Like `editsBetween`, but the very same line always matches itself. That leaves less doubt where a text repeats. */
export function editsByOrigin(old: Line[], now: Line[]): Edit[] {
  const places = new Map(old.map((line, at) => [line, at]))
  const edits: Edit[][] = []
  let start = 0
  let from = 0
  const compareUpTo = (end: number, to: number): void => {
    const own = editsBetween(old.slice(start, end), now.slice(from, to))
    edits.push(own.map((edit) => ({ ...edit, start: edit.start + start, end: edit.end + start })))
    start = end + 1
    from = to + 1
  }
  for (const [at, line] of now.entries()) {
    const place = places.get(line) ?? -1
    if (place >= start) compareUpTo(place, at)
  }
  compareUpTo(old.length, now.length)
  return edits.flat()
}

/** `edits` are in order, and do not overlap. */
export function withEdits(old: Line[], edits: Edit[]): Line[] {
  const upTo = edits.flatMap(({ start, lines }, at) => old.slice(edits[at - 1]?.end ?? 0, start).concat(lines))
  return upTo.concat(old.slice(edits.at(-1)?.end ?? 0))
}

/** `edits` lead from `old` to another text. Returns those that lead back from there, one for each. */
export function reversed(old: Line[], edits: Edit[]): Edit[] {
  let shift = 0
  return edits.map(({ start, end, lines }) => {
    const back = { start: start + shift, end: start + shift + lines.length, lines: old.slice(start, end) }
    shift += lines.length - (end - start)
    return back
  })
}
