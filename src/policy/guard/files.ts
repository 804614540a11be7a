/** The files that a command hands to a database client or an interpreter, as it would find them. */
import { resolve } from 'node:path'
import { isKnown, type Reading } from '../../command/reading.ts'
import { type DiskText, diskTextOf, printedBy, realOrUndefined } from '../../command/scripts/files.ts'
import type { Invoked } from './forms.ts'

const MOST_FILES = 64

/** What a reader makes of a text. Its results are cached, so it has to be the same function each time. */
export type TextReader<Result> = (text: string) => Result

const results = new WeakMap<DiskText, Map<TextReader<unknown>, unknown>>()

function resultOf<Result>(found: DiskText, read: TextReader<Result>): Result {
  const { text, isWhole } = found
  const known = results.get(found) ?? new Map<TextReader<unknown>, unknown>()
  results.set(found, known)
  // A statement that is cut off may have lost its WHERE.
  if (!known.has(read)) known.set(read, read(isWhole ? text : text.slice(0, text.lastIndexOf(';') + 1)))
  return known.get(read) as Result
}

export class GivenFiles {
  readonly #reading: Pick<Reading, 'effects' | 'writes'>
  readonly #commands: Invoked[]
  readonly #versions = new Map<Invoked, string[]>()
  #left = MOST_FILES

  constructor(reading: Pick<Reading, 'effects' | 'writes'>, commands: Invoked[]) {
    this.#reading = reading
    this.#commands = commands
  }

  /** What changes with any of the files that were read for `command`. */
  versionsFor(command: Invoked): string[] {
    return this.#versions.get(command) ?? []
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
    const file = replacing.length > 0 ? undefined : realOrUndefined(path)
    const onDisk = file === undefined ? undefined : diskTextOf(file)
    const texts = [...replacing, ...written(this.#reading.writes)]
    // Of a long file, only the stamp tells that the rest is the same.
    const versions = onDisk ? [onDisk.text, onDisk.isWhole ? '' : onDisk.stamp, ...texts] : texts
    this.#versions.set(command, [...this.versionsFor(command), ...versions])
    return [...(onDisk === undefined ? [] : [resultOf(onDisk, read)]), ...texts.map((text) => read(text))]
  }
}
