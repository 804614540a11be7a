/** Programs that start other programs. */
import { type OptionSpec, parseOptions } from '../options.ts'
import { hasMatch, SOME, targetOf, textsOf, UNKNOWN, type Word } from '../reading.ts'
import type { Program, Run } from './index.ts'

const isAssignment = ({ text }: Word): boolean => /^[A-Za-z_]\w*=/.test(text)

/** Variables that decide which code a program's name stands for. */
export const STEERS_PROGRAMS = /^(PATH|BASH_ENV|ENV|POSIXLY_CORRECT|(LD|DYLD|GIT|RIPGREP)_\w+)(=|$)/

interface Wrapper {
  options?: OptionSpec
  /** Operands of its own before the program. */
  skips?: number
  /** It may fail, or not be installed, whatever it wraps. */
  unsure?: boolean
}

/** An option named `chdir` gives the program's working directory. */
function wrapper({ options = '', skips = 0, unsure = false }: Wrapper): Program {
  return (run) => {
    const parsed = parseOptions(run.args, options, true)
    const rest = parsed.operands.slice(skips)
    const start = rest.findIndex((word) => !isAssignment(word) && word.text !== '-')
    if (start < 0) return run.only(parsed.hasUnknownOption ? 'anything' : 'reads')
    const isSteered = rest.slice(0, start).some(({ text }) => STEERS_PROGRAMS.test(text))
    if (isSteered || parsed.hasUnknownOption) run.only('anything')
    const folder = parsed.options.get('chdir')
    const cwd = parsed.options.has('login') ? SOME : folder ? targetOf(run.cwd, folder).text : run.cwd
    return run.becomes(rest.slice(start), { cwd, unsure: run.unsure || unsure || folder !== undefined })
  }
}

const XARGS =
  '0|null a|arg-file= d|delimiter= E= I|J= i|replace L= n|max-args= P|max-procs= r|no-run-if-empty s|max-chars= t|verbose x|exit'

/** The items that a program reads from its input. An empty line is no item, so no hole in one is empty. */
const linesOf = (input: string = UNKNOWN): Word[] => input.split('\n').map((line) => ({ text: line.replaceAll(UNKNOWN, SOME) }))

function xargs(run: Run): void {
  const { options, operands } = parseOptions(run.args, XARGS, true)
  const input = options.has('a') ? undefined : run.input
  const names = linesOf(input)
  const marker = options.get('I')?.text || (options.has('i') ? options.get('i')?.text || '{}' : undefined)
  run.only('reads')
  if (operands.length === 0) return
  if (marker !== undefined) for (const name of names) run.repeats(substituted(operands, marker, name.text))
  else run.repeats([...operands, ...(options.has('0') || options.has('d') ? names : names.flatMap(splitAtBlanks))])
}

const splitAtBlanks = ({ text }: Word): Word[] => text.split(/\s+/).map((part) => ({ text: part }))

export function substituted(words: Word[], marker: string, name: string): Word[] {
  return words.map((word) => (word.text.includes(marker) ? { text: word.text.replaceAll(marker, () => name) } : word))
}

/** GNU parallel joins its command, and gives it to a shell once for each item. */
function parallel(run: Run): void {
  const { options, operands } = parseOptions(run.args, 'j|jobs|P= n|max-args= N= S|sshlogin= a|arg-file= I= dry-run|dryrun', true)
  const start = operands.findIndex(({ text }) => /^::::?\+?$/.test(text))
  const written = textsOf(start < 0 ? operands : operands.slice(0, start)).join(' ')
  const marker = options.get('I')?.text || '{}'
  const script = written === '' ? 'eval "$1"' : written.includes(marker) ? written.replaceAll(marker, '"$1"') : `${written} "$1"`
  const items = start < 0 ? linesOf(run.input) : operands[start]?.text === ':::' ? operands.slice(start + 1) : [{ text: SOME }]
  for (const item of options.has('dry-run') ? [] : items) run.runsScript(script, [{ text: 'sh' }, item])
}

export const SHELL_OPTIONS = 'c s n o= O= rcfile|init-file='

function shell(run: Run): void {
  const { options, operands } = parseOptions(run.args, SHELL_OPTIONS, true)
  // With -n it only checks the syntax, unless a later +n switches that off.
  if (options.has('n') && !run.args.some(({ text }) => text.startsWith('+'))) return
  if (options.has('c') && operands[0]) run.runsScript(operands[0].text, operands.slice(1))
  else if (run.input !== undefined && (options.has('s') || operands.length === 0)) {
    run.runsScript(run.input, [...run.words.slice(0, 1), ...operands])
  }
}

/** For a wrapper that makes an environment first, which may write anything. `programIn` finds what it then starts. */
function preparing(programIn: (args: Word[]) => Word[]): Program {
  return (run) => {
    const words = programIn(run.args)
    const start = words.findIndex((word) => !isAssignment(word))
    run.only('anything')
    if (start >= 0) run.repeats(words.slice(start), { input: run.input })
  }
}

/** All after `marker` is the program. `verb` is the wrapper's subcommand, if it has others that start nothing. */
function after(marker: RegExp, verb?: RegExp): Program {
  return preparing((args) => {
    const at = args.findIndex(({ text }) => marker.test(text))
    return at >= 0 && (!verb || hasMatch(args.slice(0, at), verb)) ? args.slice(at + 1) : []
  })
}

/** The option named `script` holds shell text. */
function withScript(spec: OptionSpec): Program {
  return (run) => {
    const script = parseOptions(run.args, spec).options.get('script')
    if (script) run.runsScript(script.text, [])
  }
}

function watch(run: Run): void {
  const { options, operands } = parseOptions(run.args, 'n|interval= q|equexit= x|exec', true)
  run.only('anything')
  if (options.has('x')) run.repeats(operands)
  else run.runsScript(textsOf(operands).join(' '), [])
}

function flock(run: Run): void {
  const [, first, ...rest] = parseOptions(run.args, 'w|wait|timeout= E|conflict-exit-code=', true).operands
  // It makes the lock file.
  run.only('anything')
  if (first && /^(-c|--command)$/.test(first.text)) run.runsScript(rest[0]?.text ?? '', [])
  else if (first) run.repeats([first, ...rest], { input: run.input })
}

const TMUX_STARTS = /^(new|new-session|new-window|neww|split-window|splitw|respawn-pane|respawn-window|run-shell|run)$/

function tmux(run: Run): void {
  const [verb, ...args] = parseOptions(run.args, 'L= S= f= T=', true).operands
  if (!TMUX_STARTS.test(verb?.text ?? '')) return
  const { options, operands } = parseOptions(args, 's= n= c= e= t= x= y= l= p= F= f=', true)
  const folder = options.get('c')
  const end = operands.findIndex(({ text }) => text === ';')
  const own = end < 0 ? operands : operands.slice(0, end)
  run.only('anything')
  if (own.length === 0) return
  run.runsOn()
  // A single word goes to a shell, and several are a program with its arguments.
  const words = own.length === 1 ? [{ text: 'sh' }, { text: '-c' }, ...own] : own
  run.repeats(words, { cwd: folder ? targetOf(run.cwd, folder).text : run.cwd })
}

export const WRAPPERS: Record<string, Program> = {
  'aws-vault': after(/^--$/, /^exec$/),
  busybox: wrapper({ unsure: true }),
  caffeinate: preparing((args) => parseOptions(args, 't= w=', true).operands),
  chronic: preparing((args) => parseOptions(args, '', true).operands),
  'cross-env': preparing((args) => args),
  direnv: preparing((args) => (args[0]?.text === 'exec' ? args.slice(2) : [])),
  doas: wrapper({ options: 'n u= C=', unsure: true }),
  dotenv: after(/^--$/),
  env: wrapper({ options: 'i|ignore-environment u|unset= chdir|C= 0|null v|debug' }),
  flock,
  ionice: wrapper({ options: 'c|class= n|classdata= t|ignore', unsure: true }),
  mise: after(/^--$/, /^(exec|x)$/),
  nice: wrapper({ options: 'n|adjustment=' }),
  nix: after(/^(-c|--command)$/, /^(develop|shell)$/),
  'nix-shell': withScript('script|run|command='),
  nohup: wrapper({}),
  parallel,
  setsid: wrapper({ options: 'f|fork w|wait c|ctty', unsure: true }),
  shx: preparing((args) => parseOptions(args, '', true).operands),
  stdbuf: wrapper({ options: 'i|input= o|output= e|error=', unsure: true }),
  sudo: wrapper({
    options: 'u|user= g|group= p|prompt= C= chdir|D= login|i n|non-interactive E|preserve-env H|set-home S|stdin k',
    unsure: true,
  }),
  time: wrapper({ options: 'f|format= p|portability v|verbose', unsure: true }),
  timeout: wrapper({ options: 'k|kill-after= s|signal= foreground preserve-status v|verbose', skips: 1, unsure: true }),
  tmux,
  watch,
  xargs,
  ...Object.fromEntries(['doppler', 'dotenvx', 'infisical', 'op'].map((name) => [name, after(/^--$/, /^run$/)])),
  ...Object.fromEntries(['bash', 'sh', 'dash', 'ash', 'ksh', 'zsh'].map((name) => [name, shell])),
}
