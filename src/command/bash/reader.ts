/**
 * Reads bash by following its control flow without running anything. Where a command may go two ways, both are
 * followed, each with its own working directory and variables.
 */
import * as bash from 'unbash'
import { TrashError } from '../../base/errors.ts'
import type { ProgramReader, ReadScript } from '../programs/index.ts'
import { type Reading, type ShellStart, SOME, somethingBeside, UNKNOWN, UNKNOWN_VALUE, type Word } from '../reading.ts'
import { DEEPEST, Recorder } from '../recorder.ts'
import { itemsOfCase, truthOfExpression } from './conditions.ts'
import { hasPlainForm } from './plain-form.ts'
import { commonShell, distinct, type Outcome, type Shell, summary, withUnknown, withVariable } from './shell.ts'
import { readRedirections, readSimpleCommand } from './simple-command.ts'
import { expandWord, readSubstitutions, type WordScope } from './words.ts'

/** Where in the command the reader is. */
export interface Frame {
  shell: Shell
  /** The text that the positions of the nodes refer to. */
  source: string
  input?: string
  inputFile?: string
  pipeline?: string
  /** Collects the shells that leave through `exit`, whose traps still run. */
  exits: Shell[]
}

/** Loops are unrolled until this many passes have been read. Later ones are read once, for any item. */
const MOST_PASSES = 2000

/** @throws TrashError if the command is too deep or unfolds too far. */
export function readBash(command: string, shellStart: ShellStart, recorder: Recorder = new Recorder(), input?: string): Reading {
  const [name, ...args] = shellStart.script?.words ?? []
  const variables = new Map<string, Word[]>(name && Object.entries({ 0: [name], BASH_SOURCE: [name], '@': args }))
  const shell = { cwd: shellStart.cwd ?? SOME, variables, functions: new Map() }
  const reader = new BashReader(shellStart, recorder)
  const script = parseWithin(command, recorder)
  reader.inSubshell({ shell, source: command, input, exits: [] }, (frame) => reader.readText(command, frame, script))
  if (!hasPlainForm(script)) recorder.does('anything')
  return recorder.reading
}

/** Parses `text` unless that would take too long: the parser reads a substitution again for each one around it. */
function parseWithin(text: string, recorder: Recorder): bash.ParsedScript {
  let depth = 0
  let from = 0
  for (const { 0: mark, index } of text.matchAll(/\$[({]|[)}]|$/g)) {
    if (depth > DEEPEST) throw new TrashError('command-too-deep', { most: DEEPEST })
    recorder.spend((depth * (index - from)) / 16)
    depth = Math.max(0, depth + (mark.length === 2 ? 1 : -1))
    from = index
  }
  return bash.parse(text)
}

export class BashReader {
  readonly shellStart: ShellStart
  readonly recorder: Recorder
  /** The text in which each function was defined, which the positions of its nodes refer to. */
  readonly #sources = new Map<bash.Function, string>()
  readonly #running = new Set<bash.Function>()
  #passes = 0

  constructor(shellStart: ShellStart, recorder: Recorder) {
    this.shellStart = shellStart
    this.recorder = recorder
  }

  readText(text: string, frame: Frame, script?: bash.ParsedScript): Outcome[] {
    this.recorder.spend(text.length / 16)
    return this.#script(script ?? parseWithin(text, this.recorder), { ...frame, source: text })
  }

  /** Reads a part whose changes to the shell end with it. */
  inSubshell(frame: Frame, read: (frame: Frame) => Outcome[]): Outcome {
    const inner = { ...frame, shell: frame.shell.trap ? { ...frame.shell, trap: undefined } : frame.shell, exits: [] as Shell[] }
    const outcomes = read(inner)
    const endings = [...outcomes, ...inner.exits.map((shell) => ({ shell }))]
    for (const { shell } of distinct(endings)) {
      const { trap } = shell
      if (trap) this.inSubshell({ ...frame, shell }, (handler) => this.readText(trap, handler))
    }
    return { shell: frame.shell, ok: summary(endings).ok, output: summary(outcomes).output }
  }

  call(definition: bash.Function, args: Word[], frame: Frame): Outcome[] {
    this.recorder.does('reads')
    const script = this.#sources.get(definition)
    if (script === undefined) throw new Error('a function is called that was never read')
    if (this.#running.has(definition)) {
      // A fork bomb calls itself in a new process, and has no condition that could stop it.
      const source = script.slice(definition.pos, definition.end)
      const isForkBomb = /[|&]/.test(source) && !/\b(if|case|for|while|until)\b|&&|\|\|/.test(source)
      this.recorder.note({ words: [], source, cwd: frame.shell.cwd, isForkBomb })
      this.recorder.does('anything')
      return [{ shell: frame.shell }]
    }
    this.#running.add(definition)
    const outcomes = this.#node(definition.body, { ...frame, shell: withVariable(frame.shell, '@', args), source: script })
    this.#running.delete(definition)
    const outerArgs = frame.shell.variables.get('@') ?? UNKNOWN_VALUE
    // `return` may come early, so the status is open.
    return outcomes
      .map(({ shell }) => ({ shell: withVariable(shell, '@', outerArgs) }))
      .concat(outcomes.length > 0 ? [] : [{ shell: frame.shell }])
  }

  scopeOf(frame: Frame): WordScope {
    const substitute = (script: bash.ParsedScript | undefined): string => {
      this.recorder.does(script ? 'reads' : 'anything')
      const read = (inner: Frame): Outcome[] =>
        script ? this.#script(script, { ...inner, source: script.source ?? inner.source }) : []
      const { output } = this.inSubshell(frame, read)
      return script?.commands.length === 1 ? (output ?? UNKNOWN) : UNKNOWN
    }
    return {
      shell: frame.shell,
      env: this.shellStart.env,
      substitute,
      hasSideEffect: () => this.recorder.does('reads'),
      spend: (steps) => this.recorder.spend(steps),
    }
  }

  programReader(frame: Frame): ProgramReader {
    const readScript: ReadScript = (text, args, cwd) => {
      const variables = new Map(frame.shell.variables.keys().map((name) => [name, UNKNOWN_VALUE]))
      const shell = withVariable({ cwd, variables, functions: frame.shell.functions }, '@', args.slice(1))
      this.inSubshell({ ...frame, shell, input: undefined }, (inner) => this.readText(text, inner))
    }
    return { recorder: this.recorder, shellStart: this.shellStart, readScript }
  }

  /** Bash runs the lines before a syntax error, so what could be parsed is still read. */
  #script(script: bash.ParsedScript, frame: Frame): Outcome[] {
    if (script.errors?.some(({ message }) => /nesting|depth/i.test(message))) {
      throw new TrashError('command-too-deep', { most: DEEPEST })
    }
    if (script.errors?.length) this.recorder.does('anything')
    return this.#statements(script.commands, frame)
  }

  /** Reads on from each of `outcomes`. */
  #after(outcomes: Outcome[], frame: Frame, read: (frame: Frame) => Outcome[]): Outcome[] {
    const readAll = (): Outcome[] => distinct(outcomes.flatMap(({ shell }) => read({ ...frame, shell })))
    return outcomes.length > 1 ? this.recorder.branch(readAll) : readAll()
  }

  #statements(statements: readonly bash.Statement[], frame: Frame): Outcome[] {
    let outcomes: Outcome[] = [{ shell: frame.shell, ok: true }]
    for (const [at, { command, background }] of statements.entries()) {
      if (background) this.recorder.does('reads')
      this.recorder.reading.runsOn ||= Boolean(background)
      const read = (inner: Frame): Outcome[] => this.#node(command, inner)
      const readApart = (inner: Frame): Outcome[] => [{ shell: this.inSubshell(inner, read).shell, ok: true }]
      outcomes = this.#after(outcomes, frame, background ? readApart : read)
      // The last statement may be a condition, whose failure ends nothing.
      if (command.type !== 'Command' || at === statements.length - 1) continue
      const stopping = outcomes.filter(({ shell, ok }) => ok === false && shell.exitsOnError)
      // Bash ignores -e in more places than are followed here, so what comes next may run after all.
      if (stopping.length > 0) this.recorder.does('anything')
      frame.exits.push(...stopping.map(({ shell }) => shell))
      outcomes = outcomes.filter((outcome) => !stopping.includes(outcome))
    }
    return outcomes
  }

  #node(node: bash.PipelineNode | bash.AndOr | bash.CompoundList, frame: Frame): Outcome[] {
    return this.recorder.nested(() => {
      const { shell } = frame
      switch (node.type) {
        case 'Command':
          return readSimpleCommand(node, frame, this)
        case 'CompoundList':
          return this.#statements(node.commands, frame)
        case 'BraceGroup':
          return this.#node(node.body, frame)
        case 'Subshell':
          return [this.inSubshell(frame, (inner) => this.#node(node.body, inner))]
        case 'Redirected': {
          const input = readRedirections(node.redirects, frame.source.slice(node.pos, node.end), frame, this)
          return this.#node(node.command, { ...frame, ...input })
        }
        case 'AndOr':
          return this.#andOr(node, frame)
        case 'Pipeline':
          return this.#pipeline(node, frame)
        case 'Function':
          this.#sources.set(node, frame.source)
          this.recorder.spend(shell.functions.size / 16)
          return [{ shell: { ...shell, functions: new Map(shell.functions).set(node.name.value, node) }, ok: true }]
        default:
          this.recorder.does('reads')
          return this.#compound(node, frame)
      }
    })
  }

  #compound(
    node: Exclude<bash.PipelineNode, { type: 'Command' | 'BraceGroup' | 'Subshell' | 'Redirected' | 'Pipeline' | 'Function' }>,
    frame: Frame,
  ): Outcome[] {
    const { shell } = frame
    const scope = this.scopeOf(frame)
    switch (node.type) {
      case 'If':
        return this.#if(node, frame)
      case 'For':
      case 'Select':
        return this.#for(node, frame)
      case 'While':
        return this.#loop(frame, (inner) => {
          const entering = this.#node(node.clause, inner).filter(({ ok }) => ok !== (node.kind === 'until'))
          if (entering.length === 0) this.#passOver(node.body)
          return this.#after(entering, inner, (body) => this.#node(node.body, body))
        })
      case 'ArithmeticFor':
        for (const part of [node.initialize, node.test, node.update]) if (part) readSubstitutions(part, scope)
        return this.#loop({ ...frame, shell: afterArithmetic(shell, frame.source.slice(node.pos, node.body.pos)) }, (inner) =>
          this.#node(node.body, inner),
        )
      case 'Case': {
        const isScript = this.shellStart.script !== undefined
        for (const word of isScript ? [] : [node.word, ...node.items.flatMap((item) => item.pattern)]) {
          readSubstitutions(word, scope)
        }
        const { possible, mayRunNone } = isScript ? itemsOfCase(node, scope) : { possible: node.items, mayRunNone: true }
        return distinct([...(mayRunNone ? [{ shell }] : []), ...possible.flatMap((item) => this.#node(item.body, frame))])
      }
      case 'Coproc':
        return [{ shell: this.inSubshell(frame, (inner) => this.#node(node.body, inner)).shell }]
      case 'TestCommand':
        if (this.shellStart.script) return [{ shell, ok: truthOfExpression(node.expression, scope) }]
        readSubstitutions(node, scope)
        return [{ shell }]
      case 'ArithmeticCommand':
        readSubstitutions(node, scope)
        return [{ shell: afterArithmetic(shell, node.body) }]
    }
  }

  #andOr({ commands: [first, ...others], operators }: bash.AndOr, frame: Frame): Outcome[] {
    let outcomes = first ? this.#node(first, frame) : []
    for (const [at, command] of others.entries()) {
      const needs = operators[at] === '&&'
      const skipping = outcomes
        .filter(({ ok }) => ok !== needs)
        .map(({ shell, ok, output }) => ({ shell, ok: !needs, output: ok ? output : undefined }))
      const running = outcomes.filter(({ ok }) => ok !== !needs)
      if (running.length === 0) {
        this.#passOver(command)
        // The guard still judges it: `cd infra && …` may start in another folder than we were told.
        const elsewhere = { ...frame, shell: { ...(outcomes[0]?.shell ?? frame.shell), cwd: SOME }, exits: [] }
        if (this.recorder.reading.rest === 'anything') this.recorder.passOver(() => this.#node(command, elsewhere))
      }
      const read = (): Outcome[] => this.#after(running, frame, (inner) => this.#node(command, inner))
      // A deletion after `&&` can still be plain. One after `||` cannot, since it runs only if something has failed.
      outcomes = distinct([...(needs || skipping.length === 0 ? read() : this.recorder.branch(read)), ...skipping])
    }
    return outcomes
  }

  /** A part that should not run is not read. Should it run after all, the scan finds what it did. */
  #passOver(node: bash.PipelineNode | bash.CompoundList): void {
    const onlyGivesUp =
      node.type === 'Command' &&
      ['exit', 'true', ':'].includes(node.name?.text ?? '') &&
      node.redirects.length === 0 &&
      node.args.every((arg) => /^\d+$/.test(arg.text))
    if (!onlyGivesUp) this.recorder.does('anything')
  }

  #pipeline({ commands, prefixes, pos, end }: bash.Pipeline, frame: Frame): Outcome[] {
    const single = commands.length === 1 ? commands[0] : undefined
    if (single && prefixes.every(({ type }) => type === 'Time')) return this.#node(single, frame)
    this.recorder.does('reads')
    if (single) {
      const flips = prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1
      return this.#node(single, frame).map(({ shell, ok }) => ({ shell, ok: ok === undefined ? ok : ok !== flips }))
    }
    const pipeline = frame.source.slice(pos, end)
    let output = frame.input
    for (const command of commands) {
      output = this.inSubshell({ ...frame, input: output, pipeline }, (inner) => this.#node(command, inner)).output
    }
    return [{ shell: frame.shell, output }]
  }

  #if(node: bash.If, frame: Frame): Outcome[] {
    const ends: Outcome[] = []
    let undecided: Outcome[] = [{ shell: frame.shell }]
    for (const branch of [node, ...node.elif]) {
      const tested = this.#after(undecided, frame, (inner) => this.#node(branch.clause, inner))
      const entering = tested.filter(({ ok }) => ok !== false)
      ends.push(...this.#after(entering, frame, (inner) => this.#node(branch.then, inner)))
      undecided = tested.filter(({ ok }) => ok !== true)
      if (tested.every(({ ok }) => ok !== undefined)) this.#passOver(branch.then)
    }
    ends.push(...this.#after(undecided, frame, (inner) => (node.else ? this.#node(node.else, inner) : [{ shell: inner.shell }])))
    return distinct(ends)
  }

  #for(node: bash.For | bash.Select, frame: Frame): Outcome[] {
    const scope = this.scopeOf(frame)
    const words = node.wordlist?.flatMap((word) => expandWord(word, scope)) ?? frame.shell.variables.get('@') ?? UNKNOWN_VALUE
    // An empty expansion gives no item, so inside the loop an unknown item is never empty.
    let items = words.map((word) => (word.text === UNKNOWN ? { text: SOME } : word))
    this.#passes += items.length
    if (this.#passes > MOST_PASSES) items = [...new Set(items.map(somethingBeside))].map((text) => ({ text }))
    let outcomes: Outcome[] = [{ shell: frame.shell }]
    for (const item of items) {
      outcomes = this.#after(outcomes, frame, (inner) =>
        this.#node(node.body, { ...inner, shell: withVariable(inner.shell, node.name.value, [item]) }),
      )
    }
    // A body that always exits may not have run at all.
    return outcomes.length > 0 ? outcomes.map(({ shell }) => ({ shell })) : [{ shell: frame.shell }]
  }

  /** Reads a loop twice. The second pass stands for all later ones, so whatever the first pass changed is unknown in it. */
  #loop(frame: Frame, pass: (frame: Frame) => Outcome[]): Outcome[] {
    const changed = pass(frame)
      .map(({ shell }) => shell)
      .filter((shell) => shell !== frame.shell)
    if (changed.length === 0) return [{ shell: frame.shell }]
    const shell = commonShell([frame.shell, ...changed])
    if (++this.#passes <= MOST_PASSES) pass({ ...frame, shell })
    return [{ shell }]
  }
}

/** Arithmetic may assign to any name that it mentions, and always assigns a number. */
function afterArithmetic(shell: Shell, text: string): Shell {
  return withUnknown(shell, [...new Set(text.match(/(?<![$\w{])[A-Za-z_]\w*/g))], [{ text: SOME }])
}
