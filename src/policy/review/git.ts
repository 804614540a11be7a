/** What git says about a deletion under review. */
import type { Stats } from 'node:fs'
import { dirname, join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { inspect } from '../../base/files.ts'
import { askGit } from '../../base/git.ts'
import { fromBytes } from '../../base/names.ts'

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

function unquote(name: string): string {
  if (!name.startsWith('"')) return name
  const bytes = name
    .slice(1, -1)
    .replace(/\\(?:([0-7]{3})|(.))/g, (_, octal, char) =>
      octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[char] ?? char),
    )
  return fromBytes(Buffer.from(bytes, 'latin1'))
}

/** What `git clean` would remove, by its own dry run. */
export function cleanDryRun(folder: string, args: string[]): string[] {
  const lines = askGit(folder, ['clean', '--dry-run', ...args])
    .toString('latin1')
    .split('\n')
  return lines.flatMap((line) =>
    line.startsWith('Would remove ') ? join(folder, unquote(line.slice('Would remove '.length))).replace(/[/\\]$/, '') : [],
  )
}

/** Knows which files git could bring back. It compares with the index, since `git status` may run filters. */
export class Repositories {
  readonly #tops = new Map<string, string | undefined>()
  readonly #indexes = new Map<string, Map<string, string>>()
  readonly #isDoomed: (path: string) => boolean

  /** A repository that is itself about to be deleted saves nothing. */
  constructor(isDoomed: (path: string) => boolean) {
    this.#isDoomed = isDoomed
  }

  hasCopyOf(path: string, { size, mtimeMs }: Stats): boolean {
    const top = this.#topOf(dirname(path))
    return top !== undefined && this.#indexOf(top).get(path) === `${Math.floor(mtimeMs / 1000)} ${size}`
  }

  #topOf(folder: string): string | undefined {
    if (!this.#tops.has(folder)) {
      const above = (): string | undefined => (dirname(folder) === folder ? undefined : this.#topOf(dirname(folder)))
      this.#tops.set(folder, inspect(join(folder, '.git')) ? folder : above())
    }
    return this.#tops.get(folder)
  }

  /** The mtime and the size of each file in the index. With no git, or no answer, nothing counts as saved. */
  #indexOf(top: string): Map<string, string> {
    let index = this.#indexes.get(top)
    if (index) return index
    this.#indexes.set(top, (index = new Map()))
    if (this.#isDoomed(join(top, '.git'))) return index
    const listing = attempt("listing git's index", () => askGit(top, ['ls-files', '--debug']).toString('latin1')) ?? ''
    for (const [, name = '', seconds, size] of listing.matchAll(/^(\S.*)\n.*\n {2}mtime: (\d+).*\n.*\n.*\n {2}size: (\d+)/gm)) {
      index.set(join(top, unquote(name)), `${seconds} ${size}`)
    }
    return index
  }
}
