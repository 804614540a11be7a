/** Binds a cmdlet's arguments to its parameters, which PowerShell lets be cut short and given by position. */
import { findOption, type OptionSpec, tableOf } from '../options.ts'
import type { Word } from '../reading.ts'

/** A parameter as it was written, a value, or both as in `-Force:$false`. */
export type Argument = { name: string; value?: Word[] } | { name?: undefined; value: Word[] }

const COMMON =
  'verbose|vb debug|db erroraction|ea= warningaction|wa= informationaction|infa= progressaction|proga= errorvariable|ev= warningvariable|wv= informationvariable|iv= outvariable|ov= outbuffer|ob= pipelinevariable|pv='

/** The values of one call's parameters, by their full names. */
export class Bound {
  /** Something could not be bound, so PowerShell is likely to reject the call. */
  isDoubtful = false
  readonly #values = new Map<string, Word[]>()

  constructor(args: Argument[], spec: OptionSpec) {
    const own = tableOf(spec)
    const loose: Word[][] = []
    const rest = args.values()
    for (const { name, value } of rest) {
      if (name === undefined) {
        loose.push(value)
        continue
      }
      const parameter = findOption(own, name.toLowerCase()) ?? findOption(tableOf(COMMON), name.toLowerCase())
      if (!parameter || this.#values.has(parameter.name)) this.isDoubtful = true
      if (parameter) {
        this.#values.set(parameter.name, value ?? (parameter.takesValue ? (rest.next().value?.value ?? []) : [{ text: 'True' }]))
      }
    }
    const isGiven = (name: string): boolean => this.#values.has(name) || (name === 'path' && this.#values.has('literalpath'))
    const open = [...new Set(own.values())].filter(({ name, isPositional }) => isPositional && !isGiven(name))
    for (const [at, value] of loose.entries()) {
      // Too many values should make the call fail. In case they do not, they are added to the first open parameter.
      const name = (open[at] ?? open[0])?.name ?? 'path'
      this.isDoubtful ||= at >= open.length
      this.#values.set(name, [...(this.#values.get(name) ?? []), ...value])
    }
  }

  get(name: string): Word[] | undefined {
    return this.#values.get(name)
  }

  /** A switch that may be on. */
  mayBe(name: string): boolean {
    return !['False', '0', ''].includes(this.#values.get(name)?.[0]?.text ?? '')
  }

  /** A switch that is surely on. */
  is(name: string): boolean {
    return this.#values.get(name)?.[0]?.text === 'True'
  }
}
