/** The bash builtins that change what later commands mean. */
import { posix } from 'node:path'
import { parseOptions } from '../options.ts'
import { isKnown, SOME, somethingBeside, type ShellStart, targetOf, UNKNOWN, type Word } from '../reading.ts'
import type { Recorder } from '../recorder.ts'
import { type Outcome, type Shell, UNKNOWN_VALUE, withVariable } from './shell.ts'
import { valueOf } from './words.ts'

export interface BuiltinCall {
  args: Word[]
  shell: Shell
  input: string | undefined
  recorder: Recorder
  shellStart: ShellStart
}

type Builtin = (call: BuiltinCall) => Outcome[]

function cd({ args, shell, recorder, shellStart }: BuiltinCall): Outcome[] {
  const scope = { shell, env: shellStart.env }
  const { operands, options, hasUnknownOption } = parseOptions(args, 'L P e', true)
  const written = operands[0] ?? valueOf('HOME', scope)[0]!
  const word = written.text === '-' ? valueOf('OLDPWD', scope)[0]! : written
  const isSearched = (shell.variables.has('CDPATH') || Boolean(shellStart.env.CDPATH)) && !/^\.{0,2}\//.test(word.text)
  const path = isSearched ? SOME : targetOf(shell.cwd, word.glob ? { text: somethingBeside(word) } : word).text
  // `cd ..` goes by the path as written, not by where its links lead.
  const cwd = isKnown(path) ? posix.normalize(path).replace(/(?<=[^:])\/$/, '') : path.replace(/^\uFFFF/, SOME)
  const entered = { shell: { ...withVariable(shell, 'OLDPWD', [{ text: shell.cwd }]), cwd }, ok: true }
  const stayed = { shell, ok: false }

  const isPlain = isKnown(cwd) && !hasUnknownOption && !options.has('P') && operands.length <= 1 && !recorder.hasDeleted
  if (isPlain && shellStart.canEnter(path)) return [entered]
  if (isPlain && ['nothing', 'reads'].includes(recorder.reading.rest)) return [stayed]
  recorder.does('reads')
  // `cd ""` succeeds and goes nowhere.
  return [entered, word.text === UNKNOWN ? { shell } : stayed]
}

function set({ args, shell, recorder }: BuiltinCall): Outcome[] {
  let changed = shell
  for (let at = 0; at < args.length; at++) {
    const { text } = args[at]!
    if (text === '--' || !/^[-+]/.test(text)) {
      return [{ shell: withVariable(changed, '@', args.slice(text === '--' ? at + 1 : at)), ok: true }]
    }
    const flags = text.endsWith('o') ? [...text.slice(1, -1), args[++at]?.text] : text.slice(1)
    for (const flag of flags) {
      if (flag === 'e' || flag === 'errexit') changed = { ...changed, exitsOnError: text.startsWith('-') }
      else if (!['u', 'x', 'v', 'E', 'nounset', 'xtrace', 'pipefail'].includes(flag ?? '')) {
        recorder.does('reads')
        changed = { ...changed, expandsOddly: true }
      }
    }
  }
  return [{ shell: changed, ok: true }]
}

function read({ args, shell, input, recorder }: BuiltinCall): Outcome[] {
  recorder.does('reads')
  const { operands, options } = parseOptions(args, 'r s e a= d= i= n= N= p= t= u=', true)
  const names = [...operands, ...(options.has('a') ? [options.get('a')!] : [])].map(({ text }) => text)
  const unread = names.reduce((changed, name) => withVariable(changed, name, UNKNOWN_VALUE), shell)
  if (input === undefined || names.length !== 1) return [{ shell: unread }]
  const lines = input
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => ({ shell: withVariable(shell, names[0]!, [{ text: line }]), ok: true }))
  return [...lines, { shell: unread, ok: false }]
}

/** Forgets every variable that its arguments could name. */
function forgets({ args, shell, recorder }: BuiltinCall): Outcome[] {
  recorder.does('reads')
  const names = [...new Set(args.flatMap(({ text }) => text.match(/[A-Za-z_]\w*/g) ?? []))].filter(
    (name) => shell.variables.has(name) || name === 'HOME',
  )
  const start: Shell = { ...shell, hasHiddenVariables: true }
  return [{ shell: names.reduce((changed, name) => withVariable(changed, name, UNKNOWN_VALUE), start) }]
}

function prints(call: BuiltinCall, output?: string): Outcome[] {
  // A glob looks at the disk, and could see stand-ins.
  if (call.args.some(({ glob }) => glob !== undefined)) call.recorder.does('reads')
  return [{ shell: call.shell, ok: true, output }]
}

function looks({ shell, recorder }: BuiltinCall): Outcome[] {
  recorder.does('reads')
  return [{ shell }]
}

export const BUILTINS = new Map<string, Builtin>(
  Object.entries({
    cd,
    pushd: cd,
    popd: (call) => cd({ ...call, args: [{ text: '-' }] }),
    set,
    read,
    ':': (call) => prints(call),
    true: (call) => prints(call),
    false: ({ shell }) => [{ shell, ok: false }],
    pwd: (call) => prints(call, call.shell.cwd),
    echo(call) {
      const isLiteral = !call.args[0]?.text.startsWith('-')
      return prints(
        call,
        isLiteral ? call.args.map((word) => (word.glob ? somethingBeside(word) : word.text)).join(' ') : undefined,
      )
    },
    printf: (call) => (call.args[0]?.text === '-v' ? forgets({ ...call, args: call.args.slice(1, 2) }) : looks(call)),
    shift: ({ shell }) => [{ shell: withVariable(shell, '@', UNKNOWN_VALUE) }],
    shopt: (call) => looks({ ...call, shell: { ...call.shell, expandsOddly: true } }),
    trap(call) {
      const [handler, ...signals] = parseOptions(call.args, 'p l', true).operands
      if (!handler || signals.length === 0 || handler.text === '-') return looks(call)
      return looks({ ...call, shell: { ...call.shell, trap: `${call.shell.trap ?? ''}\n${handler.text}` } })
    },
    ...Object.fromEntries(['unset', 'let', 'mapfile', 'readarray', 'getopts'].map((name) => [name, forgets])),
    ...Object.fromEntries(['test', '[', 'type', 'wait', 'jobs', 'break', 'continue', 'return'].map((name) => [name, looks])),
  } satisfies Record<string, Builtin>),
)
