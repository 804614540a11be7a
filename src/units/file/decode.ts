/** A file's bytes as text to show. */
import { isUtf8 } from 'node:buffer'

export interface Decoded {
  text: string
  encoding: 'UTF-8' | 'UTF-16LE' | 'UTF-16BE' | 'Latin1'
  hasMark: boolean
}

const MARKS = { 'UTF-8': 'efbbbf', 'UTF-16LE': 'fffe', 'UTF-16BE': 'feff' } as const

/** Undefined for a binary file. Latin-1 gives each byte a character of its own, so a diff misses no change in it. */
export function decode(bytes: Buffer, fallback: Decoded['encoding'] = 'Latin1'): Decoded | undefined {
  const [marked] = Object.entries(MARKS).find(([, mark]) => bytes.toString('hex', 0, 3).startsWith(mark)) ?? []
  if (!marked?.startsWith('UTF-16') && bytes.includes(0)) return undefined
  const encoding = marked?.startsWith('UTF-16') ? (marked as Decoded['encoding']) : isUtf8(bytes) ? 'UTF-8' : fallback
  return { text: new TextDecoder(encoding).decode(bytes), encoding, hasMark: marked !== undefined }
}
