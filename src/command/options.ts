/** Splits a program's arguments into options and operands, the way getopt does. */
import { onePer } from '../base/one-per.ts'
import type { Word } from './reading.ts'

/**
 * A program's options, separated by spaces. Each lists its spellings with "|", the first being its name, and ends
 * in "=" if it takes a value: `r|R|recursive t|target-directory=`. A cmdlet's parameter ends in "@" instead if it can
 * also be given by position, in the order of the spec.
 */
export type OptionSpec = string

export interface ParsedOptions {
  /** By name. An option with no value has an empty word. */
  options: Map<string, Word>
  operands: Word[]
  /** How many operands came before `--`. A glob among those could match a name that is taken for an option. */
  exposed: number
  hasUnknownOption: boolean
  /** Has a long option, or an option after an operand. Only GNU programs take those. */
  needsGnu: boolean
}

interface Option {
  name: string
  takesValue: boolean
  isPositional: boolean
}

/** The options of `spec` by each of their spellings. */
export const tableOf = onePer((spec: OptionSpec): Map<string, Option> => {
  const table = new Map<string, Option>()
  for (const item of spec.split(' ').filter(Boolean)) {
    const option = { name: item.replace(/[|=@].*/, ''), takesValue: /[=@]$/.test(item), isPositional: item.endsWith('@') }
    for (const spelling of item.replace(/[=@]$/, '').split('|')) table.set(spelling, option)
  }
  return table
})

/** The option that `written` spells out, or else the only one that it abbreviates. Spellings below `shortest` do not count. */
export function findOption(table: Map<string, Option>, written: string, shortest: number = 1): Option | undefined {
  if (written.length >= shortest && table.has(written)) return table.get(written)
  const starting = [...table].filter(([spelling]) => spelling.length >= shortest && spelling.startsWith(written))
  const [first, second] = new Set(starting.map(([, option]) => option))
  return second ? undefined : first
}

const NO_VALUE: Word = { text: '' }

/** With `stopAtOperand`, as for a wrapper, all from the first operand on is an operand. */
export function parseOptions(args: Word[], spec: OptionSpec, stopAtOperand: boolean = false): ParsedOptions {
  const table = tableOf(spec)
  const parsed: ParsedOptions = { options: new Map(), operands: [], exposed: 0, hasUnknownOption: false, needsGnu: false }
  let at = 0
  for (let word = args[at]; word; word = args[++at]) {
    const { text } = word
    if (text === '--') {
      at++
      break
    }
    if (text === '-' || !text.startsWith('-')) {
      if (stopAtOperand) break
      parsed.operands.push(word)
      continue
    }
    parsed.needsGnu ||= text.startsWith('--') || parsed.operands.length > 0
    if (text.startsWith('--')) {
      const [written = '', ...value] = text.slice(2).split('=')
      const option = findOption(table, written, 2)
      if (!option) parsed.hasUnknownOption = true
      else if (value.length > 0) parsed.options.set(option.name, { text: value.join('=') })
      else parsed.options.set(option.name, option.takesValue ? (args[++at] ?? NO_VALUE) : NO_VALUE)
      continue
    }
    for (let letter = 1; letter < text.length; letter++) {
      const option = table.get(text.charAt(letter))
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
