/** `git`: the subcommands that destroy files in the working tree, and those that only read. An alias may do anything. */
import { parseOptions } from '../options.ts'
import { hasMatch, isKnown, type Search, SOME, somethingBeside, targetOf, UNKNOWN, type Word } from '../reading.ts'
import type { Run } from './index.ts'
import { lacks } from './readers.ts'

const TAKES_VALUE = new Set(['-C', '-c', '--git-dir', '--work-tree', '--namespace', '--config-env'])
export const GIT_READS = new Set(
  'status log diff show blame grep ls-files ls-tree rev-parse rev-list describe shortlog merge-base'.split(' '),
)
const REWRITES_TREE = new Set(['checkout', 'restore', 'switch', 'reset', 'stash', 'checkout-index', 'read-tree'])

interface GitCall {
  subcommand: string
  args: Word[]
  cwd: string
  /** The repository, if an option names it. */
  gitDir?: string
  /** An option before the subcommand may make it run other programs. */
  isConfigured: boolean
}

export function gitCallOf({ args, cwd }: Pick<Run, 'args' | 'cwd'>): GitCall {
  const call: Omit<GitCall, 'subcommand' | 'args'> = { cwd, isConfigured: false }
  let at = 0
  for (let word = args[at]; word?.text.startsWith('-'); word = args[++at]) {
    const [option = '', inline] = word.text.split(/=(.*)/s)
    const value = inline === undefined && TAKES_VALUE.has(option) ? args[++at] : { text: inline ?? '' }
    if (value && (option === '-C' || option === '--work-tree')) call.cwd = targetOf(call.cwd, value).text
    if (value && option === '--git-dir') call.gitDir = targetOf(call.cwd, value).text
    call.isConfigured ||= !['-C', '-P', '--no-pager', '--no-optional-locks'].includes(option)
  }
  return { ...call, subcommand: args[at]?.text ?? '', args: args.slice(at + 1) }
}

export function git(run: Run): string | void {
  const { subcommand, args, cwd, isConfigured } = gitCallOf(run)
  const { options, operands } = parseOptions(args, 'n|dry-run x|X e|exclude= h|help cached')
  const inCwd = (words: Word[]): Word[] => words.map((word) => targetOf(cwd, folderOfPathspec(word)))
  // A later option can switch the dry run off again, and git takes any abbreviation of it.
  const isHarmless = (options.has('n') && !args.some(({ text }) => text.startsWith('--no-d'))) || options.has('h')

  if (GIT_READS.has(subcommand)) {
    if (!isConfigured && lacks(args, /^(--(ou|op|ext|textc)|-\w*O)/)) run.only('reads')
    return `${cwd}/${SOME}`
  }
  if (subcommand === 'branch' && !isConfigured && args.every(({ text }) => /^(-[arv]+|--(list|all|show-current))$/.test(text))) {
    return run.only('reads')
  }
  if (subcommand === 'clean' && !isHarmless) {
    run.deletes(inCwd(operands.length > 0 ? operands : [{ text: '.' }]), 'some', {
      sparesIgnored: !options.has('x'),
      search: isConfigured ? undefined : cleanSearch(cwd, args),
    })
  }
  if (subcommand === 'rm' && !isHarmless && !options.has('cached')) run.deletes(inCwd(operands), 'some', { sparesIgnored: true })
  if (subcommand === 'worktree' && operands[0]?.text === 'remove') {
    // Whatever its operand turns out to be, git removes only a worktree of this repository, and those are then all covered.
    if (operands.every(({ text }) => isKnown(text))) run.deletes(inCwd(operands.slice(1)), 'tree')
    else run.deletes([{ text: cwd }], 'some', { sparesIgnored: true })
  }
  if (subcommand === 'config' && hasMatch(args, /^--global$/)) run.writes(globalConfigsOf(run))
  if (!REWRITES_TREE.has(subcommand)) return undefined
  // `stash --all` deletes ignored files, and keeps them only until the stash is dropped.
  if (subcommand === 'stash' && hasMatch(args, /^(-(?=\w*a)\w*|--all)$/)) {
    run.deletes([{ text: cwd }], 'some', { isRepositoryWide: true })
  }
  run.overwrites([{ text: cwd }], 'some', { isRepositoryWide: true })
  // An operand may be a branch or a path. One that is no path names nothing.
  return run.overwrites(inCwd(operands), 'file')
}

/** Git writes to the second only if the first is missing. */
function globalConfigsOf({ variable }: Run): Word[] {
  const home = variable('HOME') ?? UNKNOWN
  const usual = [`${home}/.gitconfig`, `${variable('XDG_CONFIG_HOME') ?? `${home}/.config`}/git/config`]
  const chosen = variable('GIT_CONFIG_GLOBAL')
  return (chosen ? [chosen] : usual).filter(isKnown).map((text) => ({ text }))
}

/** Git matches wildcards itself, and across folders. So a pattern stands for anything in the folder that it starts in. */
function folderOfPathspec(word: Word): Word {
  return /[*?[]|^:/.test(word.text) ? { text: somethingBeside({ text: word.text.replace(/^:.*/s, '*'), glob: '' }) } : word
}

/** Only options that choose files are passed on to the dry run. */
function cleanSearch(cwd: string, args: Word[]): Search | undefined {
  const texts = args
    .map(({ text }) => text.replace(/^(-[dfxX]*)q([dfxX]*)$/, '$1$2'))
    .filter((text) => text !== '-' && text !== '--quiet')
  const isPlain =
    isKnown(cwd) &&
    texts.every((text) => isKnown(text) && (!text.startsWith('-') || /^(-[dfxX]*(e.*)?|--|--force|--exclude(=.*)?)$/s.test(text)))
  return isPlain ? { tool: 'git clean', cwd, args: texts } : undefined
}
