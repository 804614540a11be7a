/** The shape of a row in the table of programs. */
import type { Depth, Effect, Rest, Search, SimpleCommand, Word } from '../reading.ts'

/** One start of a program, as any shell would make it. */
export interface Invocation extends SimpleCommand {
  /** Of the files that it is handed, it gets only those whose names match one of these globs. */
  names?: string[]
  /** It is handed what this finds, and nothing else. */
  search?: Extract<Search, { tool: 'find' }>
  /** A wrapper may not get as far as starting it. */
  unsure?: boolean
}

export type Details = Pick<Effect, 'plain' | 'sparesIgnored' | 'isRepositoryWide' | 'only' | 'search'> & { into?: Word }

/** What a row can say about its program. Saying nothing means that it may do anything. */
export interface Run extends Invocation {
  args: Word[]
  platform: NodeJS.Platform
  variable(name: string): string | undefined
  /** Counts work that grows faster than the command does. */
  spend(steps: number): void
  /** It does no more than `rest`, besides what the other calls here declare. */
  only(rest: Rest): void
  deletes(words: Word[], depth: Depth, details?: Details & { exposed?: number }): void
  overwrites(words: Word[], depth?: Depth, details?: Details): void
  /** It is a wrapper that becomes another program. Returns what that prints. */
  becomes(words: Word[], changes?: Partial<Invocation>): string | undefined
  /** It starts another program any number of times. */
  repeats(words: Word[], changes?: Partial<Invocation>): void
  /** It runs `text` in a new POSIX shell, with `args` as `$0`, `$1` and so on. */
  runsScript(text: string, args: Word[]): void
  runsPwsh(text: string): void
}

/** Returns what the program prints, if that is known to be file names. */
export type Program = (run: Run) => string | undefined | void
