/** Binds a cmdlet's arguments to its parameters, which PowerShell lets be cut short and given by position. */
import type { Word } from '../reading.ts'

/** A parameter as it was written, a value, or both as in `-Force:$false`. */
export interface Argument {
  name?: string
  value?: Word[]
}

/**
 * A cmdlet's parameters, separated by spaces. Each lists its aliases with "|" and ends in "=" if it takes a value.
 * Those that can also be given by position end in "@", in their order.
 */
export type ParameterSpec = string

const COMMON =
  'verbose|vb debug|db erroraction|ea= warningaction|wa= informationaction|infa= progressaction|proga= errorvariable|ev= warningvariable|wv= informationvariable|iv= outvariable|ov= outbuffer|ob= pipelinevariable|pv='

export class Bound {
  /** Something could not be bound, so PowerShell is likely to reject the call. */
  isDoubtful = false
  readonly #values = new Map<string, Word[]>()

  constructor(args: Argument[], spec: ParameterSpec) {
    const own = parametersOf(spec)
    const loose: Word[][] = []
    for (let at = 0; at < args.length; at++) {
      const { name, value } = args[at]!
      if (name === undefined) {
        loose.push(value!)
        continue
      }
      const parameter = find(name.toLowerCase(), own) ?? find(name.toLowerCase(), parametersOf(COMMON))
      if (!parameter || this.#values.has(parameter.name)) this.isDoubtful = true
      if (parameter) {
        this.#values.set(parameter.name, value ?? (parameter.takesValue ? (args[++at]?.value ?? []) : [{ text: 'True' }]))
      }
    }
    const open = own.filter(
      ({ name, isPositional }) =>
        isPositional && !this.#values.has(name) && !(name === 'path' && this.#values.has('literalpath')),
    )
    for (const [at, value] of loose.entries()) {
      // With too many, the call fails. Should it not, the extra ones are taken for more of the first.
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
    return this.#values.has(name) && !['False', '0', ''].includes(this.#values.get(name)![0]?.text ?? '')
  }

  /** A switch that is surely on. */
  is(name: string): boolean {
    return this.#values.get(name)?.[0]?.text === 'True'
  }
}

interface Parameter {
  name: string
  spellings: string[]
  takesValue: boolean
  isPositional: boolean
}

function parametersOf(spec: ParameterSpec): Parameter[] {
  return spec.split(' ').map((item) => {
    const spellings = item.replace(/[=@]$/, '').split('|')
    return { name: spellings[0]!, spellings, takesValue: /[=@]$/.test(item), isPositional: item.endsWith('@') }
  })
}

function find(written: string, parameters: Parameter[]): Parameter | undefined {
  const starting = parameters.filter(({ spellings }) => spellings.some((spelling) => spelling.startsWith(written)))
  return starting.find(({ spellings }) => spellings.includes(written)) ?? (starting.length === 1 ? starting[0] : undefined)
}
