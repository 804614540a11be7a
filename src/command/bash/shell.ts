/** What the reader knows about a running bash at one point. A command that may go two ways leaves two of these. */
import type { Function as FunctionDefinition } from 'unbash'
import { SOME, UNKNOWN, type Word } from '../reading.ts'

export interface Shell {
  readonly cwd: string
  /** Every variable is a list. The positional parameters are under "@". */
  readonly variables: ReadonlyMap<string, Word[]>
  readonly functions: ReadonlyMap<string, FunctionDefinition>
  /** What runs when it exits. */
  readonly trap?: string
  readonly exitsOnError?: boolean
  /** An option or a variable has changed how words are split or matched. */
  readonly expandsOddly?: boolean
  /** Code that was not read may have set any variable. */
  readonly hasHiddenVariables?: boolean
}

export interface Outcome {
  shell: Shell
  /** Undefined if only running the command would tell. */
  ok?: boolean
  output?: string
}

export const UNKNOWN_VALUE: Word[] = [{ text: UNKNOWN }]

/** Past this many, outcomes are blurred into one, so that reading stays linear. */
const MOST_OUTCOMES = 8
const MOST_VARIABLES = 256
const LONGEST_VALUE = 1 << 16

export function withVariable(shell: Shell, name: string, value: Word[]): Shell {
  const isTooLong = value.length === 1 && value[0]!.text.length > LONGEST_VALUE
  const variables = new Map(shell.variables).set(name, isTooLong ? UNKNOWN_VALUE : value)
  const isFull = variables.size > MOST_VARIABLES
  if (isFull) variables.delete(variables.keys().next().value!)
  return {
    ...shell,
    variables,
    hasHiddenVariables: shell.hasHiddenVariables || isFull,
    expandsOddly: shell.expandsOddly || name === 'IFS' || name === 'GLOBIGNORE',
  }
}

/** A shell that knows only what all of `shells` agree on. */
export function blur(shells: Shell[]): Shell {
  const last = shells.at(-1)!
  const agreed = ([name, value]: [string, Word[]]): [string, Word[]] => {
    const isSame = (other: Word[] | undefined): boolean => other === value || JSON.stringify(other) === JSON.stringify(value)
    return [name, shells.every((shell) => isSame(shell.variables.get(name))) ? value : UNKNOWN_VALUE]
  }
  return {
    cwd: shells.every((shell) => shell.cwd === last.cwd) ? last.cwd : SOME,
    variables: new Map([...last.variables].map(agreed)),
    functions: last.functions,
    trap: shells.findLast((shell) => shell.trap !== undefined)?.trap,
    exitsOnError: shells.every((shell) => shell.exitsOnError),
    hasHiddenVariables: shells.some((shell) => shell.hasHiddenVariables || shell.variables.size !== last.variables.size),
    expandsOddly: shells.some((shell) => shell.expandsOddly),
  }
}

/** One outcome for each different shell. */
export function distinct(outcomes: Outcome[]): Outcome[] {
  if (outcomes.length < 2) return outcomes
  const merged = [...Map.groupBy(outcomes, ({ shell }) => shell)].map(([shell, same]) => ({ shell, ...summary(same) }))
  return merged.length > MOST_OUTCOMES ? [{ shell: blur(merged.map(({ shell }) => shell)) }] : merged
}

/** The status that `outcomes` agree on, and the output that those which may succeed agree on. */
export function summary(outcomes: Outcome[]): Pick<Outcome, 'ok' | 'output'> {
  const statuses = new Set(outcomes.map(({ ok }) => ok))
  const outputs = new Set(outcomes.filter(({ ok }) => ok !== false).map(({ output }) => output))
  return { ok: statuses.size === 1 ? [...statuses][0] : undefined, output: outputs.size === 1 ? [...outputs][0] : undefined }
}
