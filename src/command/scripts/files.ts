/** The text of a file as a command will find it: as the command itself writes it, or as it is on the disk. */
import { resolve } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { unless } from '../../base/errors.ts'
import { realPath, stampOf } from '../../base/files.ts'
import { readScript } from '../../base/scripts.ts'
import { programName } from '../programs/index.ts'
import { isKnown, type Reading, type SimpleCommand, textsOf } from '../reading.ts'

export interface FileText {
  /** Real. */
  file: string
  text: string
}

const MOST_REMEMBERED = 200
const remembered = new Map<string, { stamp: string; text: string }>()

/** "" for anything but a small file of text. An editor's BOM and line ends would end up in the words. */
function textOnDisk(file: string): string {
  const stamp = unless(['EACCES'], () => stampOf(file))
  if (stamp === undefined) return ''
  const known = remembered.get(file)
  if (known?.stamp === stamp) return known.text
  const text = (attempt('reading a script', () => readScript(file)) ?? '').replace(/^\uFEFF|\r(?=\n)/g, '')
  if (remembered.size >= MOST_REMEMBERED) remembered.clear()
  remembered.set(file, { stamp, text })
  return text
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

const realOrUndefined = (path: string): string | undefined =>
  isKnown(path) ? unless(['EACCES'], () => realPath(resolve(path))) : undefined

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
      if (text && file) this.#written.set(file, (isAppend ? (this.#written.get(file) ?? textOnDisk(file)) : '') + text)
    }
  }

  /** Undefined if it has no text, or if its place is not known. */
  find(cwd: string, path: string): FileText | undefined {
    const file =
      isKnown(path) && (isKnown(cwd) || path.startsWith('/'))
        ? realOrUndefined(resolve(isKnown(cwd) ? cwd : '/', path))
        : undefined
    const text = file && (this.#written.get(file) ?? textOnDisk(file))
    return file && text ? { file, text } : undefined
  }
}
