/** The files that a command hands to a database client or an interpreter, as it would find them. */
import { constants, readSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { withDescriptor } from '../../base/descriptors.ts'
import { isKnown, type Reading } from '../../command/reading.ts'
import { printedBy } from '../../command/scripts/files.ts'
import type { Invoked } from './forms.ts'

/** Of a longer file only the start is read, which is where a dump has its first DROP. */
const MOST_BYTES = 256 * 1024
const MOST_FILES = 64
const MOST_CACHED = 256

/** What a reader makes of a text. Its results are cached, so it has to be the same function each time. */
export type TextReader<Result> = (text: string) => Result

const cache = new Map<string, { stamp: string; results: Map<TextReader<unknown>, unknown> }>()

function startOf(path: string, size: number): string {
  const buffer = Buffer.allocUnsafe(Math.min(size, MOST_BYTES))
  // A pipe that has taken the file's place must not block us.
  const length = withDescriptor(path, constants.O_RDONLY | constants.O_NONBLOCK, (descriptor) => readSync(descriptor, buffer))
  const bytes = buffer.subarray(0, length)
  // SQL Server's tools and Windows PowerShell write UTF-16.
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes)
  // A statement that is cut off may have lost its WHERE.
  return size > MOST_BYTES ? text.slice(0, text.lastIndexOf(';') + 1) : text
}

function readCached<Result>(path: string, read: TextReader<Result>): Result | undefined {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) return undefined
  const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join()
  const known = cache.get(path)
  const entry = known?.stamp === stamp ? known : { stamp, results: new Map() }
  if (!entry.results.has(read)) entry.results.set(read, read(startOf(path, stats.size)))
  if (cache.size >= MOST_CACHED) cache.clear()
  cache.set(path, entry)
  return entry.results.get(read) as Result
}

export class GivenFiles {
  readonly #reading: Pick<Reading, 'effects' | 'writes'>
  readonly #commands: Invoked[]
  #left = MOST_FILES

  constructor(reading: Pick<Reading, 'effects' | 'writes'>, commands: Invoked[]) {
    this.#reading = reading
    this.#commands = commands
  }

  /** What `read` makes of each text that `command` may find in the file `name`. A file that cannot be read has none. */
  read<Result>(command: Invoked, name: string, read: TextReader<Result>): Result[] {
    if (!isKnown(name) || !isKnown(command.cwd) || this.#left-- <= 0) return []
    const path = resolve(command.cwd, name)
    const earlier = this.#commands.slice(0, this.#commands.indexOf(command))
    const written = (effects: Reading['effects']): string[] => {
      const writers = effects.filter(({ targets }) => targets.some(({ text }) => resolve(text) === path))
      const sources = new Set(writers.map(({ source }) => source))
      return earlier.flatMap((each) => (sources.has(each.source) ? (printedBy(each) ?? []) : []))
    }
    const replacing = written(this.#reading.effects)
    const onDisk = replacing.length > 0 ? undefined : attempt('reading a file for the guard', () => readCached(path, read))
    const texts = [...replacing, ...written(this.#reading.writes)]
    return [...(onDisk === undefined ? [] : [onDisk]), ...texts.map((text) => read(text))]
  }
}
