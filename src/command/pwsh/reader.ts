/** Reads PowerShell from its syntax tree. Every node is visited, and those whose value matters are worked out. */
import { readProgram, type ReadScript } from '../programs/index.ts'
import {
  DOWNLOADED,
  hasMatch,
  isDownloaded,
  isKnown,
  LONGEST_VALUE,
  type ShellStart,
  SOME,
  type Target,
  textsOf,
  UNKNOWN,
  UNKNOWN_VALUE,
  variableIn,
  type Word,
} from '../reading.ts'
import type { Recorder } from '../recorder.ts'
import { type Wildcards, windowsTarget, withSlashes } from '../windows-paths.ts'
import { type Argument, cmdletName, CMDLETS } from './cmdlets.ts'
import { readMethod } from './methods.ts'
import type { Parsed, Syntax } from './parser.ts'

const MOST_FOLDERS = 4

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
const CONSTANTS = new Map(Object.entries({ true: 'True', false: 'False', null: '' }))
const DOWNLOADS = new Set(['invoke-webrequest', 'invoke-restmethod'])

/** A child that every node of this type has. */
function childAt({ type, children }: Syntax, at: number): Syntax {
  const part = children.at(at)
  if (!part) throw new Error(`a ${type} lacks its child ${at}`)
  return part
}

export class PwshReader {
  readonly #shellStart: ShellStart
  readonly #recorder: Recorder
  readonly #readBash: ReadScript
  readonly #isWindows: boolean
  readonly #variables = new Map<string, Word[]>()
  /** A function of the command's own hides a cmdlet of that name. */
  readonly #functions = new Set<string>()
  /** The folder that the process started in. .NET methods resolve paths from there, even after a Set-Location. */
  readonly #start: string
  /** Each folder that PowerShell may be in by now. */
  #folders: string[]

  constructor(shellStart: ShellStart, recorder: Recorder, readBash: ReadScript) {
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
          const subject = this.#value(childAt(node, 0))
          const isPath = /^(fullname|path|pspath|providerpath)$/i.test(childAt(node, 1).text)
          return isPath || textsOf(subject).some(isDownloaded) ? subject : UNKNOWN_VALUE
        }
        case 'BinaryExpression': {
          const [left, right] = children.map((child) => this.#value(child)).map((words) => words.length === 1 && words[0])
          return value === 'Plus' && left && right && !left.glob ? [{ text: left.text + right.text }] : UNKNOWN_VALUE
        }
        case 'ForEachStatement':
          return this.#maybe(() => this.#each(childAt(node, 0).value, this.#value(childAt(node, 1)), childAt(node, 2)))
        case 'PipelineChain':
          this.#value(childAt(node, 0))
          return this.#maybe(() => this.#value(childAt(node, 1)))
        default: {
          if (type === 'FunctionDefinition') this.#functions.add(value.toLowerCase())
          const readAll = (): Word[] => children.flatMap((child) => this.#value(child))
          return IN_ORDER.has(type) ? readAll() : this.#maybe(readAll)
        }
      }
    })
  }

  /** Reads a part that may not run, or may run often. What it changes is afterwards in doubt. */
  #maybe(read: () => unknown): Word[] {
    const variables = new Map(this.#variables)
    const folders = this.#folders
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

  /** The folder that PowerShell is in, or a hole if it may be in several. */
  get #cwd(): string {
    const [folder, other] = this.#folders
    return folder !== undefined && other === undefined ? folder : SOME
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
    const constant = CONSTANTS.get(name)
    if (constant !== undefined) return [{ text: constant }]
    // $HOME cannot be assigned to. A script that tries goes on with the real one.
    if (name === 'home') return [{ text: this.#home() ?? SOME }]
    if (name === 'pwd') return [{ text: this.#cwd }]
    const inherited = name.startsWith('env:') ? variableIn(this.#shellStart, written.slice(4)) : undefined
    return this.#variables.get(name) ?? (inherited === undefined ? UNKNOWN_VALUE : [{ text: inherited }])
  }

  #home(): string | undefined {
    return variableIn(this.#shellStart, this.#isWindows ? 'USERPROFILE' : 'HOME')
  }

  #interpolate({ value, children }: Syntax): Word[] {
    let text = ''
    let rest = value
    for (const child of children) {
      const inserted = this.#value(child)
        .map((word) => (word.glob && word.text.includes('*') ? word.text.replace(/\*.*/s, SOME) : word.text))
        .join(' ')
      const at = rest.indexOf(child.text)
      // After an escaped dollar sign, the text that was found may be that literal text and not the variable.
      if (at < 0 || rest.slice(0, at).includes('$')) return [{ text: text + SOME }]
      text += rest.slice(0, at) + inserted
      rest = rest.slice(at + child.text.length)
    }
    return [{ text: text.length > LONGEST_VALUE ? SOME : text + rest }]
  }

  #assign(node: Syntax): Word[] {
    const assigned = this.#value(childAt(node, 1))
    const left = childAt(node, 0)
    const variable = left.type === 'ConvertExpression' ? childAt(left, -1) : left
    const name = variable.value.toLowerCase().replace(/^(global|script|local):/, '')
    // Assigning can also set a property, write a file as in ${C:\a}, define a function or change what cmdlets do.
    const doesMore = /^(?!env:(?!path$))\w+:|^(whatif|confirm|verbose)preference$|^psdefault/.test(name)
    if (variable.type !== 'VariableExpression' || doesMore) this.#recorder.does('anything')
    this.#variables.set(name, node.value === 'Equals' && assigned.length <= LONGEST_VALUE ? assigned : UNKNOWN_VALUE)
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
    if (files.length === 0) return []
    const targets = this.#targets(files, 'pwsh')
    if (appends === 'True') this.#recorder.addWrite({ source, targets, depth: 'file' })
    else this.#recorder.add({ kind: 'overwrite', source, targets, depth: 'file' })
    return []
  }

  #targets(words: Word[], wildcards: Wildcards, folders: string[] = this.#folders): Target[] {
    const temp = variableIn(this.#shellStart, this.#isWindows ? 'TEMP' : 'TMPDIR') ?? (this.#isWindows ? undefined : '/tmp')
    const place = { home: this.#home(), temp, isWindows: this.#isWindows }
    return folders.flatMap((cwd) => words.flatMap((word) => windowsTarget(word, { ...place, cwd }, wildcards) ?? []))
  }

  #method(node: Syntax): Word[] {
    const source = node.text
    const subject = childAt(node, 0)
    const type = subject.type === 'TypeExpression' ? subject.value.toLowerCase().replace(/^system\./, '') : undefined
    const call = {
      type,
      name: childAt(node, 1).text.toLowerCase(),
      subject: type ? [] : this.#value(subject),
      args: node.children.slice(2).map((arg) => this.#value(arg)),
    }
    const { destroys, isHarmless, value } = readMethod(call)
    this.#recorder.note({ words: [{ text: source }], source, cwd: this.#start })
    this.#recorder.does(isHarmless ? 'reads' : 'anything')
    if (destroys) {
      const { kind, depth, paths } = destroys
      this.#recorder.add({ kind, source, depth, targets: this.#targets(paths, 'none', [this.#start]) })
    }
    return value ?? (call.args.flat().some(({ text }) => isDownloaded(text)) ? [{ text: DOWNLOADED }] : UNKNOWN_VALUE)
  }

  #command({ children, text: source }: Syntax, input: Word[] | undefined, pipeline?: string): Word[] {
    const recorder = this.#recorder
    const { redirects = [], elements: [head, ...elements] = [] } = Object.groupBy(children, ({ type }) =>
      type.endsWith('Redirection') ? 'redirects' : 'elements',
    )
    for (const redirect of redirects) if (redirect.type === 'FileRedirection') this.#redirect(redirect, source)
    const written = (head && this.#value(head)[0]?.text) ?? UNKNOWN
    const name = cmdletName(written, this.#isWindows)
    if (name === 'foreach-object') return this.#forEach(elements, input)

    const given = elements.map((node) => ({ node, arg: this.#argument(node) }))
    const args = given.map(({ arg }) => arg)
    const words = [{ text: written }, ...given.flatMap(({ node, arg }) => nativeWords(arg, node, this.#isWindows))]
    const cwd = this.#cwd
    const piped = input && textsOf(input).join('\n')
    const cmdlet = this.#functions.has(written.toLowerCase()) || this.#functions.has(name) ? undefined : CMDLETS.get(name)
    if (!cmdlet && !name.includes('-') && !this.#functions.has(name)) {
      const reader = { recorder, shellStart: this.#shellStart, readScript: this.#readBash }
      const output = readProgram({ words, cwd, source, input: piped, pipeline, unsure: true }, reader)
      return (output ?? UNKNOWN).split('\n').map((text) => ({ text }))
    }

    recorder.note({ words: [{ text: name }, ...words.slice(1)], source, cwd, input: piped, pipeline })
    // Splatted parameters may be any.
    if (!cmdlet || hasMatch(elements, /^@\w/)) recorder.does('anything')
    const output = cmdlet?.({
      args,
      input,
      targets: (each, wildcards) => this.#targets(each, wildcards),
      does: (rest) => recorder.does(rest),
      add: (effect) => recorder.add({ ...effect, source }),
      addWrite: (targets, depth) => recorder.addWrite({ source, targets, depth }),
      enter: (folder, wildcards) => this.#enter(folder, wildcards),
      runLater: (text) => recorder.deferred.push({ text, cwd }),
    })
    return output ?? (DOWNLOADS.has(name) || isDownloaded(piped ?? '') ? [{ text: DOWNLOADED }] : UNKNOWN_VALUE)
  }

  #argument(node: Syntax): Argument {
    if (node.type !== 'CommandParameter') return { value: this.#value(node) }
    return { name: node.value, value: node.children[0] && this.#value(node.children[0]) }
  }

  #forEach(elements: Syntax[], input: Word[] = UNKNOWN_VALUE): Word[] {
    let results = UNKNOWN_VALUE
    for (const element of elements) {
      if (element.type === 'ScriptBlockExpression') this.#maybe(() => (results = this.#each('_', input, childAt(element, 0))))
      else if (/^fullname$/i.test(element.text)) results = input
      // It may name a method, such as Delete.
      else this.#maybe(() => this.#value(element).length > 0 && this.#recorder.does('anything'))
    }
    return results
  }

  /** A Set-Location that fails does not stop the script, so the next statement may run in the old folder or the new one. */
  #enter(folder: Word | undefined, wildcards: Wildcards): void {
    const { reading, hasDeleted } = this.#recorder
    const outcomes = this.#folders.flatMap((cwd) => {
      const [target] = this.#targets(folder ? [folder] : [], wildcards, [cwd])
      if (!folder || !target || target.glob || /^[-+]$/.test(folder.text)) return [SOME]
      if (isKnown(target.text) && !hasDeleted && this.#shellStart.canEnter(target.text)) return [target.text]
      const isSurelyMissing = isKnown(target.text) && !hasDeleted && reading.rest !== 'anything'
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
  if (node.type === 'ArrayLiteral') return [{ text: textsOf(value).join(',') }]
  const isBare = node.type === 'StringConstantExpression' && !/^['"@]/.test(node.text)
  return value.map((word) => (isBare && !isWindows && /[*?[]/.test(word.text) ? { ...word, glob: word.text } : word))
}
