/** A three-way merge of lines. It works on the bytes, so line ends, a BOM and any encoding come through as they are. */
import { diffArrays } from 'diff'

export const LARGEST_MERGE = 16 << 20
const LONGEST_DIFF_MS = 3000

/** The lines from `start` to before `end` of the base become `lines`. */
interface Edit {
  start: number
  end: number
  lines: string[]
}

/** UTF-16 is read in pairs of bytes, so that no line starts in the middle of a character. */
function formatOf(versions: Buffer[]): { encoding: BufferEncoding; newline: string } | undefined {
  const all = (bom: number): boolean =>
    versions.every((bytes) => bytes.length > 1 && bytes.length % 2 === 0 && bytes.readUInt16BE() === bom)
  if (all(0xfffe)) return { encoding: 'utf16le', newline: '\n' }
  if (all(0xfeff)) return { encoding: 'utf16le', newline: '\u0a00' }
  return versions.some((bytes) => bytes.includes(0)) ? undefined : { encoding: 'latin1', newline: '\n' }
}

function editsBetween(base: string[], other: string[]): Edit[] | undefined {
  const parts = diffArrays(base, other, { timeout: LONGEST_DIFF_MS })
  if (!parts) return undefined
  const edits: Edit[] = []
  let at = 0
  for (const { added, removed, value } of parts) {
    const start = at
    if (!added) at += value.length
    if (!added && !removed) continue
    const last = edits.at(-1)
    const edit = last?.end === start ? last : { start, end: start, lines: [] }
    if (edit !== last) edits.push(edit)
    if (added) edit.lines = value
    else edit.end = at
  }
  return edits
}

/** Whether one of two edits that touch only adds lines which the other has there too. They may be wanted once or twice. */
function repeats(first: Edit, second: Edit): boolean {
  const length = [first, second].find(({ start, end }) => start === end)?.lines.length
  return length !== undefined && first.lines.slice(-length).join('') === second.lines.slice(0, length).join('')
}

const inOrder = (a: Edit, b: Edit): number => a.start - b.start || a.end - b.end

/** Whether two edits cannot both be made. `first` is not after `second`. */
const clash = (first: Edit, second: Edit): boolean =>
  inOrder(first, second) === 0 || second.start < first.end || (second.start === first.end && repeats(first, second))

/** The parts of `edits` that clash with none of `winners`. Lines that were replaced one for one count each by itself. */
function sparedBy(winners: Edit[], edits: Edit[]): Edit[] {
  const isSpared = (edit: Edit): boolean =>
    !winners.some((winner) => (inOrder(winner, edit) < 0 ? clash(winner, edit) : clash(edit, winner)))
  return edits.flatMap((edit) => {
    const { start, end, lines } = edit
    if (isSpared(edit)) return edit
    if (lines.length !== end - start) return []
    return lines.map((line, at) => ({ start: start + at, end: start + at + 1, lines: [line] })).filter(isSpared)
  })
}

export interface MergeOptions {
  /** Where both changed the same lines, those of `one` hold. */
  overrules?: boolean
}

/** What `one` and `other` each did to `base`, together. Undefined if they changed the same lines, or are not text. */
export function merge(base: Buffer, one: Buffer, other: Buffer, { overrules }: MergeOptions = {}): Buffer | undefined {
  const format = formatOf([base, one, other])
  if (!format) return undefined
  const { encoding, newline } = format
  const linesOf = (bytes: Buffer): string[] =>
    bytes
      .toString(encoding)
      .split(new RegExp(`(?<=${newline})`))
      .filter(Boolean)
  const lines = linesOf(base)
  const first = editsBetween(lines, linesOf(one))
  const second = editsBetween(lines, linesOf(other))
  if (!first || !second) return undefined
  const pieces: string[][] = []
  let last: Edit = { start: -1, end: 0, lines: [] }
  for (const edit of [...first, ...(overrules ? sparedBy(first, second) : second)].toSorted(inOrder)) {
    if (inOrder(last, edit) === 0 && edit.lines.join('') === last.lines.join('')) continue
    if (clash(last, edit)) return undefined
    pieces.push(lines.slice(last.end, edit.start), edit.lines)
    last = edit
  }
  const merged = [...pieces.flat(), ...lines.slice(last.end)]
  // A last line with no newline must not be joined to one that was added after it.
  const isUnended = (line: string, at: number): boolean => at < merged.length - 1 && !line.endsWith(newline)
  if (!overrules && merged.some(isUnended)) return undefined
  return Buffer.from(merged.map((line, at) => (isUnended(line, at) ? line + newline : line)).join(''), encoding)
}
