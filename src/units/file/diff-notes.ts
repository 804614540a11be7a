/** What a diff's lines cannot show, and that in English. Nothing here needs Node, so the browser can import it. */
import { type Failure, sentenceOf } from '../../base/errors.ts'
import { formatSize } from '../../base/text.ts'
import { type DatabaseChange, databaseChangeText } from '../sqlite/change-text.ts'

export type DiffNote =
  | { kind: 'mode' | 'owner' | 'encoding'; from: string; to: string }
  | { kind: 'line-ends'; from: LineEnds; to: LineEnds }
  /** In bytes. A side that is missing has no size. */
  | { kind: 'too-large' | 'binary'; from?: number; to?: number }
  | { kind: 'bom-added' | 'bom-removed' | 'ignored' | 'outside' }
  /** A database has one of these for each table that differs, so a diff may have several. */
  | { kind: 'database'; change: DatabaseChange }
  | { kind: 'unreadable'; failure: Failure }

export type LineEnds = 'LF' | 'CRLF' | 'mixed'

export function diffNoteText(note: DiffNote): string {
  switch (note.kind) {
    case 'mode':
    case 'owner':
    case 'encoding':
      return `${note.kind} ${note.from} becomes ${note.to}`
    case 'line-ends':
      return note.from === note.to ? 'some line ends differ' : `line ends ${note.from} become ${note.to}`
    case 'too-large':
    case 'binary': {
      const sizes = [note.from, note.to].map((size) => (size === undefined ? 'nothing' : formatSize(size))).join(' becomes ')
      return `${note.kind === 'binary' ? 'binary' : 'too large to compare'}: ${sizes}`
    }
    case 'bom-added':
      return 'a byte order mark is added'
    case 'bom-removed':
      return 'the byte order mark is removed'
    case 'ignored':
      return 'git ignores it, so its content is left out'
    case 'outside':
      return 'it lies outside the workspace, so its content is left out'
    case 'database':
      return databaseChangeText(note.change)
    case 'unreadable':
      return sentenceOf(note.failure)
  }
}
