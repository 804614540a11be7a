/** The text of a file as a command will find it: as the command itself writes it, or as it is on the disk. */
import { readSync } from 'node:fs'
import { resolve } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { withLocalFile } from '../../base/descriptors.ts'
import { unless } from '../../base/errors.ts'
import { inspect, realPathIfAllowed, stampOf } from '../../base/files.ts'
import { programName } from '../programs/index.ts'
import { isKnown, type Reading, type SimpleCommand, textsOf } from '../reading.ts'

export interface FileText {
  /** Real. */
  file: string
  text: string
}

/** One state of a file on the disk. The same object is given for as long as the file stays as it is. */
export interface DiskText {
  stamp: string
  text: string
  isWhole: boolean
}

/** Of a longer file only the start is read, which is where a dump has its first DROP. */
const MOST_BYTES = 256 << 10
/** A longer script was not written by hand, and would take too long to parse before a call. */
const LONGEST_SCRIPT = 128 << 10
const MOST_REMEMBERED = 200
const remembered = new Map<string, DiskText>()

/** An editor's BOM and line ends would end up in the words. */
function readStart(file: string): Omit<DiskText, 'stamp'> | undefined {
  const stats = inspect(file)
  if (!stats?.isFile()) return undefined
  const buffer = Buffer.allocUnsafe(Math.min(stats.size, MOST_BYTES))
  const length = withLocalFile(file, (descriptor) => readSync(descriptor, buffer))
  const bytes = buffer.subarray(0, length)
  // SQL Server's tools and Windows PowerShell write UTF-16.
  const text = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8')
  return { text: text.replace(/^\uFEFF|\r(?=\n)/g, ''), isWhole: stats.size <= MOST_BYTES }
}

/** `file` is a real path. Undefined if it is no file, or cannot be read. */
export function diskTextOf(file: string): DiskText | undefined {
  const stamp = unless(['EACCES'], () => stampOf(file))
  if (stamp === undefined) return undefined
  const known = remembered.get(file)
  if (known?.stamp === stamp) return known
  const start = attempt('reading a file that a command runs', () => readStart(file))
  if (!start) return undefined
  const found = { ...start, stamp }
  if (remembered.size >= MOST_REMEMBERED) remembered.clear()
  remembered.set(file, found)
  return found
}

/** The text at the real path `file`, or "" if that is no small file of text. */
export function readScript(file: string): string {
  const found = diskTextOf(file)
  return found?.isWhole && found.text.length <= LONGEST_SCRIPT && !found.text.includes('\0') ? found.text : ''
}

/** What a command prints, where that is its own text. */
export function printedBy({ words: [program, ...args], input }: SimpleCommand): string | undefined {
  const name = programName(program?.text ?? '')
  const texts = textsOf(args)
  if (name === 'tee' || (name === 'cat' && args.length === 0)) return input
  if (name === 'echo') {
    return `${texts
      .filter((text, at) => at > 0 || !/^-[en]+$/.test(text))
      .join(' ')
      .replaceAll('\\n', '\n')}\n`
  }
  if (name !== 'printf') return undefined
  const [format = '', ...values] = texts
  const filled = format.includes('%s') ? values.map((value) => format.replace('%s', () => value)).join('') : format
  return filled.replaceAll('\\n', '\n')
}

export const realOrUndefined = (path: string): string | undefined =>
  isKnown(path) ? realPathIfAllowed(resolve(path)) : undefined

/** Serves one command. */
export class Files {
  /** By real path. */
  readonly #written = new Map<string, string>()

  constructor(reading?: Reading) {
    if (reading) this.noteWrites(reading)
  }

  /** Takes in what `reading` writes to files from its own text, as `cat > x <<END` does. */
  noteWrites({ commands, effects, writes }: Reading): void {
    const writing = [...effects.filter(({ kind }) => kind === 'overwrite'), ...writes]
    const bySource = Map.groupBy(writing.length > 0 ? commands : [], ({ source }) => source)
    for (const [at, { source, targets }] of writing.entries()) {
      const text = bySource.get(source)?.values().map(printedBy).find(Boolean)
      const file = text && targets[0] && realOrUndefined(targets[0].text)
      const isAppend = at >= writing.length - writes.length
      if (text && file) this.#written.set(file, (isAppend ? (this.#written.get(file) ?? readScript(file)) : '') + text)
    }
  }

  /** Undefined if it has no text, or if its place is not known. */
  find(cwd: string, path: string): FileText | undefined {
    const file =
      isKnown(path) && (isKnown(cwd) || path.startsWith('/'))
        ? realOrUndefined(resolve(isKnown(cwd) ? cwd : '/', path))
        : undefined
    const text = file && (this.#written.get(file) ?? readScript(file))
    return file && text ? { file, text } : undefined
  }
}
