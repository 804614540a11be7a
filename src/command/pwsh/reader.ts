/** Reads PowerShell from its syntax tree. Every node is visited, and those whose value matters are worked out. */
import { readProgram } from '../programs/index.ts'
import {
  DOWNLOADED,
  isDownloaded,
  isKnown,
  SOME,
  type ShellStart,
  type Target,
  UNKNOWN,
  variableIn,
  type Word,
} from '../reading.ts'
import type { Recorder } from '../recorder.ts'
import { type Wildcards, windowsTarget, withSlashes } from '../windows-paths.ts'
import { CMDLETS, cmdletName } from './cmdlets.ts'
import { readMethod } from './methods.ts'
import type { Argument } from './parameters.ts'
import type { Parsed, Syntax } from './parser.ts'

const UNKNOWN_VALUE: Word[] = [{ text: UNKNOWN }]
const MOST_FOLDERS = 4
const LONGEST_VALUE = 1 << 16

/** Nodes that only hold others, which run once and in order. */
const IN_ORDER = new Set([
  'ScriptBlock',
  'NamedBlock',
  'StatementBlock',
  'ParenExpression',
  'SubExpression',
  'ArrayExpression',
  'ArrayLiteral',
  'CommandExpression',
])
const CONSTANTS = new Map([
  ['true', 'True'],
  ['false', 'False'],
  ['null', ''],
])
const DOWNLOADS = new Set(['invoke-webrequest', 'invoke-restmethod'])

export type ReadBash = (text: string, args: Word[], cwd: string) => void

export class PwshReader {
  readonly #shellStart: ShellStart
  readonly #recorder: Recorder
  readonly #readBash: ReadBash
  readonly #isWindows: boolean
  readonly #variables = new Map<string, Word[]>()
  /** A function of the command's own hides a cmdlet of that name. */
  readonly #functions = new Set<string>()
  /** .NET stays in the folder that the process started in. */
  readonly #start: string
  /** Each folder that PowerShell may be in by now. */
  #folders: string[]

  constructor(shellStart: ShellStart, recorder: Recorder, readBash: ReadBash) {
    this.#shellStart = shellStart
    this.#recorder = recorder
    this.#readBash = readBash
    this.#isWindows = shellStart.platform === 'win32'
    this.#start = this.#isWindows ? withSlashes(shellStart.cwd ?? SOME) : (shellStart.cwd ?? SOME)
    this.#folders = [this.#start]
  }

  read({ root, hasErrors }: Parsed): void {
    if (hasErrors) this.#recorder.does('anything')
    this.#value(root)
  }

  #value(node: Syntax): Word[] {
    return this.#recorder.nested(() => {
      const { type, children, value } = node
      switch (type) {
        case 'StringConstantExpression':
          return [{ text: value }]
        case 'ConstantExpression':
          return [{ text: node.text }]
        case 'VariableExpression':
          return node.text.startsWith('@') ? UNKNOWN_VALUE : this.#variable(value)
        case 'ExpandableStringExpression':
          return this.#interpolate(node)
        case 'AssignmentStatement':
          return this.#assign(node)
        case 'Pipeline':
          return this.#pipeline(node)
        case 'Command':
          return this.#command(node, undefined)
        case 'FileRedirection':
          return this.#redirect(node, node.text)
        case 'InvokeMemberExpression':
          return this.#method(node)
        case 'MemberExpression': {
          const subject = this.#value(children[0]!)
          return /^(fullname|path|pspath|providerpath)$/i.test(children[1]!.text) ||
            subject.some(({ text }) => isDownloaded(text))
            ? subject
            : UNKNOWN_VALUE
        }
        case 'BinaryExpression': {
          const [left = [], right = []] = children.map((child) => this.#value(child))
          return value === 'Plus' && left.length === 1 && right.length === 1 && !left[0]!.glob
            ? [{ text: left[0]!.text + right[0]!.text }]
            : UNKNOWN_VALUE
        }
        case 'ForEachStatement':
          return this.#maybe(() => this.#each(children[0]!.value, this.#value(children[1]!), children[2]!))
        case 'PipelineChain':
          this.#value(children[0]!)
          return this.#maybe(() => this.#value(children[1]!))
        case 'FunctionDefinition':
          this.#functions.add(value.toLowerCase())
          return this.#maybe(() => children.flatMap((child) => this.#value(child)))
        default:
          if (!IN_ORDER.has(type)) return this.#maybe(() => children.flatMap((child) => this.#value(child)))
          return children.flatMap((child) => this.#value(child))
      }
    })
  }

  /** Reads a part that may not run, or may run often. What it changes is afterwards in doubt. */
  #maybe(read: () => unknown): Word[] {
    const [variables, folders] = [new Map(this.#variables), this.#folders]
    this.#recorder.spend(variables.size / 16)
    this.#recorder.does('reads')
    read()
    for (const [name, value] of this.#variables) if (variables.get(name) !== value) this.#variables.set(name, UNKNOWN_VALUE)
    this.#setFolders([...folders, ...this.#folders])
    return UNKNOWN_VALUE
  }

  #each(name: string, items: Word[], body: Syntax): Word[] {
    const outer = this.#variables.get(name.toLowerCase()) ?? UNKNOWN_VALUE
    const results = items.slice(0, 64).flatMap((item) => {
      this.#variables.set(name.toLowerCase(), [item.text === UNKNOWN || items.length > 64 ? { text: SOME } : item])
      return this.#value(body)
    })
    this.#variables.set(name.toLowerCase(), outer)
    return results
  }

  #setFolders(folders: string[]): void {
    const distinct = [...new Set(folders)]
    this.#folders = distinct.length > MOST_FOLDERS ? [SOME] : distinct
  }

  #variable(written: string): Word[] {
    const name = written
      .toLowerCase()
      .replace(/^(global|script|local|private|using):/, '')
      .replace(/^psitem$/, '_')
    if (CONSTANTS.has(name)) return [{ text: CONSTANTS.get(name)! }]
    // $HOME cannot be assigned to. A script that tries goes on with the real one.
    if (name === 'home') return [{ text: this.#home() ?? SOME }]
    if (name === 'pwd') return [{ text: this.#folders.length === 1 ? this.#folders[0]! : SOME }]
    const inherited = name.startsWith('env:') ? variableIn(this.#shellStart, written.slice(4)) : undefined
    return this.#variables.get(name) ?? (inherited === undefined ? UNKNOWN_VALUE : [{ text: inherited }])
  }

  #home(): string | undefined {
    return variableIn(this.#shellStart, this.#isWindows ? 'USERPROFILE' : 'HOME')
  }

  #interpolate({ value, children }: Syntax): Word[] {
    let [text, rest] = ['', value]
    for (const child of children) {
      const inserted = this.#value(child)
        .map((word) => (word.glob && word.text.includes('*') ? word.text.replace(/\*.*/s, SOME) : word.text))
        .join(' ')
      const at = rest.indexOf(child.text)
      // A quoted dollar sign makes it unclear which of two like texts is the variable.
      if (at < 0 || rest.slice(0, at).includes('$')) return [{ text: text + SOME }]
      ;[text, rest] = [text + rest.slice(0, at) + inserted, rest.slice(at + child.text.length)]
    }
    return [{ text: text.length > LONGEST_VALUE ? SOME : text + rest }]
  }

  #assign({ children: [left, right], value: operator }: Syntax): Word[] {
    const assigned = this.#value(right!)
    const variable = left!.type === 'ConvertExpression' ? left!.children.at(-1)! : left!
    const name = variable.value.toLowerCase().replace(/^(global|script|local):/, '')
    // A property, a file as in ${C:\a}, a function, or a variable that changes what cmdlets do.
    if (
      variable.type !== 'VariableExpression' ||
      /^(?!env:(?!path$))\w+:|^(whatif|confirm|verbose)preference$|^psdefault/.test(name)
    ) {
      this.#recorder.does('anything')
    }
    this.#variables.set(name, operator === 'Equals' && assigned.length <= LONGEST_VALUE ? assigned : UNKNOWN_VALUE)
    return []
  }

  #pipeline({ children, text }: Syntax): Word[] {
    if (children.length > 1 || text.endsWith('&')) this.#recorder.does('reads')
    this.#recorder.reading.runsOn ||= text.endsWith('&')
    let flowing: Word[] | undefined
    for (const element of children) {
      flowing = element.type === 'Command' ? this.#command(element, flowing, text) : this.#value(element)
    }
    return flowing ?? []
  }

  #redirect({ children, value: appends }: Syntax, source: string): Word[] {
    const files = children.flatMap((child) => this.#value(child)).filter(({ text }) => !/^(|nul|\/dev\/null)$/i.test(text))
    if (files.length > 0 && appends === 'True') this.#recorder.does('anything')
    else if (files.length > 0) {
      this.#recorder.add({ kind: 'overwrite', source, targets: this.#targets(files, 'pwsh'), depth: 'file' })
    }
    return []
  }

  #targets(words: Word[], wildcards: Wildcards, folders: string[] = this.#folders): Target[] {
    const temp = variableIn(this.#shellStart, this.#isWindows ? 'TEMP' : 'TMPDIR') ?? (this.#isWindows ? undefined : '/tmp')
    return folders.flatMap((cwd) =>
      words.flatMap(
        (word) => windowsTarget(word, { cwd, home: this.#home(), temp, isWindows: this.#isWindows }, wildcards) ?? [],
      ),
    )
  }

  #method({ children: [subject, member, ...args], text: source }: Syntax): Word[] {
    const type = subject!.type === 'TypeExpression' ? subject!.value.toLowerCase().replace(/^system\./, '') : undefined
    const call = {
      type,
      name: member!.text.toLowerCase(),
      subject: type ? [] : this.#value(subject!),
      args: args.map((arg) => this.#value(arg)),
    }
    const { destroys, isHarmless, value } = readMethod(call)
    this.#recorder.note({ words: [{ text: source }], source, cwd: this.#start })
    this.#recorder.does(isHarmless ? 'reads' : 'anything')
    if (destroys) {
      this.#recorder.add({
        kind: destroys.kind,
        source,
        depth: destroys.depth,
        targets: this.#targets(destroys.paths, 'none', [this.#start]),
      })
    }
    return value ?? (call.args.flat().some(({ text }) => isDownloaded(text)) ? [{ text: DOWNLOADED }] : UNKNOWN_VALUE)
  }

  #command({ children, text: source }: Syntax, input: Word[] | undefined, pipeline?: string): Word[] {
    const recorder = this.#recorder
    const { redirects = [], elements: [head, ...elements] = [] } = Object.groupBy(children, ({ type }) =>
      type.endsWith('Redirection') ? 'redirects' : 'elements',
    )
    for (const redirect of redirects) if (redirect.type === 'FileRedirection') this.#redirect(redirect, source)
    const written = this.#value(head!)[0]?.text ?? UNKNOWN
    const name = cmdletName(written, this.#isWindows)
    if (name === 'foreach-object') return this.#forEach(elements, input)

    const args = elements.map((node): Argument =>
      node.type === 'CommandParameter'
        ? { name: node.value, value: node.children[0] && this.#value(node.children[0]) }
        : { value: this.#value(node) },
    )
    const words = [{ text: written }, ...args.flatMap((arg, at) => nativeWords(arg, elements[at]!, this.#isWindows))]
    const [cwd = SOME] = this.#folders.length === 1 ? this.#folders : []
    const piped = input?.map(({ text }) => text).join('\n')
    const cmdlet = this.#functions.has(written.toLowerCase()) || this.#functions.has(name) ? undefined : CMDLETS.get(name)
    if (!cmdlet && !name.includes('-') && !this.#functions.has(name)) {
      const reader = { recorder, shellStart: this.#shellStart, readScript: this.#readBash }
      const output = readProgram({ words, cwd, source, input: piped, pipeline, unsure: true }, reader)
      return (output ?? UNKNOWN).split('\n').map((text) => ({ text }))
    }

    recorder.note({ words: [{ text: name }, ...words.slice(1)], source, cwd, input: piped, pipeline })
    // Splatted parameters may be any.
    if (!cmdlet || elements.some(({ text }) => /^@\w/.test(text))) recorder.does('anything')
    const output = cmdlet?.({
      args,
      input,
      targets: (each, wildcards) => this.#targets(each, wildcards),
      does: (rest) => recorder.does(rest),
      add: (effect) => recorder.add({ ...effect, source }),
      enter: (folder, wildcards) => this.#enter(folder, wildcards),
      runLater: (text) => recorder.deferred.push({ text, cwd }),
    })
    return output ?? (DOWNLOADS.has(name) || isDownloaded(piped ?? '') ? [{ text: DOWNLOADED }] : UNKNOWN_VALUE)
  }

  #forEach(elements: Syntax[], input: Word[] = UNKNOWN_VALUE): Word[] {
    let results = UNKNOWN_VALUE
    for (const element of elements) {
      if (element.type === 'ScriptBlockExpression') this.#maybe(() => (results = this.#each('_', input, element.children[0]!)))
      else if (/^fullname$/i.test(element.text)) results = input
      // It may name a method, such as Delete.
      else this.#maybe(() => this.#value(element).length > 0 && this.#recorder.does('anything'))
    }
    return results
  }

  /** A Set-Location that fails stops nothing: the next statement runs where it is. */
  #enter(folder: Word | undefined, wildcards: Wildcards): void {
    const { reading, hasDeleted } = this.#recorder
    const outcomes = this.#folders.flatMap((cwd) => {
      const [target] = this.#targets(folder ? [folder] : [], wildcards, [cwd])
      if (!target || target.glob || /^[-+]$/.test(folder!.text)) return [SOME]
      if (isKnown(target.text) && !hasDeleted && this.#shellStart.canEnter(target.text)) return [target.text]
      const isSurelyMissing = isKnown(target.text) && !hasDeleted && ['nothing', 'reads'].includes(reading.rest)
      return isSurelyMissing ? [cwd] : [target.text.replace(/^\uFFFF/, SOME), cwd]
    })
    // It may stop the command after all, with -ErrorAction Stop.
    if (outcomes.some((outcome) => this.#folders.includes(outcome))) this.#recorder.does('reads')
    this.#setFolders(outcomes)
  }
}

/** An argument as a program gets it. Outside Windows, PowerShell matches bare wildcards for it as a shell would. */
function nativeWords({ name, value = [] }: Argument, node: Syntax, isWindows: boolean): Word[] {
  if (name !== undefined) return [{ text: node.children[0] ? `-${name}:${value[0]?.text ?? ''}` : node.text }]
  if (node.type === 'ArrayLiteral') return [{ text: value.map(({ text }) => text).join(',') }]
  const isBare = node.type === 'StringConstantExpression' && !/^['"@]/.test(node.text)
  return value.map((word) => (isBare && !isWindows && /[*?[]/.test(word.text) ? { ...word, glob: word.text } : word))
}
