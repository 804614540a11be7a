/** Absolute globs, in which a host says what its agent may not read or write. Each stands for all that is under its matches too. */
import { sep } from 'node:path'
import { escape, Minimatch } from 'minimatch'
import { inspect, namesIn } from '../base/files.ts'
import { childPath } from '../base/paths.ts'

const OPTIONS = { dot: true, nocase: process.platform !== 'linux', nocomment: true, nonegate: true }

const withSlashes = (path: string): string => path.replaceAll(sep, '/')

/** The pattern that matches just `path`. */
export const patternOf = (path: string): string => escape(withSlashes(path), { magicalBraces: true })

export class PathPatterns {
  readonly #matchers: Minimatch[]

  constructor(patterns: string[]) {
    const tops = patterns.map((pattern) => pattern.replace(/(\/\*\*)?\/?$/, ''))
    this.#matchers = tops.flatMap((top) => [top, `${top}/**`]).map((pattern) => new Minimatch(pattern, OPTIONS))
  }

  holds(path: string): boolean {
    return this.#matchers.some((matcher) => matcher.match(withSlashes(path)))
  }

  /** Whether they hold `path`, or something that is under it now. */
  reach(path: string): boolean {
    if (this.holds(path)) return true
    const mayHoldBelow = this.#matchers.some((matcher) => matcher.match(withSlashes(path), true))
    if (!mayHoldBelow || !inspect(path)?.isDirectory()) return false
    return namesIn(path).some((name) => this.reach(childPath(path, name)))
  }
}
