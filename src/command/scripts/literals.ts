/**
 * The values that a program's text spells out, in Python, JavaScript, Ruby, PHP and the like. It knows strings, lists,
 * names that are assigned once, and the usual ways to join a path to the home folder. It runs nothing, and follows no flow.
 */
import { posix } from 'node:path'
import { UNKNOWN } from '../reading.ts'

export interface Token {
  kind: 'string' | 'name' | 'mark'
  text: string
  /** Where it starts in the program. */
  at: number
}

/** Each pattern also matches what is never closed, or the search could take quadratic time. */
const TOKEN =
  /(?<comment>#(?!\{)[^\n]*|(?<=^|[\s;])\/\/[^\n]*|\/\*.*?(?:\*\/|$))|(?<string>[rfb]{0,2}(?:""".*?(?:"""|$)|'{3}.*?(?:'{3}|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)|`(?:[^`\\]|\\.)*`?)|(?<name>\$?[A-Za-z_]\w*|\$)|==+|=>|::|->|\S/gs

function tokensOf(text: string): Token[] {
  const matches = text.matchAll(TOKEN).filter(({ groups }) => !groups?.comment)
  return Array.from(matches, ({ 0: token, index, groups }) => ({
    kind: groups?.string ? 'string' : groups?.name ? 'name' : 'mark',
    text: token,
    at: index,
  }))
}

/** A list has its items. Whatever cannot be told is a hole. */
export type Value = string | string[]

export interface Places {
  home: string
  /** The program's own file. */
  file?: string
}

const HOME = /(^|\.)(homedir|home|HOME|USERPROFILE)$/
const JOINS = /(^|\.)(join|resolve|Path|PurePath|joinpath)$/
const PASSES_ON = /(^|\.)(str|String|abspath|realpath|normpath|normalize|absolute|toString|fspath)$/
const EXPANDS = /(^|\.)(expanduser|expand_path|expandvars)$/
const DEEPEST = 8

const joined = (parts: string[]): string => parts.reduce((path, part) => (part.startsWith('/') ? part : `${path}/${part}`))

export class Literals {
  readonly tokens: Token[]
  readonly #places: Places
  /** Where the value of each name starts. One that is assigned twice has none. */
  readonly #assigned = new Map<string, number | undefined>()
  #at = 0
  #depth = 0

  constructor(text: string, places: Places) {
    this.tokens = tokensOf(text)
    this.#places = places
    for (const [at, { kind, text: name }] of this.tokens.entries()) {
      const isAssigned = kind === 'name' && this.tokens[at + 1]?.text === '=' && !/^[.,(]$/.test(this.tokens[at - 1]?.text ?? '')
      if (isAssigned) this.#assigned.set(name, this.#assigned.has(name) ? undefined : at + 2)
    }
  }

  /** The value of the expression that starts at the token `start`. It ends before the token `until`, if not sooner. */
  valueAt(start: number, until: number = Infinity): Value {
    const outer = this.#at
    this.#at = start
    const value = this.#depth++ < DEEPEST ? this.#expression(until) : UNKNOWN
    this.#depth--
    this.#at = outer
    return value
  }

  /** The arguments of the call whose bracket is the token `start`. */
  argumentsAt(start: number): Value[] {
    return this.#itemsAt(start).starts.map((each) => this.valueAt(each))
  }

  /** Where each item between the bracket at `start` and its partner starts, and the token after that partner. */
  #itemsAt(start: number): { starts: number[]; end: number } {
    const starts: number[] = []
    let depth = 0
    for (let at = start; at < Math.min(this.tokens.length, start + 500); at++) {
      const text = this.#markAt(at)
      if (/^[([{]$/.test(text)) depth++
      if (/^[)\]}]$/.test(text) && --depth === 0) return { starts, end: at + 1 }
      if ((at === start || (depth === 1 && text === ',')) && !/^[)\]]$/.test(this.#markAt(at + 1))) starts.push(at + 1)
    }
    return { starts: [], end: this.tokens.length }
  }

  #markAt(at: number): string {
    const token = this.tokens[at]
    return token?.kind === 'mark' ? token.text : ''
  }

  #expression(until: number): Value {
    let value = this.#term(until)
    for (
      let operator = this.#markAt(this.#at);
      this.#at < until && /^[+/.%]$/.test(operator);
      operator = this.#markAt(this.#at)
    ) {
      this.#at++
      const right = this.#term(until)
      if (typeof value !== 'string' || typeof right !== 'string') value = UNKNOWN
      else value = operator === '/' ? joined([value, right]) : operator === '%' ? value.replace(/%\w/g, UNKNOWN) : value + right
    }
    return value
  }

  /** A string, a list or a name, with the members, calls and indexes that follow it. */
  #term(until: number): Value {
    const first = this.tokens[this.#at]
    if (!first) return UNKNOWN
    let name = first.kind === 'name' ? first.text : ''
    let value = first.kind === 'mark' ? this.#bracketed() : first.kind === 'string' ? this.#string(first.text) : this.#named(name)
    if (first.kind !== 'mark') this.#at++
    while (this.#at < until) {
      const mark = this.#markAt(this.#at)
      const member = this.tokens[this.#at + 1]
      if (/^(\.|::|->)$/.test(mark) && member?.kind === 'name' && !member.text.startsWith('$')) {
        name += `.${member.text}`
        this.#at += 2
        if (HOME.test(name)) value = this.#places.home
        else if (this.#markAt(this.#at) !== '(') {
          value = member.text === 'parent' && typeof value === 'string' ? posix.dirname(value) : UNKNOWN
        }
      } else if (mark === '(' || mark === '[') {
        const args = this.argumentsAt(this.#at)
        this.#at = this.#itemsAt(this.#at).end
        value = this.#called(name, value, args)
        name = ''
      } else break
    }
    return value
  }

  #bracketed(): Value {
    const mark = this.#markAt(this.#at)
    if (mark !== '(' && mark !== '[') return UNKNOWN
    const items = this.argumentsAt(this.#at)
    this.#at = this.#itemsAt(this.#at).end
    return mark === '(' && items.length === 1
      ? (items[0] ?? UNKNOWN)
      : items.map((item) => (typeof item === 'string' ? item : UNKNOWN))
  }

  #named(name: string): Value {
    const { file } = this.#places
    if (file && /^__(file|FILE)__$|^__filename$/.test(name)) return file
    if (file && /^__(dir|DIR)__$|^__dirname$/.test(name)) return posix.dirname(file)
    const start = this.#assigned.get(name)
    return start === undefined ? UNKNOWN : this.valueAt(start)
  }

  /** `subject` is the value of what stands before the last dot of `name`. */
  #called(name: string, subject: Value, args: Value[]): Value {
    const { home } = this.#places
    const texts = args.map((arg) => (typeof arg === 'string' ? arg : UNKNOWN))
    const [first = typeof subject === 'string' ? subject : UNKNOWN] = texts
    if (HOME.test(name) || (/env/i.test(name) && HOME.test(first))) return home
    if (name.endsWith('.join') && Array.isArray(subject)) return subject.join(texts[0] ?? ',')
    if (name.endsWith('.split') && typeof subject === 'string') return subject.split(/\s+/)
    if (name.endsWith('.joinpath') && typeof subject === 'string') return joined([subject, ...texts])
    if (JOINS.test(name)) return texts.length > 0 ? joined(texts) : name.startsWith('.') ? first : '.'
    if (EXPANDS.test(name)) return first.replace(/^(~|\$HOME)(?=\/|$)/, () => home)
    if (/(^|\.)dirname$/.test(name)) return posix.dirname(first)
    return PASSES_ON.test(name) ? first : UNKNOWN
  }

  #string(token: string): string {
    const [, prefix = '', quote = '', text = ''] = /^(\w*)("{3}|'{3}|["'`])(.*?)\2?$/s.exec(token) ?? []
    const inserted = prefix.includes('f')
      ? /\{([^{}]*)\}/g
      : quote === '`'
        ? /\$\{([^{}]*)\}/g
        : quote === '"'
          ? /#\{([^{}]*)\}/g
          : undefined
    const insert = (_: string, expression: string): string => {
      const value = /^\w+$/.test(expression) ? this.#named(expression) : new Literals(expression, this.#places).valueAt(0)
      return typeof value === 'string' ? value : UNKNOWN
    }
    const plain = prefix.includes('r') ? text : text.replace(/\\(.)/gs, (_, next: string) => (next === 'n' ? '\n' : next))
    return inserted ? plain.replace(inserted, insert) : plain
  }
}
