/** Splits a program's arguments into options and operands, the way getopt does. */
import type { Word } from './reading.ts'

/**
 * A program's options, separated by spaces. Each lists its spellings with "|", the first being its name, and ends
 * in "=" if it takes a value: `r|R|recursive t|target-directory=`.
 */
export type OptionSpec = string

export interface Parsed {
  /** By name. An option with no value has an empty word. */
  options: Map<string, Word>
  operands: Word[]
  /** How many operands came before `--`. */
  exposed: number
  hasUnknownOption: boolean
  /** Has a long option, or an option after an operand. Only GNU programs take those. */
  needsGnu: boolean
}

interface Option {
  name: string
  takesValue: boolean
}

const tables = new Map<OptionSpec, Map<string, Option>>()

function tableOf(spec: OptionSpec): Map<string, Option> {
  let table = tables.get(spec)
  if (!table) {
    table = new Map()
    for (const item of spec.split(' ').filter(Boolean)) {
      const spellings = item.replace(/=$/, '').split('|')
      const option = { name: spellings[0]!, takesValue: item.endsWith('=') }
      for (const spelling of spellings) table.set(spelling, option)
    }
    tables.set(spec, table)
  }
  return table
}

/** A long option may be cut short while it stays unambiguous. */
function findLong(table: Map<string, Option>, written: string): Option | undefined {
  if (written.length > 1 && table.has(written)) return table.get(written)
  const matches = new Set(
    [...table].filter(([spelling]) => spelling.length > 1 && spelling.startsWith(written)).map(([, option]) => option),
  )
  return matches.size === 1 ? [...matches][0] : undefined
}

const NO_VALUE: Word = { text: '' }

/** With `stopAtOperand`, as for a wrapper, all from the first operand on is an operand. */
export function parseOptions(args: Word[], spec: OptionSpec, stopAtOperand: boolean = false): Parsed {
  const table = tableOf(spec)
  const parsed: Parsed = { options: new Map(), operands: [], exposed: 0, hasUnknownOption: false, needsGnu: false }
  let at = 0
  for (; at < args.length; at++) {
    const { text } = args[at]!
    if (text === '--') {
      at++
      break
    }
    if (text === '-' || !text.startsWith('-')) {
      if (stopAtOperand) break
      parsed.operands.push(args[at]!)
      continue
    }
    parsed.needsGnu ||= text.startsWith('--') || parsed.operands.length > 0
    if (text.startsWith('--')) {
      const [written = '', ...value] = text.slice(2).split('=')
      const option = findLong(table, written)
      if (!option) parsed.hasUnknownOption = true
      else if (value.length > 0) parsed.options.set(option.name, { text: value.join('=') })
      else parsed.options.set(option.name, option.takesValue ? (args[++at] ?? NO_VALUE) : NO_VALUE)
      continue
    }
    for (let letter = 1; letter < text.length; letter++) {
      const option = table.get(text[letter]!)
      if (!option) parsed.hasUnknownOption = true
      else if (!option.takesValue) parsed.options.set(option.name, NO_VALUE)
      else {
        parsed.options.set(option.name, letter + 1 < text.length ? { text: text.slice(letter + 1) } : (args[++at] ?? NO_VALUE))
        break
      }
    }
  }
  parsed.exposed = parsed.operands.length
  parsed.operands = parsed.operands.concat(args.slice(at))
  return parsed
}
