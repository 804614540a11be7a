/** The bash builtins that change what later commands mean. */
import { posix } from 'node:path'
import { parseOptions } from '../options.ts'
import {
  isKnown,
  type ShellStart,
  SOME,
  somethingBeside,
  targetOf,
  textsOf,
  UNKNOWN,
  UNKNOWN_VALUE,
  type Word,
} from '../reading.ts'
import type { Recorder } from '../recorder.ts'
import { truthOfTest } from './conditions.ts'
import { type Outcome, type Shell, withUnknown, withVariable } from './shell.ts'
import { areCounted, firstValueOf } from './words.ts'

interface BuiltinCall {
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
  const written = operands[0] ?? firstValueOf('HOME', scope)
  const word = written.text === '-' ? firstValueOf('OLDPWD', scope) : written
  const isSearched = (shell.variables.has('CDPATH') || Boolean(shellStart.env.CDPATH)) && !/^\.{0,2}\//.test(word.text)
  const path = isSearched ? SOME : targetOf(shell.cwd, word.glob ? { text: somethingBeside(word) } : word).text
  // `cd ..` goes by the path as written, not by where its links lead.
  const cwd = isKnown(path) ? posix.normalize(path).replace(/(?<=[^:])\/$/, '') : path.replace(/^\uFFFF/, SOME)
  const entered = { shell: { ...withVariable(shell, 'OLDPWD', [{ text: shell.cwd }]), cwd }, ok: true }
  const stayed = { shell, ok: false }

  const isPlain = isKnown(cwd) && !hasUnknownOption && !options.has('P') && operands.length <= 1 && !recorder.hasDeleted
  if (isPlain && shellStart.canEnter(path)) return [entered]
  if (isPlain && recorder.reading.rest !== 'anything') return [stayed]
  recorder.does('reads')
  // `cd ""` succeeds and goes nowhere.
  return [entered, word.text === UNKNOWN ? { shell } : stayed]
}

function set({ args, shell, recorder }: BuiltinCall): Outcome[] {
  let changed = shell
  const rest = args.entries()
  for (const [at, { text }] of rest) {
    if (text === '--' || !/^[-+]/.test(text)) {
      return [{ shell: withVariable(changed, '@', args.slice(text === '--' ? at + 1 : at)), ok: true }]
    }
    const flags = text.endsWith('o') ? [...text.slice(1, -1), rest.next().value?.[1].text] : text.slice(1)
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
  const array = options.get('a')
  const names = textsOf(array ? [...operands, array] : operands)
  const unread = withUnknown(shell, names)
  const [name] = names
  if (input === undefined || name === undefined || names.length > 1) return [{ shell: unread }]
  const lines = input
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => ({ shell: withVariable(shell, name, [{ text: line }]), ok: true }))
  return [...lines, { shell: unread, ok: false }]
}

function shift({ args, shell, shellStart }: BuiltinCall): Outcome[] {
  const all = shellStart.script && shell.variables.get('@')
  const count = Number(args[0]?.text ?? 1)
  return [{ shell: withVariable(shell, '@', all && areCounted(all) && count >= 0 ? all.slice(count) : UNKNOWN_VALUE) }]
}

function test({ args, shell, recorder, shellStart }: BuiltinCall): Outcome[] {
  recorder.does('reads')
  return [{ shell, ok: shellStart.script && truthOfTest(args) }]
}

/** Forgets every variable that its arguments could name. */
function forgets({ args, shell, recorder }: BuiltinCall): Outcome[] {
  recorder.does('reads')
  const mentioned = new Set(args.flatMap(({ text }) => text.match(/[A-Za-z_]\w*/g) ?? []))
  const names = [...mentioned].filter((name) => shell.variables.has(name) || name === 'HOME')
  return [{ shell: withUnknown({ ...shell, hasHiddenVariables: true }, names) }]
}

function prints(call: BuiltinCall, output?: string): Outcome[] {
  // A glob looks at the disk, and could see stand-ins.
  if (call.args.some(({ glob }) => glob !== undefined)) call.recorder.does('reads')
  return [{ shell: call.shell, ok: true, output }]
}

/** A builtin that only reads, and whose status is not known. */
export function looks({ shell, recorder }: Pick<BuiltinCall, 'shell' | 'recorder'>): Outcome[] {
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
    ':': prints,
    true: prints,
    false: ({ shell }) => [{ shell, ok: false }],
    pwd: (call) => prints(call, call.shell.cwd),
    echo(call) {
      if (call.args[0]?.text.startsWith('-')) return prints(call)
      return prints(call, call.args.map((word) => (word.glob ? somethingBeside(word) : word.text)).join(' '))
    },
    printf: (call) => (call.args[0]?.text === '-v' ? forgets({ ...call, args: call.args.slice(1, 2) }) : looks(call)),
    shift,
    test,
    '[': test,
    shopt: (call) => looks({ ...call, shell: { ...call.shell, expandsOddly: true } }),
    trap(call) {
      const [handler, ...signals] = parseOptions(call.args, 'p l', true).operands
      if (!handler || signals.length === 0 || handler.text === '-') return looks(call)
      return looks({ ...call, shell: { ...call.shell, trap: `${call.shell.trap ?? ''}\n${handler.text}` } })
    },
    ...Object.fromEntries(['unset', 'let', 'mapfile', 'readarray', 'getopts'].map((name) => [name, forgets])),
    ...Object.fromEntries(['type', 'wait', 'jobs', 'break', 'continue', 'return'].map((name) => [name, looks])),
  } satisfies Record<string, Builtin>),
)
