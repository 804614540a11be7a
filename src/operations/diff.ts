/** The difference between two versions of a path. */
import { isUtf8 } from 'node:buffer'
import { structuredPatch } from 'diff'
import { causeOf } from '../base/errors.ts'
import { formatSize } from '../base/text.ts'
import type { Version } from '../store/model.ts'

export interface Side {
  version: Version
  /** @throws if the bytes are not kept. */
  read(): Buffer
}

export interface Diff {
  /** What lines cannot show, in words. */
  notes: string[]
  /** A unified diff without its header. */
  lines: string[]
}

const LARGEST = 4 << 20
const LONGEST_MS = 2000

function textOf(bytes: Buffer): string | undefined {
  const mark = bytes.length > 1 ? bytes.readUInt16BE() : 0
  if (mark === 0xfffe || mark === 0xfeff) return new TextDecoder(mark === 0xfffe ? 'utf-16le' : 'utf-16be').decode(bytes)
  return bytes.includes(0) ? undefined : new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'latin1').decode(bytes)
}

const octal = ({ mode }: Version): string => (mode & 0o7777).toString(8)

/** A missing side is an empty one. */
export function diffOf(before?: Side, after?: Side): Diff {
  const [old, now] = [before?.version, after?.version]
  const notes =
    old && now && old.mode !== now.mode && now.gap !== 'unrecorded' ? [`mode ${octal(old)} becomes ${octal(now)}`] : []
  if (old && now && (old.uid !== now.uid || old.gid !== now.gid) && now.gap !== 'unrecorded') {
    notes.push(`owner ${old.uid}:${old.gid} becomes ${now.uid}:${now.gid}`)
  }
  const targets = [
    old?.target === undefined ? [] : `-link to ${old.target}`,
    now?.target === undefined ? [] : `+link to ${now.target}`,
  ].flat()
  const files = [before, after].map((side) => (side?.version.kind === 'file' ? side : undefined))
  const isSame = old?.content !== undefined && old.content === now?.content
  if (isSame || files.every((side) => !side)) return { notes, lines: old?.target === now?.target ? [] : targets }
  const sizes = [old, now].map((version) => (version ? formatSize(version.size) : 'nothing')).join(' becomes ')
  const only = (note: string): Diff => ({ notes: [...notes, note], lines: [] })
  if (files.some((side) => side && side.version.size > LARGEST)) return only(`too large to compare: ${sizes}`)
  let bytes: Buffer[]
  try {
    bytes = files.map((side) => side?.read() ?? Buffer.alloc(0))
  } catch (error) {
    return only(causeOf(error))
  }
  if (bytes[0]!.equals(bytes[1]!)) return { notes, lines: targets }
  const [from, to] = bytes.map(textOf)
  if (from === undefined || to === undefined) return only(`binary: ${sizes}`)
  if (from === to) return only('only the encoding or the byte order mark differs')
  if (from.replaceAll('\r\n', '\n') === to.replaceAll('\r\n', '\n')) return only('only the line ends differ')
  const patch = structuredPatch('', '', from, to, '', '', { context: 3, timeout: LONGEST_MS })
  if (!patch) return only(`too different to compare: ${sizes}`)
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`
  const hunks = patch.hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ])
  return { notes, lines: [...targets, ...hunks.map((line) => line.replace(/\r$/, ''))] }
}
