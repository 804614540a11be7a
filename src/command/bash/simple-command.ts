/** Reads one simple command: its assignments, its redirections, and the builtin, function or program that it starts. */
import type { Assignment, Command, ParsedScript, Redirection } from 'unbash'
import { parseOptions } from '../options.ts'
import { readProgram } from '../programs/index.ts'
import { STEERS_PROGRAMS } from '../programs/wrappers.ts'
import { somethingBeside, targetOf, textsOf, UNKNOWN, type Word } from '../reading.ts'
import { BUILTINS, looks } from './builtins.ts'
import type { BashReader, Frame } from './reader.ts'
import { distinct, type Outcome, type Shell, withUnknown, withVariable } from './shell.ts'
import { expandText, expandValue, expandWord, valueOf, type WordScope } from './words.ts'

const DECLARES = new Set(['export', 'local', 'declare', 'typeset', 'readonly'])
/** The builtins that are read in this file, because they steer the reader itself. */
const OWN = new Set(['builtin', 'command', 'exec', 'exit', 'eval', 'mktemp'])
const HARMLESS_SINK = /^\/dev\/(null|zero|stdout|stderr|tty|fd\/\d+)$/

export function readSimpleCommand(node: Command, frame: Frame, reader: BashReader): Outcome[] {
  const { recorder } = reader
  const source = frame.source.slice(node.pos, node.end)
  const scope = reader.scopeOf(frame)
  const written = node.name ? [node.name, ...node.args] : []
  const words = written.flatMap((arg) => (arg.type === 'Word' ? expandWord(arg, scope) : []))
  recorder.spend(words.length)
  const input = readRedirections(node.redirects, source, frame, reader)

  const assignments = [...node.prefix, ...written].filter((item) => item.type === 'Assignment')
  if (assignments.some(({ name }) => STEERS_PROGRAMS.test(name))) recorder.does('anything')
  // The guard has to see a variable that points later commands at another database, daemon or cluster.
  if (words[0]?.text === 'export') recorder.note({ words, source, cwd: frame.shell.cwd })
  if (!words[0] || DECLARES.has(words[0].text)) return declare(assignments, words.slice(1), frame, reader)
  // Assignments before a command are that command's alone, but their substitutions run.
  for (const assignment of assignments) assign(assignment, scope)
  const outcomes = start(words, { ...frame, ...input }, source, reader, true)
  // A file that cannot be opened fails the command before it starts.
  const mayNotStart = node.redirects.some(
    (redirect) =>
      redirect.type === 'Redirect' && !redirect.operator.endsWith('&') && !HARMLESS_SINK.test(redirect.target?.text ?? ''),
  )
  return mayNotStart ? distinct([...outcomes, { shell: frame.shell, ok: false }]) : outcomes
}

/** Records what `redirects` overwrite, and returns the command's standard input if that is known. */
export function readRedirections(
  redirects: readonly Redirection[],
  source: string,
  frame: Frame,
  reader: BashReader,
): Pick<Frame, 'input' | 'inputFile'> {
  const { recorder } = reader
  let { input, inputFile } = frame
  for (const redirect of redirects) {
    const scope = reader.scopeOf(frame)
    if (redirect.type === 'HereDoc') {
      input = redirect.body.parts ? expandText(redirect.body.parts, scope) : redirect.body.text
    } else if (redirect.type === 'HereString') {
      input = redirect.target && expandValue(redirect.target, scope).text
    } else if (redirect.operator === '<') {
      const [part, ...others] = redirect.target?.parts ?? []
      input = part?.type === 'ProcessSubstitution' && others.length === 0 ? scope.substitute(part.script) : undefined
      if (redirect.target && input === undefined) inputFile = expandWord(redirect.target, scope)[0]?.text
      recorder.does('reads')
    } else if (redirect.target) {
      const isDuplicate = ({ text }: Word): boolean => redirect.operator.endsWith('&') && /^(\d+-?|-)$/.test(text)
      const files = expandWord(redirect.target, scope).filter((word) => !isDuplicate(word) && !HARMLESS_SINK.test(word.text))
      if (files.length === 0) continue
      const targets = files.map((word) => targetOf(frame.shell.cwd, word))
      const appends = redirect.operator.endsWith('>>') && !files.some(({ text }) => text.startsWith('/dev/'))
      if (appends) recorder.addWrite({ source, depth: 'file', targets })
      else recorder.add({ kind: 'overwrite', source, depth: 'file', targets })
    }
  }
  return { input, inputFile }
}

function assign({ name, value, append, index }: Assignment, scope: WordScope): Shell {
  const values = value.type === 'Word' ? [expandValue(value, scope)] : value.elements.flatMap((word) => expandWord(word, scope))
  if (!index && !append) return withVariable(scope.shell, name, values)
  const before = valueOf(name, scope)
  scope.spend(before.length / 16)
  // Which element an index replaces is not followed, so the array may hold the old values, the new one or any other.
  if (index) return withVariable(scope.shell, name, [...before, ...values, { text: expandValue(index, scope).text && UNKNOWN }])
  if (value.type !== 'Word') return withVariable(scope.shell, name, [...before, ...values])
  return withVariable(scope.shell, name, [{ text: (before[0]?.text ?? '') + textsOf(values).join('') }])
}

function declare(assignments: Assignment[], others: Word[], frame: Frame, reader: BashReader): Outcome[] {
  const assignAll = (outputOf: (scope: WordScope, script: ParsedScript | undefined) => string): Shell =>
    assignments.reduce((shell, assignment) => {
      const scope = reader.scopeOf({ ...frame, shell })
      return assign(assignment, { ...scope, substitute: (script) => outputOf(scope, script) })
    }, frame.shell)
  const outputs: string[] = []
  const shell = assignAll((scope, script) => {
    const output = scope.substitute(script)
    outputs.push(output)
    return output
  })
  // Attributes such as -i, -l and -n change values, and a quoted "name=value" assigns too.
  if (others.some(({ text }) => !/^(-[axrg]+|\w+)$/.test(text))) {
    reader.recorder.does('anything')
    const names = [...assignments.map(({ name }) => name), ...others.map(({ text }) => text.replace(/=.*/s, ''))]
    return [{ shell: withUnknown(shell, names) }]
  }
  if (outputs.length === 0) return [{ shell, ok: true }]
  // A mktemp that fails prints nothing, and `rm -rf "$dir"/*` then means something else entirely.
  if (!outputs.some((output) => output.includes('XXX'))) return [{ shell }]
  const failed = { shell: assignAll(() => ''), ok: false }
  return [{ shell, ok: true }, failed]
}

function start(words: Word[], frame: Frame, source: string, reader: BashReader, seesFunctions: boolean): Outcome[] {
  const { recorder, shellStart } = reader
  const { shell, input, inputFile, pipeline } = frame
  const command = { words, source, cwd: shell.cwd, input, inputFile, pipeline }
  const name = words[0]?.text ?? ':'
  const args = words.slice(1)
  const definition = seesFunctions ? shell.functions.get(name) : undefined
  if (definition || BUILTINS.has(name) || OWN.has(name)) recorder.note(command)
  if (definition) return reader.call(definition, args, frame)

  switch (name) {
    case 'builtin':
    case 'command':
    case 'exec': {
      const { options, operands } = parseOptions(args, 'v|V p c l a=', true)
      if (options.has('v')) return looks({ shell, recorder })
      const outcomes = recorder.nested(() => start(operands, frame, source, reader, false))
      // `exec` ends the shell and `builtin` fails on a program, so no later deletion is sure to run.
      if (name !== 'command' && operands.length > 0) recorder.does('reads')
      return outcomes
    }
    case 'exit':
      // After `rm a && exit`, what follows runs only on failure.
      if (!recorder.isInBranch) recorder.does('reads')
      frame.exits.push(shell)
      return []
    case 'eval':
      recorder.does('anything')
      return reader.readText(textsOf(args).join(' '), { ...frame, shell: { ...shell, hasHiddenVariables: true } })
    case 'source':
    case '.': {
      // What a script sources sets its variables and defines its functions, so it is read in place.
      const text = args[0] && shellStart.script?.textOf(targetOf(shell.cwd, args[0]).text)
      if (text) return recorder.nested(() => reader.readText(text, frame))
      break
    }
    case 'mktemp':
      recorder.does('anything')
      return [{ shell, output: temporaryName(args, shell.cwd) }]
  }
  const builtin = BUILTINS.get(name)
  if (builtin) return builtin({ args, shell, input, recorder, shellStart })
  const output = readProgram(command, reader.programReader(frame))
  return [{ shell: name === 'source' || name === '.' ? { ...shell, hasHiddenVariables: true } : shell, output }]
}

/** What `mktemp` prints. The template stands for the random name, since neither is on the disk yet. */
function temporaryName(args: Word[], cwd: string): string {
  const { options, operands } = parseOptions(args, 'p= tmpdir t suffix=')
  const template = operands[0]?.text ?? 'tmp.XXXXXXXXXX'
  const folder =
    options.get('p') ?? options.get('tmpdir') ?? (options.has('t') || operands.length === 0 ? { text: '' } : undefined)
  if (!folder) return template.includes('XXX') ? template : somethingBeside({ text: template })
  return `${folder.text ? targetOf(cwd, folder).text : '/tmp'}/${template}.XXX`
}
