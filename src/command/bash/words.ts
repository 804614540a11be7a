/** Expands words as bash would, with a hole wherever only running the command would tell. */
import { expand } from 'brace-expansion'
import * as bash from 'unbash'
import { fromBytes, toBytes } from '../../base/names.ts'
import {
  DOWNLOADED,
  escapeGlob,
  isDownloaded,
  isKnown,
  SOME,
  somethingBeside,
  textsOf,
  UNKNOWN,
  UNKNOWN_VALUE,
  type Word,
} from '../reading.ts'
import type { Shell } from './shell.ts'

export interface WordScope {
  shell: Shell
  env: Readonly<Record<string, string | undefined>>
  /** Reads the script of a substitution, and returns what it prints. */
  substitute(script: bash.ParsedScript | undefined): string
  /** An expansion may assign to a variable or end the shell. */
  hasSideEffect(): void
  spend(steps: number): void
}

/** Set by bash itself, whatever it inherits. */
const DYNAMIC = /^(_|BASH\w*|EPOCH\w+|E?UID|LINENO|OLDPWD|OPTIND|PPID|S?RANDOM|SECONDS|SHLVL|SHELLOPTS|IFS|PS\d)$/

/** Whether each of `words` stands for exactly one argument. */
export const areCounted = (words: Word[]): boolean => words.every(({ text, glob }) => isKnown(text) && glob === undefined)

export function valueOf(name: string, { shell, env }: Pick<WordScope, 'shell' | 'env'>): Word[] {
  if (name === 'PWD' && !shell.variables.has(name)) return [{ text: shell.cwd }]
  const args = name === '#' && shell.variables.has('0') ? shell.variables.get('@') : undefined
  if (args && areCounted(args)) return [{ text: String(args.length) }]
  if (/^([$?#0]|S?RANDOM|BASHPID|E?UID)$/.test(name)) return shell.variables.get(name) ?? [{ text: SOME }]
  if (/^\d+$/.test(name)) {
    const all = shell.variables.get('@') ?? UNKNOWN_VALUE
    return all === UNKNOWN_VALUE ? all : [all[Number(name) - 1] ?? { text: '' }]
  }
  const inherited = DYNAMIC.test(name) || !Object.hasOwn(env, name) ? undefined : env[name]
  return shell.variables.get(name === '*' ? '@' : name) ?? (inherited === undefined ? UNKNOWN_VALUE : [{ text: inherited }])
}

/** What `$name` gives: the first element of an array, and empty text for an empty one. */
export const firstValueOf = (name: string, scope: Pick<WordScope, 'shell' | 'env'>): Word =>
  valueOf(name, scope)[0] ?? { text: '' }

/** Builds the arguments that one written word becomes. */
class Fields {
  readonly #done: Word[] = []
  #current: { text: string; glob: string; hasWildcard: boolean } | undefined

  /** With no `glob`, the text matches only itself. */
  add({ text, glob }: Word): void {
    this.#current ??= { text: '', glob: '', hasWildcard: false }
    this.#current.text += text
    this.#current.glob += glob ?? escapeGlob(text)
    this.#current.hasWildcard ||= glob !== undefined
  }

  /** Adds the value of an unquoted expansion, which is split at blanks and may hold wildcards. */
  addUnquoted(value: Word): void {
    if (value.glob !== undefined) return this.add(value)
    for (const [at, text] of value.text.split(/[ \t\n]+/).entries()) {
      if (at > 0) this.end()
      if (text) this.add({ text, glob: /[*?[\]]/.test(text) ? text : undefined })
    }
  }

  end(): Word[] {
    const current = this.#current
    if (current) this.#done.push(current.hasWildcard ? { text: current.text, glob: current.glob } : { text: current.text })
    this.#current = undefined
    return this.#done
  }
}

/** The arguments that `word` becomes. Globs are left unmatched. */
export function expandWord(word: bash.Word, scope: WordScope): Word[] {
  if (!word.parts && !word.text.includes('~')) return [{ text: word.value }]
  const unfolded = expandBraces(word)
  return (unfolded ?? [word]).flatMap((each) => {
    const fields = new Fields()
    addWord(each, false, fields, scope)
    return fields.end().map((field) => (scope.shell.expandsOddly && field.glob ? { text: somethingBeside(field) } : field))
  })
}

/** The one string that `word` gives where bash neither splits nor matches, as in an assignment. */
export function expandValue(word: bash.Word, scope: WordScope): Word {
  const fields = new Fields()
  addWord(word, true, fields, scope)
  const values = fields.end()
  return (values.length === 1 && values[0]) || { text: textsOf(values).join(' ') }
}

/** The text of a here-document's `parts`. */
export function expandText(parts: readonly bash.WordPart[], scope: WordScope): string {
  const fields = new Fields()
  for (const part of parts) addPart(part, true, fields, scope)
  return textsOf(fields.end()).join(' ')
}

function addWord(word: bash.Word, isQuoted: boolean, fields: Fields, scope: WordScope): void {
  const [first, ...others] = word.parts ?? [{ type: 'Literal', text: word.text, value: word.value, pos: word.pos, end: word.end }]
  if (!first) return
  const tilde = first.type === 'Literal' ? /^(\w+=)?~([^/]*)(\/|$)/.exec(first.text) : null
  if (tilde && first.type === 'Literal') {
    const [whole, name = '', user, slash] = tilde
    const isOwnHome = user === '' && (slash || others.length === 0)
    const home = isOwnHome ? firstValueOf('HOME', scope).text.replace(UNKNOWN, SOME) : SOME
    fields.add({ text: name + home + slash + first.value.slice(whole.length) })
  } else {
    addPart(first, isQuoted, fields, scope)
  }
  for (const part of others) addPart(part, isQuoted, fields, scope)
}

function addPart(part: bash.WordPart, isQuoted: boolean, fields: Fields, scope: WordScope): void {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
      return fields.add({ text: part.value })
    case 'AnsiCQuoted':
      return fields.add({ text: ansiCValue(part) })
    case 'DoubleQuoted':
    case 'LocaleString':
      if (part.parts.length === 0) fields.add({ text: '' })
      for (const inner of part.parts) addPart(inner, true, fields, scope)
      return
    case 'Glob':
      // Quotes and expansions inside brackets follow rules of their own, so such a pattern counts as unknown text.
      if (/[$`'"\\]/.test(part.text)) return addValues([{ text: unknown(part, scope, SOME) }], true, fields, scope)
      return fields.add({ text: part.text, glob: isQuoted ? undefined : part.text })
    case 'BraceExpansion':
      return fields.add({ text: isQuoted && !part.parts ? part.text : unknown(part, scope, SOME) })
    case 'SimpleExpansion':
      return addValues(lookUp(part.text.slice(1), undefined, scope), isQuoted, fields, scope)
    case 'ParameterExpansion':
      return addValues(parameterValue(part, scope), isQuoted, fields, scope)
    case 'CommandExpansion':
      return addValues([{ text: scope.substitute(part.script) }], isQuoted, fields, scope)
    case 'ProcessSubstitution':
      return fields.add({ text: isDownloaded(scope.substitute(part.script)) ? `/dev/fd/${DOWNLOADED}` : '/dev/fd/63' })
    case 'ArithmeticExpansion':
      scope.hasSideEffect()
      return fields.add({ text: unknown(part, scope, SOME) })
    case 'ExtendedGlob':
      return fields.add({ text: unknown(part, scope, SOME) })
  }
}

function addValues(values: Word[], isQuoted: boolean, fields: Fields, scope: WordScope): void {
  for (const [at, value] of values.entries()) {
    // An unquoted value costs more, since it may split into a word for every second character.
    scope.spend((1 + value.text.length / (isQuoted ? 32 : 8)) / 2)
    if (at > 0) fields.end()
    if (isQuoted) fields.add(value)
    else fields.addUnquoted(scope.shell.expandsOddly ? { text: somethingBeside(value) } : value)
  }
}

/** Reads the substitutions in a node that has no value worth working out. */
export function readSubstitutions(node: bash.SyntaxNode, scope: WordScope): void {
  if (node.type === 'CommandExpansion' || node.type === 'ProcessSubstitution' || node.type === 'ArithmeticCommandExpansion') {
    scope.substitute(node.script)
  } else {
    bash.forEachChild(node, (child) => readSubstitutions(child, scope))
  }
}

function unknown(node: bash.SyntaxNode, scope: WordScope, hole: string): string {
  readSubstitutions(node, scope)
  return hole
}

function lookUp(name: string, index: string | undefined, scope: WordScope): Word[] {
  const all = valueOf(name, scope)
  if (name === '@' || index === '@') return all
  if (name !== '*' && index !== '*') {
    return index === undefined || (index === '0' && name === 'BASH_SOURCE') ? [all[0] ?? { text: '' }] : UNKNOWN_VALUE
  }
  scope.spend(all.length)
  return [{ text: textsOf(all).join(' ') }]
}

function parameterValue(part: bash.ParameterExpansionPart, scope: WordScope): Word[] {
  const { operation } = part
  if (part.prefix) return [{ text: unknown(part, scope, part.prefix === '#' ? SOME : UNKNOWN) }]
  if (part.index) readSubstitutions(part.index, scope)
  const values = lookUp(part.parameter, part.index?.text, scope)
  if (!operation) return values
  const [value = { text: '' }] = values
  const isSurelySet = values.length === 1 && value.text.replaceAll(UNKNOWN, '') !== ''
  if (operation.type === 'Default' && !operation.operator.endsWith('+')) {
    if (isSurelySet) return values
    scope.hasSideEffect()
    const fallback = expandValue(operation.operand, scope)
    if (/^:?[-=]$/.test(operation.operator) && isTakenAsUnset(part.parameter, scope)) return [fallback]
    if (operation.operator === ':?') return values.map(({ text }) => ({ text: text.replace(UNKNOWN, SOME) || SOME }))
    if (!operation.operator.startsWith(':')) return UNKNOWN_VALUE
    return value.text === '' && isKnown(fallback.text)
      ? [fallback]
      : [{ text: fallback.text.replaceAll(UNKNOWN, '') ? SOME : UNKNOWN }]
  }
  // Cutting an extension, as in ${f%.ts}.js, stays in the same folder.
  const cutsExtension =
    operation.type === 'Remove' && operation.operator.startsWith('%') && /^\.[\w*]+$/.test(operation.operand.text)
  return [{ text: cutsExtension && isSurelySet ? somethingBeside(value) : unknown(operation, scope, UNKNOWN) }]
}

/**
 * Whether a default such as `${OUT:-dist}` probably applies. A guess is enough, since it only chooses what to cover: a
 * deletion with a default in it is never a move. TMPDIR and its like always count as unset, because their default names a
 * temp folder just as their value would.
 */
function isTakenAsUnset(name: string, { shell, env }: WordScope): boolean {
  if (shell.variables.has(name) || shell.hasHiddenVariables || Object.hasOwn(env, name) || !/^[A-Za-z]/.test(name)) return false
  // A persistent shell's environment is known only in part, and PATH is not in that part.
  return /^(TMPDIR|TMP|TEMP)$/.test(name) || (Object.hasOwn(env, 'PATH') && !DYNAMIC.test(name))
}

const HIGH_BYTE = /\\(x[89a-f][\da-f]|[23][0-7]{2})|\\./gis

/** The parser turns bytes that are not UTF-8 into U+FFFD, so those escapes are decoded here. */
function ansiCValue(part: bash.AnsiCQuotedPart): string {
  if (!part.value.includes('\uFFFD')) return part.value
  const marked = part.text.replace(HIGH_BYTE, (escape, code?: string) => {
    if (!code) return escape
    return `'${String.fromCharCode(0xdc00 + (/^x/i.test(code) ? parseInt(code.slice(1), 16) : parseInt(code, 8)))}$'`
  })
  const command = bash.parse(marked).commands[0]?.command
  return command?.type === 'Command' && command.name ? fromBytes(toBytes(command.name.value)) : SOME
}

/** The library cuts longer lists short without saying so. */
const MOST_RESULTS = 20_000

/** The words that the braces in `word` unfold into. Undefined if it has none, or if the result cannot be told. */
function expandBraces(word: bash.Word): bash.Word[] | undefined {
  if (!word.parts?.some((part) => part.type === 'BraceExpansion')) return undefined
  // The library knows no quoting. So all but bare text is replaced by numbered markers, and put back afterwards.
  const held: string[] = []
  const hold = (text: string): string => `\uFDD0${held.push(text) - 1}\uFDD1`
  const bare = (part: bash.WordPart): string => {
    if (part.type === 'BraceExpansion' && part.parts) return `{${part.parts.map(bare).join('')}}`
    const isBare = part.type === 'Literal' || part.type === 'BraceExpansion' || (part.type === 'Glob' && !part.parts)
    return isBare ? part.text.replace(/\\.|[\uFDD0\uFDD1]/gs, hold) : hold(part.text)
  }
  const results = expand(word.parts.map(bare).join(''), { max: MOST_RESULTS, maxLength: Infinity })
  if (results.length >= MOST_RESULTS || results.length * word.text.length > 1 << 22) return undefined
  const texts = results.map((result) =>
    result.replace(/\uFDD0(\d+)\uFDD1/g, (_, index) => held[index] ?? '').replace(/^#/, '\\#'),
  )
  const script = bash.parse(`: ${texts.join(' ')}`)
  const command = script.commands[0]?.command
  if (script.errors?.length || command?.type !== 'Command') return undefined
  return command.args.filter((arg) => arg.type === 'Word')
}
