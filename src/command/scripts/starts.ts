/** Which code one start of a program would run. To follow another program that runs scripts, add a row. */
import { parseOptions } from '../options.ts'
import { programName } from '../programs/index.ts'
import { SHELL_OPTIONS } from '../programs/wrappers.ts'
import { asBashWord, type Script, type SimpleCommand, textsOf, type Word } from '../reading.ts'
import type { Files, FileText } from './files.ts'
import { just } from './just.ts'
import { make } from './make.ts'
import { composer, concurrently, denoTask, packageManager, runAll } from './packages.ts'

/** Code that is about to be read. */
export interface Start extends Omit<Script, 'reading' | 'variables' | 'startedBy'> {
  /** For a shell: `$0` and the arguments. */
  words?: Word[]
}

/** What a row is given. */
export interface Starting extends SimpleCommand {
  name: string
  args: Word[]
  files: Files
}

/** A row of the table. It finds the code that its program would run. */
export type Starter = (starting: Starting) => Start[]

function fileStart({ cwd }: Starting, found: FileText | undefined, language: Script['language'], args: Word[]): Start[] {
  return found ? [{ ...found, language, cwd, words: [{ text: found.file }, ...args] }] : []
}

/** The reader has followed `-c` and a here-document already. */
const shell: Starter = (starting) => {
  const { files, cwd, inputFile } = starting
  const { options, operands } = parseOptions(starting.args, SHELL_OPTIONS, true)
  if (options.has('c') || options.has('n')) return []
  const [script, ...args] = operands
  const readsInput = !script || options.has('s')
  return fileStart(starting, files.find(cwd, (readsInput ? inputFile : script.text) ?? ''), 'bash', readsInput ? operands : args)
}

const powerShell: Starter = (starting) => {
  const script = starting.args.find(({ text }) => /\.ps1$/i.test(text))
  return fileStart(starting, script && starting.files.find(starting.cwd, script.text.replaceAll('\\', '/')), 'pwsh', [])
}

/** `code` is the option that holds code, and `others` are further ones that take a value. */
function interpreter(code: string, others: string = ''): Starter {
  return (starting) => {
    const { files, cwd, input, inputFile } = starting
    const { options, operands } = parseOptions(starting.args, `code|${code}= module|m= check ${others}`, true)
    const [verb = '', next = ''] = textsOf(operands)
    const isVerb = /^(deno|bun|tsx)$/.test(starting.name) && /^(run|eval|watch)$/.test(verb)
    const path = isVerb ? next : verb
    const inline =
      options.get('code')?.text ?? (isVerb && verb === 'eval' ? next : path === '' || path === '-' ? input : undefined)
    if (inline) return [{ language: 'program', text: inline, cwd }]
    const module = options.get('module')?.text.replaceAll('.', '/')
    const file = module === undefined ? path || inputFile : `${module}.py`
    return options.has('check') ? [] : fileStart(starting, files.find(cwd, file ?? ''), 'program', [])
  }
}

const node = interpreter('e|eval|p|print', 'r|require= import= loader= env-file= C|conditions=')

const STARTERS: [RegExp, Starter][] = [
  [/^((ba|da|a|k|z)?sh|source|\.)$/, shell],
  [/^(pwsh|powershell)$/i, powerShell],
  [/^(npm|pnpm|yarn)$/, packageManager],
  [/^bun$/, (starting) => [...packageManager(starting), ...node(starting)]],
  [/^deno$/, (starting) => [...denoTask(starting), ...node(starting)]],
  [/^(npm-run-all2?|run-[sp])$/, runAll],
  [/^concurrently$/, concurrently],
  [/^composer$/, composer],
  [/^g?make$/, make],
  [/^just$/, just],
  [/^(node|tsx|ts-node|vite-node|zx)$/, node],
  [/^(python[\d.]*|py|pypy3?)$/, interpreter('c', 'W= X=')],
  [/^(ruby|perl|Rscript)$/, interpreter('e|E', 'r= I=')],
  [/^php$/, interpreter('r', 'd= f=')],
]

/** A file that is started by its path says in its first line, or by its ending, what it is written in. */
function byPath(starting: Starting, path: string): Start[] {
  const found = starting.files.find(starting.cwd, path.replaceAll('\\', '/'))
  if (!found || /[/\\]node_modules[/\\]|^\/(usr|bin|opt|nix)\//.test(found.file)) return []
  if (/\.ps1$/i.test(path)) return fileStart(starting, found, 'pwsh', [])
  const first = /^#!.*/.exec(found.text)?.[0]
  const isShell = first === undefined ? !/\.(?!(ba)?sh$)\w+$/.test(path) : /\b(ba|da|a|k|z)?sh\b/.test(first)
  return fileStart(starting, found, isShell ? 'bash' : 'program', starting.args)
}

export function startsOf(command: SimpleCommand, files: Files): Start[] {
  const [program, ...args] = command.words
  const path = program?.text ?? ''
  const starting = { ...command, name: programName(path), args, files }
  const starter = STARTERS.find(([name]) => name.test(starting.name))?.[1]
  // `uv run x.py` names no interpreter.
  return starter ? starter(starting) : /[/\\]|\.py$/.test(path) ? byPath(starting, path) : []
}

/** A call of a function that one of the `sourced` files defines. It is read as that file with the call at its end. */
export function callsInto(sourced: Start[], { words, cwd }: SimpleCommand): Start[] {
  const name = words[0]?.text ?? ''
  if (sourced.length === 0 || !/^[\w:-]+$/.test(name)) return []
  const definition = new RegExp(String.raw`^[ \t]*(function[ \t]+${name}[\s({]|${name}[ \t]*\(\))`, 'm')
  const found = sourced.findLast(({ text }) => definition.test(text))
  return found ? [{ ...found, cwd, text: `${found.text}\n${words.map(asBashWord).join(' ')}`, words: undefined }] : []
}
