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

/** A hole is an `UNKNOWN` or a `SOME`. Both are code points that no real text contains. */
export const HOLE = /[\uFFFE\uFFFF]/

export const isKnown = (text: string): boolean => !HOLE.test(text)

/** One argument after expansion. */
export interface Word {
  text: string
  /** Set if the shell will match the word against file names. A backslash quotes the next character. */
  glob?: string
}

/** The value of a variable or an expression that only running the command would reveal. */
export const UNKNOWN_VALUE: Word[] = [{ text: UNKNOWN }]
/** A longer value counts as unknown, so that a loop which doubles one cannot use up the memory. */
export const LONGEST_VALUE = 1 << 16

export const textsOf = (words: Word[]): string[] => words.map(({ text }) => text)
export const hasMatch = (words: Word[], pattern: RegExp): boolean => words.some(({ text }) => pattern.test(text))

/** A word made absolute, unless the folder that it starts from is unknown. `..` is left for the disk to resolve. */
export interface Target extends Word {
  /** A match that starts with "-" would be taken for an option. */
  mayBeOption?: boolean
  /** Its glob is PowerShell's or cmd's, which ignore case and match hidden names. */
  ignoresCase?: boolean
  /** The target if each `UNKNOWN` in it turns out empty, as `$dir/*` becomes `/*`. */
  ifEmpty?: Word
}

/** How much of a target a command destroys. */
export type Depth =
  | 'file' // the target, unless it is a folder
  | 'empty' // the target, unless it is a folder with something in it
  | 'tree' // the target and all in it
  | 'contents' // all in it, but not the target
  | 'some' // some of what is in it

/** Whether a folder with something in it stays whole. */
export const sparesFolder = (depth: Depth): boolean => depth === 'file' || depth === 'empty'

/** How a deletion chooses its own targets, in a form that can be worked out without running it. */
export type Search =
  | { tool: 'git clean'; cwd: string; args: string[] }
  | { tool: 'find'; cwd: string; roots: string[]; expression: string[]; removesTrees: boolean }

/**
 * One deletion or overwrite that a command's text shows, such as `rm -r build` or `> out.txt`. It says which paths are
 * meant and how much of each goes, in the same form for every program and shell. Its targets are still text, and may have
 * globs and holes. The policy looks them up on the disk, which gives a `Reach`.
 */
export interface Effect {
  kind: 'delete' | 'overwrite'
  /** The simple command, as written. */
  source: string
  /** The script that has it, unless it was typed. */
  file?: string
  targets: Target[]
  depth: Depth
  /** Where `cp` or the like puts the targets. It destroys this path or, if that is a folder, what has their names in it. */
  into?: Target
  /** It can affect the whole git repository that a target lies in. */
  isRepositoryWide?: boolean
  /** Only names that match one of these globs are affected. */
  only?: string[]
  search?: Search
  /** It runs under sudo or the like. */
  isElevated?: boolean
  /** It reads each target and writes it back changed, as `sed -i` does. */
  isEdit?: boolean
  /** Leaves alone what git ignores. */
  sparesIgnored?: boolean
  /**
   * Set on a plain deletion: one that comes before anything else in the command, and that would behave the same if its
   * targets were moved to the trash and empty stand-ins put in their place. It runs if the plain ones before it succeed.
   */
  plain?: {
    ignoresMissing: boolean
    /** It may fail whatever is on the disk, as `sudo` can. */
    unsure: boolean
    /** It checks attributes that a stand-in lacks, such as being hidden. So its targets are copied, and not moved. */
    needsOriginal?: boolean
  }
}

/** A write that destroys nothing, such as an append. It tells whose a change is, and is covered if that costs little. */
export interface Write extends Effect {
  /** Set if it makes only this type of change. */
  type?: 'created' | 'modified' | 'deleted' | 'mode'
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
  /** The script that has it, unless it was typed. */
  file?: string
  cwd: string
  /** What it reads from standard input, holes included. */
  input?: string
  /** The file that it reads that from. */
  inputFile?: string
  /** The pipeline that it is part of, as written. */
  pipeline?: string
  isForkBomb?: boolean
}

/** What a command's text shows: the programs that it starts, and what they change. */
export interface Actions {
  commands: SimpleCommand[]
  effects: Effect[]
  writes: Write[]
}

/**
 * What a command would do, as far as its text tells. The bash and PowerShell readers both give one, without running
 * anything, so that the policy need not know any shell. The guard judges its `commands`. Its `effects` say what to move to
 * the trash or to cover, and `rest` says whether scans are needed as well. Whatever a reader does not understand makes
 * `rest` "anything", so that the scans find what the reading missed.
 */
export interface Reading extends Actions {
  /** Commands that should not run, as after `cd missing &&`. Only the guard looks at them, in case they do. */
  passedOver: SimpleCommand[]
  /**
   * What runners such as `npx` start, each with the runner's command as its source. A runner may find another program of
   * that name or choose another folder. So, like a script, this adds cover and questions, and is never moved or refused.
   */
  launched: Actions
  /** It may write more than its effects and `writes` say. */
  writesUnnamed: boolean
  rest: Rest
  /** The known folders in which its programs start. */
  folders: Set<string>
  /** It leaves a process running. */
  runsOn: boolean
  /** What the command runs, and what that runs in turn. Their own readings have none. */
  scripts: Script[]
}

/**
 * Code that a command runs without showing it: a script file, a package's script, a make target or inline code. Reading
 * one is a guess, since it may take other turns than the reader did. So it adds cover and questions, and never a refusal.
 */
export interface Script {
  /** The real path of the file that has it. Absent for code in the command itself. */
  file?: string
  /** A `program` is Python, JavaScript or the like. */
  language: ShellName | 'program'
  /** Which of a package's scripts it is. */
  name?: string
  text: string
  /** The other texts that decide what it does: the files that it sources, or the makefiles that it was put together from. */
  restsOn?: string[]
  cwd: string
  /** The variables that stand before the commands that lead to it. */
  variables: Record<string, string>
  /** The commands that run it. */
  startedBy: Pick<SimpleCommand, 'source' | 'cwd'>[]
  /** Of a program: only the literal paths and shell commands that it hands to a call. */
  reading: Reading
}

/** A real path that a command names. It is covered while the call is open, even outside the workspace's cover. */
export interface Named {
  path: string
  kind: Effect['kind']
  /**
   * How much to copy of those parts of the path that the workspace's cover leaves out, such as `node_modules`.
   * - "all": everything, since the command is sure to destroy it.
   * - "small": only parts that are small, since the command will probably not touch them.
   * - "outside": as "all" if the path itself is outside that cover, and otherwise as "small".
   */
  effort: 'all' | 'outside' | 'small'
  /** A package manager will change some of it. Then far more counts as small, and what it replaces makes no entry. */
  isDependencies?: boolean
  only?: Effect['only']
}

/** A folder in which a command changes some things, without saying which. */
export interface FolderClaim {
  path: string
  type?: Write['type']
  /** Only what has one of these names, or lies in a folder that has. */
  names?: string[]
  /** Only what has the same words as before, laid out anew. */
  isLayout?: boolean
}

export const GIT_WRITES = ['additions', 'repository', 'files'] as const

/**
 * What a command says it will write, as real paths. `Named` is about what needs a copy, while this is about whose a
 * change is: it is kept with the call's lease, and each scan during the call looks its changes up here.
 */
export interface Claims {
  /** With all that is under them. */
  paths: string[]
  folders: FolderClaim[]
  /** What it writes over without regard to what was there, and what it edits. */
  replaced?: string[]
  edited?: string[]
  /** The files that it runs, whose text may name more. */
  scripts: string[]
  /** The most that the git in it does: add commits and stage files, change the repository in any way, or write the working tree too. */
  git?: (typeof GIT_WRITES)[number]
  /** The folders in which its programs write without saying what. */
  workedIn: string[]
  /** For each repository in which it adds or moves worktrees, the folders of those that were there before. */
  worktrees?: Record<string, string[]>
  /** It writes nothing else. */
  isComplete: boolean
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
  /** Set for a script. Its tests are then worked out where they can be, so that it takes the branch that its arguments choose. */
  script?: {
    /** `$0` and the rest. */
    words: Word[]
    /** The text of a file that it sources. */
    textOf(path: string): string | undefined
  }
}

export const asBashWord = ({ text }: Word): string => `'${text.replaceAll("'", String.raw`'\''`)}'`

export const escapeGlob = (text: string): string => text.replace(/[\\*?[\]]/g, '\\$&')
export const unescapeGlob = (glob: string): string => glob.replace(/\\(.)/gs, '$1')

/** Some unknown name in the deepest folder that a word surely names: `src/*.ts` gives `src/` followed by `SOME`. */
export function somethingBeside({ text, glob }: Word): string {
  const start = text.slice(0, Math.max(0, text.search(glob ? /[*?[\uFFFE\uFFFF]|$/ : /[\uFFFE\uFFFF]|$/)))
  if (start === '' && HOLE.test(text[0] ?? '')) return SOME
  return `${start.slice(0, start.lastIndexOf('/') + 1) || './'}${SOME}`
}

export function variableIn({ env, platform }: ShellStart, name: string): string | undefined {
  const key = platform === 'win32' ? Object.keys(env).find((each) => each.toUpperCase() === name.toUpperCase()) : name
  return key !== undefined && Object.hasOwn(env, key) ? env[key] : undefined
}

export const targetOf = (cwd: string, word: Word): Target => withIfEmpty(word, (each) => absolute(cwd, each))

/** Makes a target of `word`, with `ifEmpty` set if the word has parts that may be empty. */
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
