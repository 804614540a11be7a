/** What a command would destroy, as far as its text tells. Every shell's reader gives this one result. */

export const SHELLS = ['bash', 'pwsh'] as const
export type ShellName = (typeof SHELLS)[number]

/** In a word or a path: text that only running the command would reveal. It may be empty. */
export const UNKNOWN = '\uFFFF'
/** Like `UNKNOWN`, but never empty, such as a name that `find` prints. */
export const SOME = '\uFFFE'

/** Unknown text that comes from the network. */
export const DOWNLOADED = `${UNKNOWN}\uFDD2`
export const isDownloaded = (text: string): boolean => text.includes('\uFDD2')

export const HOLE = /[\uFFFE\uFFFF]/

export const isKnown = (text: string): boolean => !HOLE.test(text)

/** Longer commands are refused unread. */
export const LONGEST_COMMAND = 1 << 20

/** One argument after expansion. */
export interface Word {
  text: string
  /** Set if the shell will match the word against file names. A backslash quotes the next character. */
  glob?: string
}

/** A word made absolute, unless the folder that it starts from is unknown. `..` is left for the disk to resolve. */
export interface Target extends Word {
  /** A match that starts with "-" would be taken for an option. */
  mayBeOption?: boolean
  /** Its glob is PowerShell's or cmd's, which ignore case and match hidden names. */
  ignoresCase?: boolean
  /** What it would be if all that may be empty were. */
  ifEmpty?: Word
}

/** How much of a target is at stake. */
export type Depth =
  | 'file' // unless it is a folder
  | 'empty' // unless it is a folder with something in it
  | 'tree' // itself and all in it
  | 'contents' // all in it
  | 'some' // some of what is in it

/** Whether a folder with something in it stays whole. */
export const sparesFolder = (depth: Depth): boolean => depth === 'file' || depth === 'empty'

/** How a deletion chooses its own targets, in a form that can be worked out without running it. */
export type Search =
  | { tool: 'git clean'; cwd: string; args: string[] }
  | { tool: 'find'; cwd: string; roots: string[]; expression: string[]; removesTrees: boolean }

export interface Effect {
  kind: 'delete' | 'overwrite'
  /** The simple command, as written. */
  source: string
  targets: Target[]
  depth: Depth
  /** The targets are sources, and what is at stake is their namesakes in this folder or, if it is none, this path. */
  into?: Target
  /** At stake is the whole git repository that a target lies in. */
  isRepositoryWide?: boolean
  /** Only names that match one of these globs are at stake. */
  only?: string[]
  search?: Search
  /** It runs under sudo or the like. */
  isElevated?: boolean
  /** Leaves alone what git ignores. */
  sparesIgnored?: boolean
  /**
   * Set on a deletion at the start of the command that would behave the same on empty stand-ins. It runs whenever
   * the plain deletions before it succeed.
   */
  plain?: {
    ignoresMissing: boolean
    /** It may fail whatever is on the disk, as `sudo` can. */
    unsure: boolean
    /** It looks at more than a stand-in could show, so its targets are copied and stay. */
    needsOriginal?: boolean
  }
}

/** What a command does besides its plain deletions, from least to most. */
export const RESTS = ['nothing', 'reads', 'anything'] as const
export type Rest = (typeof RESTS)[number]

/** One start of a program, a builtin or a cmdlet. A wrapper and what it wraps are two, with the same source. */
export interface SimpleCommand {
  /** The program and its arguments. */
  words: Word[]
  /** As written. */
  source: string
  cwd: string
  /** What it reads from standard input, holes included. */
  input?: string
  /** The file that it reads that from. */
  inputFile?: string
  /** The pipeline that it is part of, as written. */
  pipeline?: string
  isForkBomb?: boolean
}

export interface Reading {
  commands: SimpleCommand[]
  /** They come after a failure that seems certain. Only the guard looks at them. */
  passedOver: SimpleCommand[]
  effects: Effect[]
  rest: Rest
  /** The known folders in which its programs start. */
  folders: Set<string>
  /** It leaves a process running. */
  runsOn: boolean
}

/** A target as the history is told of it: a real path. */
export interface Named {
  path: string
  kind: Effect['kind']
  /**
   * What to do about the parts that the workspace's cover leaves out: cover them or refuse the command, or cover them
   * only if they are small. With `outside`, the first goes for a path outside that cover and the second for the rest.
   */
  effort: 'all' | 'outside' | 'small'
  only?: Effect['only']
}

/** What a reader knows about the shell that will run the command. */
export interface ShellStart {
  /** Undefined in a persistent shell. */
  cwd: string | undefined
  /** Variables whose values the shell is sure to start with. */
  env: Readonly<Record<string, string | undefined>>
  platform: NodeJS.Platform
  /** The one question that a reader may put to the disk, to follow `cd`. */
  canEnter(folder: string): boolean
}

export const escapeGlob = (text: string): string => text.replace(/[\\*?[\]]/g, '\\$&')
export const unescapeGlob = (glob: string): string => glob.replace(/\\(.)/gs, '$1')

/** The part of a word that is certain, up to its last "/", followed by `SOME`. */
export function somethingBeside({ text, glob }: Word): string {
  const start = text.slice(0, Math.max(0, text.search(glob ? /[*?[\uFFFE\uFFFF]|$/ : /[\uFFFE\uFFFF]|$/)))
  if (start === '' && HOLE.test(text[0] ?? '')) return SOME
  return `${start.slice(0, start.lastIndexOf('/') + 1) || './'}${SOME}`
}

export function variableIn({ env, platform }: ShellStart, name: string): string | undefined {
  const key = platform === 'win32' ? Object.keys(env).find((each) => each.toUpperCase() === name.toUpperCase()) : name
  return key !== undefined && Object.hasOwn(env, key) ? env[key] : undefined
}

export function targetOf(cwd: string, word: Word): Target {
  return withIfEmpty(word, (each) => absolute(cwd, each))
}

export function withIfEmpty(word: Word, toTarget: (word: Word) => Target): Target {
  const empty = (text: string): string => text.replace(/[\uFFFF\uFDD2]/g, '')
  const text = empty(word.text)
  return text === word.text || text === ''
    ? toTarget(word)
    : { ...toTarget(word), ifEmpty: toTarget({ text, glob: word.glob && empty(word.glob) }) }
}

function absolute(cwd: string, word: Word): Word {
  // Only Git Bash works in a folder that has a drive.
  if (/^[a-z]:/i.test(cwd)) word = { ...word, text: fromGitBash(word.text), ...(word.glob && { glob: fromGitBash(word.glob) }) }
  // A word that starts with a hole may well be absolute.
  if (/^[/\uFFFE\uFFFF]/.test(word.text)) return word
  if (!/^\/(?!\/)/.test(cwd) && /^([a-z]:[/\\]|\\\\)/i.test(word.text)) return word
  const folder = cwd.endsWith('/') ? cwd : `${cwd}/`
  return word.glob === undefined
    ? { text: folder + word.text }
    : { text: folder + word.text, glob: escapeGlob(folder) + word.glob }
}
/** Git Bash writes `C:\project` as `/c/project`. Any other path stays as it is. */
export const fromGitBash = (path: string): string =>
  path.replace(/^(?:\/cygdrive)?\/([a-z])(?:\/|$)/i, (_, drive: string) => `${drive.toUpperCase()}:/`)
