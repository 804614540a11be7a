/** `cmd /c`, and the few of its own commands that destroy files. */
import { SOME, type Target, textsOf, UNKNOWN, type Word } from '../reading.ts'
import { type Place, windowsTarget, withSlashes } from '../windows-paths.ts'
import type { Run } from './index.ts'

/** A quoted stretch may be left open, and `^` quotes one character outside it. */
const TOKEN = /&&?|\|\|?|\d?>>?|[<()]|(?:"[^"]*"?|\^.|[^\s"^&|<>(),;])+/gs

export function cmd(run: Run): void {
  const start = run.args.findIndex(({ text }) => /^\/\/?[ck]/i.test(text))
  const [first, ...others] = textsOf(run.args.slice(start))
  if (start < 0 || first === undefined) return
  run.only('anything')
  // The caller quotes an argument with blanks, and cmd then drops the first and the last quote of the line.
  const line = [first.replace(/^\/\/?./, ''), ...others.map((text) => (/\s/.test(text) ? `"${text}"` : text))]
    .join(' ')
    .trim()
    .replace(/^"(.*)"([^"]*)$/s, '$1$2')
    .replace(/%(\w+)%/g, (_, name: string) => run.variable(name) ?? UNKNOWN)
    .replace(/%~?\w+/g, SOME)

  run.spend(line.length / 8)
  const isWindows = run.platform === 'win32'
  const place: Place = { cwd: withSlashes(run.cwd), home: '~', temp: undefined, isWindows }
  let words: string[] = []
  const tokens = [...(line.match(TOKEN) ?? []), '&'].values()
  for (const token of tokens) {
    if (/^\d?[<>]/.test(token)) {
      const file = unquoted(tokens.next().value ?? '')
      if (/^\d?>$/.test(token) && !/^(nul|&)$/i.test(file)) run.overwrites(targets([file], place))
      if (token.endsWith('>>') && !/^(nul|&)$/i.test(file)) run.writes(targets([file], place))
    } else if (/^[&|()]/.test(token)) {
      readCommand(words, place, run)
      words = []
    } else {
      words.push(token)
    }
  }
}

const unquoted = (token: string): string => token.replace(/"([^"]*)"?|\^(.)/gs, '$1$2')
const wordOf = (token: string): Word => ({ text: unquoted(token) })

function targets(paths: string[], place: Place): Target[] {
  // To cmd, ~ is a name like any other.
  return paths.flatMap((path) => windowsTarget({ text: path.replace(/^~/, './~') }, place, 'cmd') ?? [])
}

function readCommand(tokens: string[], place: Place, run: Run): void {
  // The command of an `if` or a `for` comes after its condition.
  const from = /^@?(if|for|do|else|call|start)$/i.test(tokens[0] ?? '')
    ? tokens.findIndex((token) => /^(del|erase|rd|rmdir|format)\b/i.test(token))
    : 0
  const [first, ...rest] = tokens.slice(Math.max(from, 0))
  if (first === undefined || from < 0) return
  const [name = '', ...attached] = unquoted(first)
    .replace(/^@/, '')
    .toLowerCase()
    .split(/(?=\/[a-z]\b)/)
  const isSwitch = (token: string): boolean => /^(\/[a-z?](:[-\w]+)?)+$/i.test(token)
  const switches = [...attached, ...rest.filter(isSwitch)].join('').toLowerCase()
  const operands = rest.filter((token) => !isSwitch(token)).map(unquoted)
  if (switches.includes('/?')) return
  switch (name) {
    case 'cd':
    case 'chdir':
    case 'pushd':
      place.cwd = targets([operands.join(' ')], place)[0]?.text ?? place.cwd
      return
    case 'rd':
    case 'rmdir':
      return run.deletes(targets(operands, place), switches.includes('/s') ? 'tree' : 'empty')
    case 'del':
    case 'erase': {
      // Given a folder, it deletes the files in it. With /s, it also looks for each name in all folders below.
      const files = operands.flatMap((path) => (/[*?]/.test(path) ? path : [path, `${path}/*`]))
      run.deletes(targets(files, place), 'file')
      for (const path of switches.includes('/s') ? operands : []) {
        run.deletes(targets([/[*?]/.test(path) ? `${path}/..` : path], place), 'some')
      }
      return
    }
    case 'copy':
    case 'move':
    case 'xcopy':
      if (name === 'move') run.writes(targets(operands.slice(0, 1), place), 'tree')
      return run.overwrites(targets(operands.slice(0, 1), place), 'tree', { into: targets([operands[1] ?? '.'], place)[0] })
    default:
      return run.repeats([first, ...rest].map(wordOf), { cwd: place.cwd })
  }
}

/** `pwsh -Command`. Its text is parsed after this command has been read. */
export function pwsh(run: Run): void {
  const at = run.args.findIndex(({ text }) => /^[-/](c|co|com\w*|e|ec|en\w*)$/i.test(text))
  const [option, ...rest] = textsOf(run.args.slice(at))
  if (at < 0 || option === undefined) return
  run.runsPwsh(/^.c/i.test(option) ? rest.join(' ') : Buffer.from(rest[0] ?? '', 'base64').toString('utf16le'))
}
