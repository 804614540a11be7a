/** Finds in a program the calls that delete or overwrite a path that is spelled out, and those that start a command. */
import { readBash } from '../bash/reader.ts'
import {
  asBashWord,
  type Depth,
  type Effect,
  HOLE,
  isKnown,
  type Reading,
  type ShellStart,
  SOME,
  targetOf,
  variableIn,
} from '../reading.ts'
import { Recorder } from '../recorder.ts'
import { Literals, type Token, type Value } from './literals.ts'
import type { Start } from './starts.ts'

/** By the call's last name: what it destroys, and which argument names that. */
const DESTROYS: [names: RegExp, kind: Effect['kind'], depth: Depth, argument: number][] = [
  [/^(rmtree|rm_rf?|remove_(tree|dir|entry\w*)|rm|rmSync|rimraf(Sync)?|removeSync)$/, 'delete', 'tree', 0],
  [/^(emptyDir(Sync)?|empty_dir)$/, 'delete', 'contents', 0],
  [/^(remove|unlink(Sync)?|rm_f|rmdir(Sync)?|delete)$/, 'delete', 'file', 0],
  [
    /^((write|append|output)File(Sync)?|writeTextFile(Sync)?|createWriteStream|file_put_contents|truncate(Sync)?)$/,
    'overwrite',
    'file',
    0,
  ],
  [/^(copy(2|file|tree|File|FileSync)?|cp(Sync|_r)?|move|mv|rename(Sync)?)$/, 'overwrite', 'tree', 1],
]
/** `list.remove(x)` and `map.delete(x)` are no file calls. */
const COMMON_NAME = /^(remove|delete|copy|move|rename|truncate)$/
const FILE_MODULE = /^(os|shutil|fs\w*|promises|File|FileUtils|Deno)$/
/** Methods of a path object. */
const DESTROYS_ITS_PATH: Record<string, Effect['kind']> = { unlink: 'delete', write_text: 'overwrite', write_bytes: 'overwrite' }

const STARTS_COMMAND =
  /^(system|popen|Popen|run|call|check_(call|output)|getoutput|exec(File)?(Sync)?|execa\w*|spawn(Sync)?|shell_exec|passthru|sh)$/
const PROCESS_MODULE = /^(os|subprocess|sp|child_?[pP]rocess|cp|shell(js)?|Bun|Kernel|Open3|\))$/

/** Most programs have none of these words, and then need not be taken apart. */
const WORTH_READING =
  /rm|remove|unlink|delete|empty|write|File|put_|truncate|open|copy|cp|move|mv|rename|system|run|call|check_|exec|spawn|passthru|\$`|sh\b/

/** The token at which the chain of names and calls starts that ends with the name at `end`. */
function startOfChain(tokens: Token[], end: number): number {
  let at = end
  while (tokens[at - 1]?.text === '.') {
    at -= 2
    for (let depth = Number(tokens[at]?.text === ')'); depth > 0 && at > 0 && end - at < 100;) {
      at--
      depth += tokens[at]?.text === ')' ? 1 : tokens[at]?.text === '(' ? -1 : 0
    }
    if (tokens[at]?.text === '(' && tokens[at - 1]?.kind === 'name') at--
  }
  return Math.max(0, at)
}

export function readProgramText({ text, cwd, file }: Start, shellStart: ShellStart): Reading {
  const recorder = new Recorder()
  if (!WORTH_READING.test(text)) return recorder.reading
  const home = variableIn(shellStart, shellStart.platform === 'win32' ? 'USERPROFILE' : 'HOME')?.replaceAll('\\', '/') ?? SOME
  const literals = new Literals(text, { home, file })
  const { tokens } = literals

  const lineAt = (at: number): string =>
    text.slice(text.lastIndexOf('\n', at) + 1, (text.indexOf('\n', at) + 1 || Infinity) - 1).trim()
  const destroys = (path: Value | undefined, kind: Effect['kind'], depth: Depth, { at }: Token): void => {
    // With a hole in a path, only a folder that it surely lies in is worth anything.
    if (typeof path !== 'string' || path === '' || path.search(HOLE) === 0 || path.includes('\n')) return
    recorder.add({ kind, depth, source: lineAt(at), targets: [targetOf(cwd, { text: path })] })
  }
  const starts = ([command, args]: (Value | undefined)[]): void => {
    const words = Array.isArray(command) ? command : Array.isArray(args) ? [command ?? '', ...args] : undefined
    const script = words ? words.map((word) => asBashWord({ text: word })).join(' ') : String(command)
    if (command !== undefined && isKnown(script.replace(/^'/, '').slice(0, 1))) readBash(script, { ...shellStart, cwd }, recorder)
  }

  for (const [at, token] of tokens.entries()) {
    const { kind, text: name } = token
    if (name === '$' && tokens[at + 1]?.text.startsWith('`')) starts([literals.valueAt(at + 1)])
    if (kind !== 'name' || tokens[at + 1]?.text !== '(' || /^(def|function)$/.test(tokens[at - 1]?.text ?? '')) continue
    const owner = /^(\.|::|->)$/.test(tokens[at - 1]?.text ?? '') ? tokens[at - 2]?.text : undefined
    const row = DESTROYS.find(([names]) => names.test(name))
    const args = (): Value[] => literals.argumentsAt(at + 1)
    if (owner && Object.hasOwn(DESTROYS_ITS_PATH, name) && !FILE_MODULE.test(owner)) {
      destroys(literals.valueAt(startOfChain(tokens, at), at - 1), DESTROYS_ITS_PATH[name] ?? 'overwrite', 'file', token)
    } else if (row && (!COMMON_NAME.test(name) || FILE_MODULE.test(owner ?? ''))) {
      const [, effect, depth, argument] = row
      destroys(args()[argument], effect, depth, token)
    } else if (/^f?open(Sync)?$/.test(name)) {
      const [path, mode] = args()
      if (/^[wa][bt+]*$/.test(String(mode))) destroys(path, 'overwrite', 'file', token)
    } else if (STARTS_COMMAND.test(name) && (owner === undefined || PROCESS_MODULE.test(owner))) starts(args())
  }
  return recorder.reading
}
