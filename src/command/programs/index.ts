/** Reads one start of a program by its row in the table. To teach the plugin a program, add a row. */
import {
  type Depth,
  DOWNLOADED,
  type Effect,
  isDownloaded,
  isKnown,
  type Rest,
  type Search,
  type ShellStart,
  type SimpleCommand,
  type Target,
  targetOf,
  variableIn,
  type Word,
  type Write,
} from '../reading.ts'
import type { Recorder } from '../recorder.ts'
import { cmd, pwsh } from './cmd.ts'
import { DELETERS } from './deleters.ts'
import { find } from './find.ts'
import { git } from './git.ts'
import { OVERWRITERS } from './overwriters.ts'
import { READERS } from './readers.ts'
import { RUNNER_PROGRAMS } from './runners.ts'
import { WRAPPERS } from './wrappers.ts'

/** One start of a program, as any shell would make it. */
export interface Invocation extends SimpleCommand {
  /** Of the files that it is handed, it gets only those whose names match one of these globs. */
  names?: string[]
  /** It is handed what this finds, and nothing else. */
  search?: Extract<Search, { tool: 'find' }>
  /** A wrapper may not get as far as starting it. */
  unsure?: boolean
}

type Details = Pick<Effect, 'plain' | 'isEdit' | 'sparesIgnored' | 'isRepositoryWide' | 'only' | 'search'> & { into?: Word }

/** What a row of the table is given. It calls these methods to say what its program does. If it calls none, it may do anything. */
export interface Run extends Invocation {
  args: Word[]
  platform: NodeJS.Platform
  /** A script is read by guesses that the typed command must not rest on. */
  isInScript: boolean
  variable(name: string): string | undefined
  /** Counts work that grows faster than the command does. */
  spend(steps: number): void
  /** It does no more than `rest`, besides what the other calls here declare. */
  only(rest: Rest): void
  deletes(words: Word[], depth: Depth, details?: Details & { exposed?: number }): void
  overwrites(words: Word[], depth?: Depth, details?: Details): void
  /** It changes these and destroys nothing. */
  writes(words: Word[], depth?: Depth, type?: Write['type']): void
  /** It is a wrapper that becomes another program. Returns what that prints. */
  becomes(words: Word[], changes?: Partial<Invocation>): string | undefined
  /** It starts another program any number of times. */
  repeats(words: Word[], changes?: Partial<Invocation>): void
  /** It is a runner that starts another program in `cwd`. What that does is only a guess, and goes to `Reading.launched`. */
  launches(words: Word[], cwd: string): void
  /** It runs `text` in a new POSIX shell, with `args` as `$0`, `$1` and so on. */
  runsScript(text: string, args: Word[]): void
  runsPwsh(text: string): void
  /** What it starts goes on after it has returned. */
  runsOn(): void
}

/** Returns what the program prints, if that is known to be file names. */
export type Program = (run: Run) => string | undefined | void

const PROGRAMS = new Map<string, Program>(
  Object.entries({
    ...DELETERS,
    ...OVERWRITERS,
    ...READERS,
    ...RUNNER_PROGRAMS,
    ...WRAPPERS,
    cmd,
    find,
    git,
    pwsh,
    powershell: pwsh,
  }),
)

/** Reads `text` as the script of a new POSIX shell in `cwd`, with `args` as `$0`, `$1` and so on. */
export type ReadScript = (text: string, args: Word[], cwd: string) => void

export interface ProgramReader {
  recorder: Recorder
  shellStart: ShellStart
  readScript: ReadScript
}

export const programName = (path: string): string => path.replace(/^.*[/\\]|\.exe$/gis, '')

/** Records what `invocation` does, and returns what it prints if that is known. */
export function readProgram(invocation: Invocation, reader: ProgramReader): string | undefined {
  const { recorder } = reader
  const { words, cwd, source } = invocation
  const path = words[0]?.text ?? ''
  const name = reader.shellStart.platform === 'win32' ? programName(path).toLowerCase() : programName(path)
  const program = PROGRAMS.get(name)
  recorder.note(invocation)
  if (isKnown(cwd)) recorder.reading.folders.add(cwd)
  // A program that is fed a download, such as `base64 -d`, prints a download too.
  const download = name === 'curl' || name === 'wget' || isDownloaded(invocation.input ?? '') ? DOWNLOADED : undefined
  if (!program) {
    recorder.does('anything')
    return download
  }

  // A path such as `./rm` is read as that program, but may be another one.
  const isTheRealOne = /^((\/usr)?\/bin\/)?[^/\\]+$/.test(path)
  const unsure = invocation.unsure || !isTheRealOne
  let isAccountedFor = false
  let hasTargets = false
  let doesNoMore = false
  const record = (kind: Effect['kind'], targets: Target[], depth: Depth, { into, ...details }: Details): void => {
    isAccountedFor = true
    hasTargets = true
    recorder.add({ kind, source, targets, depth, only: invocation.names, ...details, into: into && targetOf(cwd, into) })
  }
  const run: Run = {
    ...invocation,
    unsure,
    args: words.slice(1),
    platform: reader.shellStart.platform,
    isInScript: reader.shellStart.script !== undefined,
    variable: (variable) => variableIn(reader.shellStart, variable),
    spend: (steps) => recorder.spend(steps),
    only(rest) {
      isAccountedFor = true
      doesNoMore = isTheRealOne
      recorder.does(isTheRealOne || rest === 'nothing' ? rest : 'anything')
    },
    deletes(operands, depth, { plain, exposed = 0, ...details } = {}) {
      const toTarget = (word: Word, at: number): Target => {
        const mayBeOption = at < exposed && word.glob !== undefined && /^[*?[]/.test(word.glob)
        return mayBeOption ? { ...targetOf(cwd, word), mayBeOption } : targetOf(cwd, word)
      }
      const targets = operands.map(toTarget)
      const isExact = targets.every(({ text }) => isKnown(text))
      const search = invocation.search && { ...invocation.search, removesTrees: depth === 'tree' }
      record('delete', targets, depth, { search, ...details, plain: isExact ? plain : undefined })
    },
    overwrites(operands, depth = 'file', details = {}) {
      const targets = operands.map((word) => targetOf(cwd, word))
      record('overwrite', targets, depth, details)
    },
    writes(operands, depth = 'file', type) {
      recorder.addWrite({ source, depth, type, targets: operands.map((word) => targetOf(cwd, word)) })
    },
    becomes(inner, changes) {
      isAccountedFor = true
      recorder.spend(inner.length / 8)
      return recorder.nested(() => readProgram({ ...invocation, unsure, words: inner, ...changes }, reader))
    },
    repeats(inner, changes) {
      recorder.branch(() => run.becomes(inner, { input: undefined, ...changes }))
    },
    launches(inner, folder) {
      run.only('anything')
      recorder.launch(source, () => run.becomes(inner, { cwd: folder }))
    },
    runsScript(text, args) {
      // A new shell reads start-up files and inherits functions, so its commands are not surely what they seem.
      run.only('anything')
      reader.readScript(text, args, cwd)
    },
    runsOn() {
      recorder.reading.runsOn = true
    },
    runsPwsh(text) {
      run.only('anything')
      recorder.deferred.push({ text, cwd })
    },
  }
  const firstEffect = recorder.reading.effects.length
  const output = program(run)
  if (name === 'sudo' || name === 'doas') {
    for (const effect of recorder.reading.effects.slice(firstEffect)) effect.isElevated = true
  }
  if (!isAccountedFor) recorder.does('anything')
  recorder.reading.writesUnnamed ||= hasTargets && !doesNoMore
  return output ?? download
}
