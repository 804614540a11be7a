/** Works out what a `find` expression would delete, without running `find`. */
import type { Stats } from 'node:fs'
import { basename } from 'node:path'
import { Minimatch } from 'minimatch'
import { type Kind, kindOf } from '../../base/files.ts'

export interface Candidate {
  /** As `find` would spell it. */
  path: string
  stats: Stats
  isEmpty(): boolean
}

interface Effects {
  deletes: boolean
  prunes: boolean
}

type Test = (candidate: Candidate, effects: Effects) => boolean

const NO_EFFECT = new Set(['-print', '-print0', '-ls', '-depth', '-xdev', '-mount', '-true'])
const SIZE_UNITS: Record<string, number> = { '': 512, b: 512, c: 1, k: 1 << 10, M: 1 << 20, G: 1 << 30 }
const KINDS: Record<string, Kind> = { f: 'file', d: 'folder', l: 'link' }

/** To `find`, a slash is a character like any other. */
function wildcard(pattern: string, nocase: boolean): (text: string) => boolean {
  const flat = (text: string): string => `_${text.replaceAll('/', '\0')}`
  const matcher = new Minimatch(flat(pattern), { nocase, nobrace: true, noext: true, noglobstar: true, platform: 'linux' })
  return (text) => matcher.match(flat(text))
}

function comparison(written: string): (value: number) => boolean {
  const limit = Math.abs(parseInt(written))
  return (value) => (written.startsWith('+') ? value > limit : written.startsWith('-') ? value < limit : value === limit)
}

export class FindExpression {
  readonly #depths = { '-mindepth': 0, '-maxdepth': Infinity }
  readonly #words: string[]
  readonly #test: Test

  /** Its deleting action is written `-delete`. @throws if it holds a test that is not known here. */
  constructor(words: string[]) {
    this.#words = [...words]
    this.#test = this.#alternatives()
    if (this.#words.length > 0) throw new Error(`unexpected ${this.#words[0]}`)
  }

  effectsOn(candidate: Candidate, depth: number): Effects {
    const effects = { deletes: false, prunes: depth >= this.#depths['-maxdepth'] }
    if (depth >= this.#depths['-mindepth']) this.#test(candidate, effects)
    return effects
  }

  #takes(...words: string[]): boolean {
    return words.includes(this.#words[0] ?? '') && this.#words.shift() !== undefined
  }

  #alternatives(): Test {
    const tests = [this.#conditions()]
    while (this.#takes('-o', '-or')) tests.push(this.#conditions())
    return (...args) => tests.some((test) => test(...args))
  }

  #conditions(): Test {
    const tests: Test[] = []
    while (![undefined, '-o', '-or', ')'].includes(this.#words[0])) {
      if (!this.#takes('-a', '-and')) tests.push(this.#term())
    }
    return (...args) => tests.every((test) => test(...args))
  }

  #term(): Test {
    if (this.#takes('!', '-not')) {
      const test = this.#term()
      return (...args) => !test(...args)
    }
    if (!this.#takes('(')) return this.#primary(this.#words.shift() ?? '')
    const test = this.#alternatives()
    this.#takes(')')
    return test
  }

  #primary(name: string): Test {
    if (NO_EFFECT.has(name)) return () => true
    if (name === '-delete') return (_, effects) => (effects.deletes = true)
    if (name === '-prune') return (_, effects) => (effects.prunes = true)
    if (name === '-empty') return ({ isEmpty }) => isEmpty()
    const value = this.#words.shift() ?? ''
    if (name === '-mindepth' || name === '-maxdepth') {
      this.#depths[name] = Number(value)
      return () => true
    }
    if (/^-i?(name|path|wholename)$/.test(name)) {
      const matches = wildcard(value, name.startsWith('-i'))
      return ({ path }) => matches(/^-i?name$/.test(name) ? basename(path) : path)
    }
    if (name === '-type' && value.split(',').every((type) => Object.hasOwn(KINDS, type))) {
      return ({ stats }) => value.split(',').some((type) => KINDS[type] === kindOf(stats))
    }
    const [, count, unit = ''] = /^([-+]?\d+)([bckMG]?)$/.exec(value) ?? []
    const compare = comparison(count ?? '')
    const bytes = SIZE_UNITS[unit]
    if (count && bytes && name === '-size') return ({ stats }) => compare(Math.ceil(stats.size / bytes))
    if (count && name === '-mtime') return ({ stats }) => compare(Math.floor((Date.now() - stats.mtimeMs) / 86_400_000))
    if (count && name === '-mmin') {
      return ({ stats }) => compare(Math[count.startsWith('-') ? 'floor' : 'ceil']((Date.now() - stats.mtimeMs) / 60_000))
    }
    throw new Error(`unknown test ${name}`)
  }
}
