/**
 * What common tools write although their arguments do not say so. This mostly decides whose a change is, so a missing row
 * costs a question at worst.
 */
import { GIT_READS, gitCallOf } from './programs/git.ts'
import { programName } from './programs/index.ts'
import { runnerCallOf } from './programs/runners.ts'
import { type Claims, hasMatch, isKnown, type SimpleCommand, targetOf, textsOf, UNKNOWN_VALUE, type Word } from './reading.ts'

/** What one start of a program is known to do. */
export type ToolUse =
  /** It rewrites files at or under its operands, or with none, in its folder. */
  | { kind: 'formats'; operands: Word[]; isLayout: boolean }
  /** It writes what has one of these names in its project. With `isNode`, it also runs the project's install scripts. */
  | { kind: 'installs'; names: string[]; isNode: boolean }
  /** It makes these folders anew, or replaces parts of them. */
  | { kind: 'makes-virtualenv'; folders: string[] }
  /** It writes files of any name in its folder. */
  | { kind: 'patches' }
  | GitUse

/** One start of git that writes. */
export interface GitUse {
  kind: 'git'
  writes: NonNullable<Claims['git']>
  /** Where it works, and the repository if an option names one. */
  cwd: string
  gitDir?: string
  /** Set if it adds, moves or removes worktrees. These are its operands that name present ones. */
  worktrees?: Word[]
}

/** Each matches the program and its arguments, joined by spaces. What the first group matches is not an operand. */
const FORMATTERS = [
  /^(prettier|gofmt|goimports|gofumpt|shfmt) (.* )?(--write|-w)\b/,
  /^(eslint|stylelint|oxlint|standard|markdownlint(?:-cli2)?|ruff check|ruff|golangci-lint run|cargo clippy|next lint) (.* )?--fix\b/,
  /^(biome \w+) (.* )?--(write|apply|fix)\b/,
  /^(clang-format|autopep8|yapf|autoflake) (.* )?(-i|--in-place)\b/,
  /^(rubocop) (.* )?(-[aA]|--auto-?correct)/,
  /^(black|isort|rustfmt|stylua|swiftformat|pint|lint-staged|pre-commit run|php-cs-fixer fix|cargo fix)( |$)(?!.*--(check|diff))/,
  /^((?:ruff|dotnet|dart|mix) format|(?:cargo|go|deno|dprint|terraform|zig) fmt)( |$)(?!.*--?(check|diff))/,
]

const ONLY_LAYS_OUT = /^(prettier|black|isort|stylua|yapf)$|(fmt|format)$/

const NODE_FILES =
  'package.json package-lock.json npm-shrinkwrap.json pnpm-lock.yaml pnpm-workspace.yaml yarn.lock bun.lock bun.lockb'
const INSTALLERS: [RegExp, string][] = [
  [
    /^(npm|pnpm|yarn|bun)( -\S+)*( (install|i|ci|add|remove|rm|uninstall|update|up|upgrade|dedupe|prune|link|audit fix|pkg|version)( |$)|$)/,
    `${NODE_FILES} node_modules .yarn .pnp.cjs .pnp.loader.mjs`,
  ],
  [
    /^(pip[\d.]*|uv|poetry|pipenv|pdm) (pip )?(install|uninstall|add|remove|sync|lock|update)\b/,
    'pyproject.toml uv.lock poetry.lock pdm.lock Pipfile Pipfile.lock .venv venv',
  ],
  [/^cargo (add|remove|update|vendor)\b/, 'Cargo.toml Cargo.lock vendor'],
  [/^go (get|mod|work)\b/, 'go.mod go.sum go.work vendor'],
  [/^bundle( (install|add|remove|update)\b|$)/, 'Gemfile Gemfile.lock vendor .bundle'],
  [/^composer (install|require|remove|update)\b/, 'composer.json composer.lock vendor'],
]

const GIT_WRITES_FILES = /^(checkout|switch|restore|reset|stash|pull|merge|rebase|cherry-pick|revert|am|bisect|mv|submodule)$/

const isOperand = ({ text }: Word): boolean => !text.startsWith('-')
const textOf = ([program, ...args]: Word[]): string =>
  [programName(program?.text ?? ''), ...args.slice(0, 30).map(({ text }) => text)].join(' ')

/** `npx prettier` is `prettier`, and `python -m black` is `black`. */
function withoutRunner(written: Word[]): Word[] {
  const words = runnerCallOf(programName(written[0]?.text ?? ''), written.slice(1))?.words ?? written
  const rest = /^python[\d.]* -m /.test(textOf(words)) ? words.slice(2) : words
  return rest.slice(Math.max(0, rest.findIndex(isOperand)))
}

function gitUseOf(words: Word[], start: string, source: string): ToolUse | undefined {
  const { subcommand, args, cwd, gitDir: byOption } = gitCallOf({ args: words, cwd: start })
  const byVariable = /\bGIT_DIR=([\w./@+-]+)\s/.exec(source)?.[1]
  const gitDir = byOption ?? (byVariable && targetOf(cwd, { text: byVariable }).text)
  if (subcommand === 'apply') return { kind: 'patches' }
  if (GIT_READS.has(subcommand)) return undefined
  const [action, ...operands] = args.filter(isOperand)
  const writesFiles = GIT_WRITES_FILES.test(subcommand) || (subcommand === 'pr' && action?.text === 'checkout')
  const onlyAdds = subcommand === 'add' || (subcommand === 'commit' && !hasMatch(args, /^--am/))
  const writes = writesFiles ? 'files' : onlyAdds ? 'additions' : 'repository'
  const isOfWorktrees = subcommand === 'worktree' && /^(add|move|remove)$/.test(action?.text ?? '')
  return {
    kind: 'git',
    writes,
    cwd,
    gitDir,
    worktrees: isOfWorktrees ? operands.slice(0, action?.text === 'add' ? 0 : 1) : undefined,
  }
}

/** A program's text cannot be read as a command. If it speaks of git's worktrees, it may add or remove any of them. */
export function worktreeUseIn(text: string, cwd: string): GitUse | undefined {
  const action = /\bworktree\W{1,8}(add|move|remove)\b/g
  const actions = new Set(text.matchAll(action).map(([, name]) => name))
  if (actions.size === 0) return undefined
  return { kind: 'git', writes: 'repository', cwd, worktrees: actions.size === 1 && actions.has('add') ? [] : UNKNOWN_VALUE }
}

export function toolUseOf(command: SimpleCommand): ToolUse | undefined {
  const { words: written, cwd, source } = command
  const words = withoutRunner(written)
  const [program, ...args] = words
  const name = programName(program?.text ?? '')
  const text = textOf(words)
  const formatter = FORMATTERS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean)
  if (formatter) {
    const operands = words.slice(formatter.split(' ').length).filter(isOperand)
    return { kind: 'formats', operands, isLayout: ONLY_LAYS_OUT.test(formatter) }
  }
  const installer = INSTALLERS.find(([pattern]) => pattern.test(text))
  if (installer) return { kind: 'installs', names: installer[1].split(' '), isNode: installer === INSTALLERS[0] }
  if (/^(uv )?(venv|virtualenv)( |$)/.test(text)) {
    const folders = textsOf(args.slice(name === 'uv' ? 1 : 0).filter(isOperand)).filter(isKnown)
    return { kind: 'makes-virtualenv', folders: name === 'uv' ? [...folders, '.venv'] : folders }
  }
  if (name === 'git' || name === 'gh') return gitUseOf(args, cwd, source)
  if (name === 'patch') return { kind: 'patches' }
  // pnpm and yarn also run a dependency's program by its name.
  const isRunner = /^(pnpm|yarn|bun)$/.test(name) && args.length > 0
  return isRunner ? toolUseOf({ ...command, words: args.slice(args[0]?.text === 'run' ? 1 : 0) }) : undefined
}

const QUICK =
  /^(cd|echo|printf|true|:|set|export|ls|cat|head|tail|grep|wc|rm|mkdir|cp|mv|sed|tee|git|env|time|timeout|xargs|find)$/

/** These only run what a script says, and that is judged on its own. */
const FOLLOWED = /^(npm|pnpm|yarn|make|just|source|\.|(ba|da|z|k)?sh)$|\.sh$/

/** Whether it may run for long, as tests do, and is none of the tools whose writes are known. */
export function isOtherWork(command: SimpleCommand): boolean {
  const name = programName(command.words[0]?.text ?? ':')
  return !toolUseOf(command) && !QUICK.test(name) && !FOLLOWED.test(name)
}

const OUTPUT_OPTION = /^(-o|--?out(put)?(-?(file|dir|path))?)(?:=(?<value>.+))?$/is

/** Most programs that take an option such as `--outfile` write there. */
export function outputsOf({ words }: SimpleCommand): Word[] {
  return words.flatMap((word, at) => {
    const option = OUTPUT_OPTION.exec(word.text)
    const text = option?.groups?.value ?? (option ? words[at + 1]?.text : undefined)
    return text && isKnown(text) && !/^(-|\.+\/?$)/.test(text) ? { text } : []
  })
}
