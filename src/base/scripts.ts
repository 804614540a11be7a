/** Reads a file that a command runs. */
import { readFileSync } from 'node:fs'
import { withLocalFile } from './descriptors.ts'
import { inspect } from './files.ts'

/** Anything longer was not written by hand, and would take too long to read before a call. */
const LONGEST = 128 << 10

/** The text at the real `path`, or "" if that is no small file of text. */
export function readScript(path: string): string {
  const stats = inspect(path)
  const text = stats?.isFile() && stats.size <= LONGEST ? withLocalFile(path, (file) => readFileSync(file, 'utf8')) : ''
  return text.includes('\0') ? '' : text
}
