/**
 * The notation in which rules name commands, such as `docker compose down|rm -v|--volumes`.
 *
 *   a|b, a*, *a    the program, and then its operands in order, in any letter case
 *   *  ?  ...      any one operand; one that only running would reveal; any number of them
 *   !a|b           the next operand is none of these
 *   -x|--long=v    an option that must be there, anywhere, with that value if one is given
 *   !-n            an option that must not be there
 *
 * Nothing lists which options take a value. An operand that follows an option may be its value, so it may be passed over.
 */
import { programName } from '../../command/programs/index.ts'
import { isKnown, type SimpleCommand, textsOf, UNKNOWN } from '../../command/reading.ts'
import { OTHER_VERBS } from './vocabulary.ts'

export interface Invoked extends SimpleCommand {
  /** In lower case, with no folder, version or extension. */
  name: string
  args: string[]
  /** Where it runs, if not here. A new container holds nothing yet, but can still reach servers. */
  place?: 'remote' | 'new-container'
  /** Another program starts it. */
  isLaunched?: boolean
  /** That program. */
  outer?: Invoked
  /** Tells one place from another, such as `ssh box`. */
  site?: string
}

const nameOf = (path: string): string =>
  programName(path)
    .toLowerCase()
    .replace(/@.*|\.(sh|cmd|bat|py|phar|jar|c?js)$/s, '')
    .replace(/^(python|php|ruby)[\d.]+$/, '$1')

export const invoked = (command: SimpleCommand & Pick<Invoked, 'place' | 'isLaunched' | 'outer' | 'site'>): Invoked => ({
  ...command,
  name: nameOf(command.words[0]?.text ?? ''),
  args: textsOf(command.words.slice(1)),
})

interface Option {
  spellings: string[]
  values?: string[]
  isWanted: boolean
}

interface Form {
  operands: string[]
  options: Option[]
}

/** A verb comes early. This bounds the work on a command with very many operands. */
const MOST_OPERANDS = 24

const DRY_RUN =
  /^(--?help|--dry[-_]?run(=(?!none|false).*)?|--pretend|--preview-only|-whatif|--what-if|--generate-cli-skeleton|\/\?)$/i

function fits(word: string, choices: string[]): boolean {
  return choices.some((choice) => {
    if (choice === '?') return !isKnown(word)
    if (!choice.includes('*')) return choice === word
    const [start = '', middle = '', end] = choice.split('*')
    return word.startsWith(start) && (end === undefined ? word.endsWith(middle) : word.includes(middle))
  })
}

/** The value of an option, "" if it has none, or undefined if it is absent. A long option may have one dash, as in Go. */
export function optionValue(args: string[], spellings: string[]): string | undefined {
  for (const [at, arg] of args.entries()) {
    if (!arg.startsWith('-')) continue
    for (const spelling of spellings) {
      const rest = spelling.startsWith('--') ? afterLong(arg, spelling) : afterShort(arg, spelling.charAt(1))
      if (rest !== undefined && rest !== '=false') return rest === '' ? (args[at + 1] ?? '') : rest.replace(/^=/, '')
    }
  }
  return undefined
}

function afterLong(arg: string, spelling: string): string | undefined {
  const start = arg.startsWith('--') ? spelling : spelling.slice(1)
  const rest = arg.slice(0, start.length).toLowerCase() === start ? arg.slice(start.length) : undefined
  return rest === '' || rest?.startsWith('=') ? rest : undefined
}

function afterShort(arg: string, letter: string): string | undefined {
  const at = arg.indexOf(letter)
  return at > 0 && /^-[a-zA-Z]{0,5}$/.test(arg.slice(0, at)) ? arg.slice(at + 1) : undefined
}

export function isDryRun({ args }: Invoked): boolean {
  // With a value after it, -h names a host.
  return args.some((arg) => DRY_RUN.test(arg)) || args[0] === 'help' || /^(help|-h)$/.test(args.at(-1) ?? '')
}

/** The value that the command's own text gives a variable, as in `RAILS_ENV=test rails db:reset`. */
export function assignedFor({ source }: Invoked, variable: string): string | undefined {
  const value = new RegExp(String.raw`(?:^|\s)${variable}=("[^"]*"|'[^']*'|\S*)`).exec(source)?.[1]
  return value?.replace(/^["']|["']$/g, '').replace(/[$`].*/s, UNKNOWN)
}

export const followsOption = (args: string[], at: number): boolean => /^-(?!-$)[^=]+$/.test(args[at - 1] ?? '')

/** The place in `args` after the last of `operands`, or -1 if they do not match from `from` on. */
function endOf(operands: string[], args: string[], from: number, isLoose: boolean = false): number {
  const [operand, ...rest] = operands
  if (operand === undefined) return from
  if (operand === '...') return endOf(rest, args, from, true)
  let seen = 0
  for (let at = from; seen < MOST_OPERANDS; at++) {
    const word = args[at]?.toLowerCase()
    if (word === undefined) break
    if (word.startsWith('-')) continue
    const mayBeValue = followsOption(args, at)
    seen++
    if (operand.startsWith('!')) return fits(word, operand.slice(1).split('|')) ? -1 : endOf(rest, args, from)
    // Further along, a bare word after an option is its value.
    const isCandidate = fits(word, operand.split('|')) && !(isLoose && mayBeValue && /^[a-z]+$/.test(word) && at > from + 1)
    const end = isCandidate ? endOf(rest, args, at + 1) : -1
    if (end >= 0) return end
    if (mayBeValue ? OTHER_VERBS.has(word) && !isLoose : !isLoose || OTHER_VERBS.has(word)) return -1
  }
  return -1
}

function parse(tokens: string[]): Form {
  const { operands = [], options = [] } = Object.groupBy(tokens, (token) => (/^!?-/.test(token) ? 'options' : 'operands'))
  const optionOf = (token: string): Option => {
    const [spellings = '', value] = token.replace(/^!/, '').split(/=(.*)/)
    return { spellings: spellings.split('|'), values: value?.split('|'), isWanted: !token.startsWith('!') }
  }
  return { operands, options: options.map(optionOf) }
}

function holds({ spellings, values, isWanted }: Option, args: string[]): boolean {
  const value = optionValue(args, spellings)
  return isWanted === (value !== undefined && (!values || fits(value.toLowerCase(), values)))
}

/** Forms with what each stands for. They are looked up by program, and parsed only then. */
export class Forms<Meaning> {
  readonly #byProgram = new Map<string, [tokens: string[], meaning: Meaning][]>()
  readonly #starts: string[] = []

  constructor(forms: [form: string, meaning: Meaning][]) {
    for (const [form, meaning] of forms) {
      const [programs = '', ...tokens] = form.split(' ')
      for (const program of programs.split('|')) {
        if (program.endsWith('*')) this.#starts.push(program)
        this.#byProgram.set(program, [...(this.#byProgram.get(program) ?? []), [tokens, meaning]])
      }
    }
  }

  /** The meaning of the first form that `command` matches, and the place in its arguments after that form's last operand. */
  find({ name, args }: Invoked): { meaning: Meaning; rest: number } | undefined {
    for (const [tokens, meaning] of this.#formsOf(name)) {
      const { operands, options } = parse(tokens)
      const rest = endOf(operands, args, 0)
      if (rest >= 0 && options.every((option) => holds(option, args))) return { meaning, rest }
    }
    return undefined
  }

  /** Whether a form has the operands of `command`, whatever it asks of the options. */
  knowsVerbOf({ name, args }: Invoked): boolean {
    return this.#formsOf(name).some(([tokens]) => {
      const { operands } = parse(tokens)
      return operands.length > 0 && endOf(operands, args, 0) >= 0
    })
  }

  #formsOf(name: string): [tokens: string[], meaning: Meaning][] {
    return this.#byProgram.get(name) ?? this.#byProgram.get(this.#starts.find((start) => fits(name, [start])) ?? '') ?? []
  }
}

/** Each place from `from` on that may hold the first operand, given that any option may take a value. */
export function firstOperands(args: string[], from: number): number[] {
  const places: number[] = []
  for (const [at, arg] of args.entries()) {
    if (at < from || /^(-|\w+=)/.test(arg)) continue
    places.push(at)
    if (at === from || !followsOption(args, at) || places.length === MOST_OPERANDS) break
  }
  return places
}
