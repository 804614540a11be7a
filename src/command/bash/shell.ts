/** What the reader knows about a running bash at one point. A command that may go two ways leaves two of these. */
import type { Function as FunctionDefinition } from 'unbash'
import { LONGEST_VALUE, SOME, UNKNOWN_VALUE, type Word } from '../reading.ts'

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

/** One way in which a part of the command can end: the shell after it, whether it succeeded, and what it printed. */
export interface Outcome {
  shell: Shell
  /** Undefined if only running the command would tell. */
  ok?: boolean
  output?: string
}

/** Past this many, outcomes are merged into one, or each branch would double the work. */
const MOST_OUTCOMES = 8
const MOST_VARIABLES = 256

export function withVariable(shell: Shell, name: string, value: Word[]): Shell {
  const isTooLong = value.length === 1 && value.some(({ text }) => text.length > LONGEST_VALUE)
  const variables = new Map(shell.variables).set(name, isTooLong ? UNKNOWN_VALUE : value)
  const isFull = variables.size > MOST_VARIABLES
  if (isFull) for (const oldest of variables.keys().take(1)) variables.delete(oldest)
  return {
    ...shell,
    variables,
    hasHiddenVariables: shell.hasHiddenVariables || isFull,
    expandsOddly: shell.expandsOddly || name === 'IFS' || name === 'GLOBIGNORE',
  }
}

export const withUnknown = (shell: Shell, names: string[], hole: Word[] = UNKNOWN_VALUE): Shell =>
  names.reduce((changed, name) => withVariable(changed, name, hole), shell)

/** A shell that knows only what all of `shells` agree on. There must be at least one. */
export function commonShell(shells: Shell[]): Shell {
  const last = shells.reduce((_, later) => later)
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
  return merged.length > MOST_OUTCOMES ? [{ shell: commonShell(merged.map(({ shell }) => shell)) }] : merged
}

/** The status that `outcomes` agree on, and the output that those which may succeed agree on. */
export function summary(outcomes: Outcome[]): Pick<Outcome, 'ok' | 'output'> {
  const statuses = new Set(outcomes.map(({ ok }) => ok))
  const outputs = new Set(outcomes.filter(({ ok }) => ok !== false).map(({ output }) => output))
  return { ok: statuses.size === 1 ? [...statuses][0] : undefined, output: outputs.size === 1 ? [...outputs][0] : undefined }
}
